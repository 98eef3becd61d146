#include "practice/judge/tokens.h"

#include "practice/judge/bare.h"
#include "practice/judge/code/lines.h"
#include "text/fields.h"

#define SITE_LABELS "input*|output*|expected*|입력값*|기댓값*|输入*|输出*|预期结果*"

size_t token_length(const token *at) {
    size_t length = 0;
    normalize_field(at->text, NULL, &length);
    return length;
}

role role_named(span name) {
    static const char *const names[ROLE_NONE] = {
        [ROLE_BEGIN] = "begin|beginword|begin_word|start|startgene|start_gene|from",
        [ROLE_TARGET] = "target|end|endword|end_word|endgene|end_gene|to",
        [ROLE_WORDS] = "words|wordlist|word_list|bank|list",
        [ROLE_ANSWER] = "return|output|answer|result|输出",
        [ROLE_EXPECTED] = "expected|기댓값|预期结果",
        [ROLE_INPUT] = "input|입력값|输入",
        [ROLE_JUDGE] = "judge",
    };
    role found = 0;
    while (found < ROLE_NONE && !span_is_named(name, names[found]))
        found++;
    return found;
}

bool is_site_label(const token *at) {
    if (at->quoted || !span_is_named(at->text, SITE_LABELS) || role_named(at->text) == ROLE_NONE)
        return false;
    const bool is_beyond_ascii = (unsigned char)at->text.data[0] >= 0x80;
    const bool is_capitalised = at->text.data[0] < 'a' && at->text.data[1] >= 'a';
    return is_beyond_ascii || is_capitalised;
}

wl_judge site_with_label(const token *label) {
    const role named = role_named(label->text);
    if (!is_site_label(label) || (named != ROLE_INPUT && named != ROLE_EXPECTED)) return WL_NO_JUDGE;
    return span_is_named(label->text, "입력값|기댓값") ? WL_PROGRAMMERS : WL_LEETCODE_127;
}

/* ---- Punctuation. Each function gives the size of what the text starts with, or 0. ---- */

static size_t quote_size(span text) {
    static const char *const quotes[] = {"\"", "'",      "\\\"",  "“",     "”",     "‘",
                                         "’",  "&quot;", "&#34;", "&#39;", "&#x27;"};
    return span_prefix_size(text, quotes, COUNT_OF(quotes));
}

static size_t sign_size(span text) {
    static const char *const signs[] = {"=>", ":=", "=", ":", "〉", "："};
    if (span_starts(text, "==") || span_starts(text, "::")) return 0;
    return span_prefix_size(text, signs, COUNT_OF(signs));
}

/* The index of the first of `stops` after the first byte, or the size of the text. */
static size_t next_of(span text, const char *stops) {
    size_t at = 1;
    while (at < text.size && !is_one_of(text.data[at], stops))
        at++;
    return at;
}

/* An HTML tag, or a type's parameters. */
static size_t tag_size(span text) {
    if (text.size < 2 || text.data[0] != '<' ||
        !(is_ascii_letter(text.data[1]) || is_one_of(text.data[1], "/>")))
        return 0;
    const size_t end = next_of(text, "<>");
    return span_starts(span_after(text, end), ">") ? end + 1 : 0;
}

/* From the "](" of a link to the end of its address. */
static size_t link_end_size(span text) {
    if (!span_starts(text, "](")) return 0;
    const size_t end = next_of(text, " )]");
    const bool is_address =
        memchr(text.data, '/', end) || memchr(text.data, '.', end) || memchr(text.data, '#', end);
    return is_address && span_starts(span_after(text, end), ")") ? end + 1 : 0;
}

static size_t separator_size(span text) {
    static const char *const separators[] = {",", ";", "|", "*", "`", "==", "::", "\\n", "，", "&nbsp;"};
    const size_t size = span_prefix_size(text, separators, COUNT_OF(separators));
    /* Markdown escapes brackets, and puts an image inside a link. */
    if (span_starts(text, "[![")) return strlen("[!");
    if (span_starts(text, "\\[") || span_starts(text, "\\]")) return 1;
    return size ? size : larger(blank_size(text), tag_size(text));
}

/* Methods without arguments, such as .to_owned(), which leave a string the word that it was. */
static size_t methods_size(span text) {
    size_t size = 0;
    for (size_t end = 1; span_starts(span_after(text, size), "."); end = size + 1) {
        while (end < text.size && (is_ascii_letter(text.data[end]) || text.data[end] == '_'))
            end++;
        if (!span_starts(span_after(text, end), "()")) break;
        size = end + strlen("()");
    }
    return size;
}

/* A string without a letter, such as '' or "[\n". It is one token, since its brackets would unbalance the
 * code's. */
static size_t wordless_string_size(span text) {
    enum { LONGEST = 80 };
    const char quote = text.data[0];
    for (size_t at = 1; is_one_of(quote, "\"'") && at < smaller(text.size, LONGEST); at++) {
        const char c = text.data[at];
        if (c == quote) return at + 1;
        if (c == '\\' && at + 1 < text.size && is_ascii_letter(text.data[at + 1]))
            at++;
        else if (is_ascii_letter(c) || is_digit(c) || (unsigned char)c >= 0x80 || is_one_of(c, "\\\"'"))
            return 0;
    }
    return 0;
}

/* In code, a subscript with a string, as in table["key"]. */
static size_t look_up_size(span text) {
    if (text.data[0] != '[' || text.data[-1] == '!') return 0;
    const size_t end = next_of(text, "[],");
    return end > 1 && is_one_of(text.data[1], "\"'") && span_starts(span_after(text, end), "]") ? end + 1 : 0;
}

/* Square brackets that hold no list: wordList[i], String[], []string, (char *[]){, ": [String] =" and
 * "[title](address)".
 */
static size_t subscript_size(span text, bool follows_name) {
    const size_t end = text.data[0] == '[' ? next_of(text, "[],\"'“‘") : text.size;
    if (!span_starts(span_after(text, end), "]")) return 0;
    const span after = span_after(text, end + 1);
    span nearby = {after.data, smaller(after.size, strlen(" = "))};
    const bool precedes_sign = span_equal(span_take_token(&nearby, ""), span_of("="));
    const bool precedes_type =
        end == 1 && after.size > 0 && (is_ascii_letter(after.data[0]) || span_starts(after, "){"));
    const bool is_link = span_starts(after, "(");
    if (link_end_size(span_after(text, end))) return end + link_end_size(span_after(text, end));
    return follows_name || precedes_type || precedes_sign || is_link ? end + 1 : 0;
}

typedef struct {
    enum { QUOTE, SUBSCRIPT, SIGN, SEPARATOR } kind;
    size_t size;
} punctuation;

/* The punctuation at the start, other than a bracket; its size is 0 if there is none. No text starts with two
 * kinds. */
static punctuation punctuation_at(span text, bool follows_name) {
    if (is_ascii_letter(text.data[0])) return (punctuation){SEPARATOR, 0};
    punctuation found = {QUOTE, quote_size(text)};
    if (!found.size) found = (punctuation){SUBSCRIPT, subscript_size(text, follows_name)};
    if (!found.size) found = (punctuation){SIGN, sign_size(text)};
    return found.size ? found : (punctuation){SEPARATOR, separator_size(text)};
}

/* An apostrophe before a letter closes nothing: "don't" must be refused as a word, not read as two. */
static bool is_closing_quote(span rest) {
    const size_t size = quote_size(rest);
    return size > 0 && !(rest.data[0] != '"' && size < rest.size && is_ascii_letter(rest.data[size]));
}

static bool is_punctuation(span rest) {
    return is_one_of(rest.data[0], "[]{}()") || separator_size(rest) || sign_size(rest);
}

static size_t text_size(span rest, bool quoted) {
    size_t size = 1;
    for (; size < rest.size; size++) {
        const span next = span_after(rest, size);
        if (!is_ascii_letter(next.data[0]) && (is_closing_quote(next) || (!quoted && is_punctuation(next))))
            break;
    }
    return size;
}

/* ---- Lines ---- */

typedef struct {
    bool read_comments, skipped_comments, in_code;
    size_t line;
    long open_lists;
    size_t printed_lines; /* of a solution's own output in a result pane, its label included; else 0 */
    token_list row, header;
} lexer;

static void mark_last(lexer *self, token_kind kind, bool is_key) {
    token *const last = self->row.count > 0 ? &self->row.items[self->row.count - 1] : NULL;
    if (!last || (last->kind != TOKEN_TEXT && last->kind != TOKEN_CODE) ||
        (kind == TOKEN_CODE && last->quoted))
        return;
    last->kind = kind;
    last->is_key = is_key;
}

/* Unlike String[] and words[:]. */
static bool picks_items(span subscript) {
    return !span_starts(subscript, "[]") && !span_starts(subscript, "[:]");
}

static void mark_subscripted(lexer *self) {
    if (self->row.count > 0) self->row.items[self->row.count - 1].is_subscripted = true;
}

static bool starts_trailing_comment(span rest) {
    return span_starts(rest, "# ") || span_starts(rest, "//");
}

static wl_status cut_line(lexer *self, span rest) {
    bool after_quote = false, after_name = false, starts_statement = true;
    while (rest.size > 0) {
        if (!self->read_comments && !after_quote && starts_trailing_comment(rest)) break;
        const char c = rest.data[0];
        const bool is_code = self->in_code && !after_quote;
        const size_t string_size = is_code ? wordless_string_size(rest) : 0;
        const size_t look_up = is_code && after_name ? look_up_size(rest) : 0;
        punctuation mark = look_up ? (punctuation){SUBSCRIPT, look_up} : punctuation_at(rest, after_name);
        if (string_size) mark = (punctuation){SEPARATOR, 0};
        size_t used = mark.size;
        token made = {TOKEN_END, .starts_statement = starts_statement, .text = {rest.data, 1},
                      .line = self->line, .in_code = self->in_code};
        /* A name is code if a bracket is attached to it: f(, List{, words[i] or vec![. */
        if (after_name &&
            (is_one_of(c, "{(") || mark.kind == SUBSCRIPT || (c == '[' && rest.data[-1] == '!')))
            mark_last(self, TOKEN_CODE, false);
        if (after_name && mark.kind == SUBSCRIPT && picks_items(rest)) mark_subscripted(self);
        if (mark.kind == SIGN) mark_last(self, TOKEN_LABEL, c == ':' && used == 1);
        if (used == 0 && is_one_of(c, "[]{}()")) {
            made.kind = is_one_of(c, "[{(") ? TOKEN_OPEN : TOKEN_CLOSE;
            used = larger(1, link_end_size(rest));
        } else if (used == 0) {
            used = string_size ? string_size : text_size(rest, after_quote);
            made.kind = TOKEN_TEXT;
            made.quoted = after_quote;
            made.text = span_trim((span){rest.data, used});
            used += after_quote ? quote_size(span_after(rest, used)) : 0;
            used += after_quote ? methods_size(span_after(rest, used)) : 0;
        }
        if (made.kind != TOKEN_END) TRY(ARRAY_PUSH(self->row, made));
        starts_statement = c == ';' || (starts_statement && made.kind == TOKEN_END);
        /* A name goes on through a subscript or a type's parameters, but not through a closing tag. */
        after_name = (made.kind == TOKEN_TEXT && !made.quoted && !string_size) ||
                     (after_name && (mark.kind == SUBSCRIPT || (c == '<' && rest.data[1] != '/')));
        after_quote = mark.kind == QUOTE;
        rest = span_after(rest, used);
    }
    self->skipped_comments |= rest.size > 0;
    return WL_OK;
}

/* Names the three parts of a case, and is not a case itself. */
static bool is_header(const token_list *row) {
    unsigned roles = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (row->items[i].kind != TOKEN_TEXT) return false;
        roles |= 1U << role_named(row->items[i].text);
    }
    const unsigned needed = 1U << ROLE_BEGIN | 1U << ROLE_TARGET | 1U << ROLE_WORDS;
    return (roles & needed) == needed;
}

/* The tokens of the cell at `first`: one, or a whole array. */
static size_t cell_size(const token_list *row, size_t first) {
    size_t end = first;
    for (long depth = 0; end < row->count && (end == first || depth > 0); end++) {
        if (token_is(&row->items[end], '[')) depth++;
        if (token_is(&row->items[end], ']')) depth--;
    }
    return end - first;
}

static bool fits_header(const token_list *row, const token_list *header) {
    size_t cells = 0, arrays = 0;
    for (size_t i = 0; i < row->count; i += cell_size(row, i), cells++) {
        if (token_is(&row->items[i], '['))
            arrays++;
        else if (row->items[i].kind != TOKEN_TEXT)
            return false;
    }
    return cells == header->count && arrays > 0;
}

/* A row under a header becomes an object, so that its columns may stand in any order. */
static wl_status append_row(const lexer *self, token_list *out) {
    const bool is_object = fits_header(&self->row, &self->header);
    if (is_object)
        TRY(ARRAY_PUSH(
            *out, (token){TOKEN_OPEN, .starts_statement = true, .text = span_of("{"), .line = self->line}));
    for (size_t i = 0, column = 0, next_cell = 0; i < self->row.count; i++) {
        if (is_object && i == next_cell) {
            TRY(ARRAY_PUSH(*out, (token){TOKEN_LABEL, .quoted = true, .is_key = true,
                                         .text = self->header.items[column++].text, .line = self->line}));
            next_cell += cell_size(&self->row, i);
        }
        TRY(ARRAY_PUSH(*out, self->row.items[i]));
    }
    return is_object ? ARRAY_PUSH(*out, (token){TOKEN_CLOSE, .text = span_of("}"), .line = self->line})
                     : WL_OK;
}

/* Without bullets, marks of quotation or comment, and a caption such as "Example 2:" or "2.". */
static span after_margin(span line) {
    while (line.size > 0 && (is_one_of(line.data[0], " \t>*#/") || span_starts(line, "- ")))
        line = span_after(line, 1);
    span rest = line;
    const span first = span_take_token(&rest, ".)");
    if (span_is_digits(first))
        return span_starts(rest, ". ") || span_starts(rest, ") ") ? span_after(rest, 2) : line;
    if (!span_is_named(first, "example|case|test|예제|테스트")) return line;
    const span number = span_take_token(&rest, ":*#.");
    if (!span_is_digits(number)) return line;
    return span_starts(rest, ".") ? span_after(rest, 1) : rest;
}

/* Whether the line is part of what a solution printed. That goes on to the site's next label, or to a blank
 * line other than one straight after its own label. */
static bool is_printed(lexer *self, span line) {
    enum { LABEL_ONLY = 1, LABEL_AND_TEXT = 2 };
    const bool ends = line.size == 0 ? self->printed_lines > LABEL_ONLY : span_is_named(line, SITE_LABELS);
    if (ends) self->printed_lines = 0;
    if (self->printed_lines > 0 && line.size > 0) self->printed_lines++;
    if (span_is_named(line, "stdout|stdout:*|标准输出")) self->printed_lines = LABEL_ONLY;
    if (span_starts(line, "출력 〉")) self->printed_lines = LABEL_AND_TEXT;
    return self->printed_lines > 0;
}

static wl_status take_line(lexer *self, span line, token_list *out) {
    if (is_printed(self, span_trim(line))) return WL_OK;
    if (starts_comment(span_trim(line)) && !self->read_comments) {
        self->skipped_comments = true;
        return WL_OK;
    }
    self->row.count = 0;
    TRY(cut_line(self, after_margin(line)));
    if (self->row.count == 0) return WL_OK;
    self->row.items[0].is_flush = blank_size(line) == 0;
    /* Inside a list, "begin", "words" and "Input" are only words. */
    if (self->open_lists == 0 && is_header(&self->row)) {
        const token_list spare = self->header;
        self->header = self->row;
        self->row = spare;
        return WL_OK;
    }
    if (self->open_lists == 0 && !self->in_code) TRY(bare_row_mend(&self->row, out));
    token *const first = self->row.items;
    if (self->open_lists == 0 && first->kind == TOKEN_TEXT && is_site_label(first)) first->kind = TOKEN_LABEL;
    for (size_t i = 0; i < self->row.count; i++) {
        if (token_is(first + i, '[')) self->open_lists++;
        if (token_is(first + i, ']') && self->open_lists > 0) self->open_lists--;
    }
    return append_row(self, out);
}

wl_status tokens_from(span text, bool read_comments, token_list *out, bool *skipped_comments) {
    lexer self = {.read_comments = read_comments};
    wl_status status = WL_OK;
    bool has_code = false;
    for (span rest = text; rest.size > 0 && !has_code;)
        has_code = paragraph_take(&rest).is_code;
    while (text.size > 0 && status == WL_OK) {
        for (paragraph each = paragraph_take(&text); each.text.size > 0 && status == WL_OK;) {
            const span line = span_take_line(&each.text);
            self.line++;
            self.in_code = each.is_code || (has_code && starts_comment(span_trim(line)));
            status = take_line(&self, line, out);
        }
    }
    for (size_t i = 0; i < LOOK_AHEAD && status == WL_OK; i++)
        status = ARRAY_PUSH(
            *out, (token){TOKEN_END, .starts_statement = true, .text = span_of(""), .line = self.line});
    *skipped_comments = self.skipped_comments;
    free(self.row.items);
    free(self.header.items);
    return status;
}
