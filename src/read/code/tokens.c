#include "read/code/tokens.h"

#include "base/array.h"
#include "read/cells.h"

static span advance(code_lexer *self, size_t size) {
    const span taken = {self->rest.data, size};
    self->rest = span_after(self->rest, size);
    return taken;
}

static size_t size_before(span text, size_t from, const char *closer, bool has_escapes) {
    while (from < text.size && (text.data[from] != *closer || !span_starts(span_after(text, from), closer)))
        from += has_escapes && text.data[from] == '\\' ? 2 : 1;
    return smaller(from, text.size);
}

static size_t comment_size(const code_lexer *self, bool follows_symbol, bool starts_line) {
    const span text = self->rest;
    if (self->line_comment && span_starts(text, self->line_comment)) return span_line_size(text);
    if (!is_one_of(text.data[0], "#/`~%-;")) return 0;
    if (span_starts(text, "/*")) return smaller(size_before(text, 2, "*/", false) + 2, text.size);
    if (self->line_comment) return 0;
    /* As in this.#field, r#"raw" and ${#list}, or the set #{...}. */
    if (text.data[0] == '#' && (follows_symbol || span_starts(text, "#{"))) return 0;
    return (text.data[0] != '%' || starts_line) && is_comment(text) ? span_line_size(text) : 0;
}

static void skip_blanks_and_comments(code_lexer *self, code_token *next) {
    const bool is_glued =
        self->last.kind == CODE_SYMBOL || self->last.kind == CODE_NAME || span_starts(self->last.text, "{");
    next->starts_line = self->last.kind == CODE_END;
    for (size_t size; self->rest.size > 0; next->follows_blank = true) {
        size = span_starts(self->rest, "\r\n") ? 2 : blank_size(self->rest);
        if (size == 0) size = comment_size(self, is_glued && !next->follows_blank, next->starts_line);
        if (size == 0) return;
        const size_t lines = count_lines(advance(self, size));
        self->line += lines;
        next->starts_line |= lines > 0;
        if (next->starts_line) self->indent = lines > 0 ? 0 : self->indent + 1;
    }
}

static bool is_name_byte(char c) {
    return is_ascii_letter(c) || is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

/* A number has its sign and its point. A hyphen joins, so that x-ray is not taken for ray. */
static size_t name_size(span text) {
    const bool is_number =
        is_digit(text.data[0]) || (text.size > 1 && is_one_of(text.data[0], "-.") && is_digit(text.data[1]));
    size_t size = 0;
    while (size < text.size &&
           ((is_name_byte(text.data[size]) && !blank_size(span_after(text, size))) ||
            (is_number && is_one_of(text.data[size], "+-.")) || (size > 0 && text.data[size] == '-')))
        size++;
    return size;
}

/* Where a string or a regular expression closes, or 0 if the quote opens none. Only double quotes go over
 * several lines, and then not over code, so that a stray one cannot turn the rest of the file inside out. */
static size_t plain_closer(span text) {
    bool has_break = false, has_code = false;
    for (size_t at = 1; at < text.size; at += text.data[at] == '\\' ? 2 : 1) {
        if (text.data[at] == text.data[0]) return at;
        if (is_name_byte(text.data[at])) continue;
        has_break |= is_line_break(text.data[at]);
        has_code |= is_one_of(text.data[at], "=()[]{}");
        if (has_break && (has_code || text.data[0] != '"')) return 0;
    }
    return text.data[0] == '"' ? text.size : 0;
}

static bool take_string(code_lexer *self, code_token *next) {
    static const char *const long_quotes[] = {"\"\"\"", "'''", "`"};
    const char first = self->rest.data[0];
    const bool is_pattern = first == '/' && self->last.kind >= CODE_OPEN && self->last.kind != CODE_CLOSE;
    /* &'static and <'a> are lifetimes, and </p> is a tag. */
    const bool is_marker = first != '"' && self->last.kind == CODE_SYMBOL && !next->follows_blank &&
                           is_one_of(span_end(self->last.text)[-1], "&<");
    if ((!is_one_of(first, "\"'`") && !is_pattern) || is_marker) return false;
    const size_t size = span_prefix_size(self->rest, long_quotes, COUNT_OF(long_quotes));
    const char closer[] = {first, (char)(size == 3 ? first : 0), first, '\0'};
    const size_t end = size ? size_before(self->rest, size, closer, true) : plain_closer(self->rest);
    if (end == 0) return false;
    next->kind = is_pattern ? CODE_SYMBOL : CODE_STRING;
    next->text = span_after(advance(self, end), strlen(closer));
    next->is_cut = self->rest.size == 0;
    self->line += count_lines(next->text);
    advance(self, next->is_cut ? 0 : strlen(closer));
    if (is_pattern) next->text = span_of("/");
    return true;
}

static void take_symbol(code_lexer *self, code_token *next) {
    static const char *const pairs[] = {
        "==", "!=", "<=", ">= ", "::", "=>", ":=", "+=", "<-", "\\\"", "\\'", "\\/", "\\\\"};
    size_t size = larger(1, span_prefix_size(self->rest, pairs, COUNT_OF(pairs)));
    /* No part of === or of a title's underline assigns. */
    while (size > 1 && span_starts(span_after(self->rest, size - 1), "=="))
        size++;
    next->text = advance(self, size);
    const char first = next->text.data[0];
    next->kind = is_one_of(first, "[{(")                   ? CODE_OPEN
                 : is_one_of(first, "]})")                 ? CODE_CLOSE
                 : is_one_of(first, ",;")                  ? CODE_SEPARATOR
                 : span_is_named(next->text, ":|=>")       ? CODE_COLON
                 : span_is_named(next->text, "=|:=|+=|<-") ? CODE_ASSIGN
                                                           : CODE_SYMBOL;
}

static bool is_plain(span text) {
    bool is_all_plain = text.size > 0;
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        is_all_plain &=
            (byte >= 0x80) | ((unsigned)(byte | 0x20) - 'a' < 26); /* without a branch to mispredict */
    }
    return is_all_plain;
}

bool code_take_plain_item(code_lexer *self, code_token *item) {
    span rest = self->rest;
    size_t lines = 0, indent = self->indent;
    for (; rest.size > 0 && rest.data[0] != '"'; rest = span_after(rest, 1)) {
        const char c = rest.data[0];
        if (c != ' ' && c != '\t' && c != '\n' && !span_starts(rest, "\r\n")) return false;
        lines += c == '\n';
        if (lines > 0) indent = c == '\n' ? 0 : indent + 1;
    }
    const char *const closer = rest.size > 1 ? memchr(rest.data + 1, '"', rest.size - 1) : NULL;
    if (!closer || closer + 1 == span_end(rest) || closer[1] != ',') return false;
    const span text = span_between(rest.data + 1, closer);
    if (!is_plain(text)) return false;
    self->rest = span_between(closer + strlen("\","), span_end(rest));
    self->line += lines;
    self->indent = indent;
    item->text = text;
    item->line = self->line;
    item->indent = indent;
    return true;
}

code_token code_token_take(code_lexer *self) {
    code_token next = {.kind = CODE_END, .text = span_of("")};
    skip_blanks_and_comments(self, &next);
    next.line = self->line;
    next.indent = self->indent;
    if (self->rest.size == 0) return next;
    const span name = advance(self, name_size(self->rest));
    /* One or two letters before a quote belong to the string: b"cat", u8"cat". */
    if (name.size > 2 || self->rest.size == 0 || (name.size > 0 && self->rest.data[0] == '/') ||
        !take_string(self, &next)) {
        next.kind = CODE_NAME;
        next.text = name;
        if (name.size == 0) take_symbol(self, &next);
    }
    return self->last = next;
}
