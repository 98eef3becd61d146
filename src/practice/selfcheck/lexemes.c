#include "practice/selfcheck/lexemes.h"

enum { UNCLOSED = 0, LONGEST_RAW_DELIMITER = 16, MOST_NESTING = 32 };

bool lexeme_is(const lexeme *self, const char *texts) {
    for (span rest = span_of(texts), text; (text = span_take_token(&rest, "")).size > 0;)
        if (span_equal(self->text, text)) return true;
    return false;
}

static bool is_name_byte(char c) {
    return is_ascii_letter(c) || is_digit(c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

/* The size up to and with the closer, or UNCLOSED. */
static size_t size_through(span text, size_t from, span closer) {
    for (; from + closer.size <= text.size; from++)
        if (memcmp(text.data + from, closer.data, closer.size) == 0) return from + closer.size;
    return UNCLOSED;
}

/* In Kotlin, a string can hold code between ${ and }, with strings of its own. */
static size_t quoted_size(span text, wl_language language) {
    char closers[MOST_NESTING] = {text.data[0]};
    size_t depth = 0;
    for (size_t at = 1; at < text.size && depth + 1 < MOST_NESTING; at++) {
        const span rest = span_after(text, at);
        const char c = text.data[at];
        if (c == closers[depth]) {
            if (depth-- == 0) return at + 1;
        } else if (closers[depth] == '}') {
            if (is_one_of(c, "\"'{")) closers[++depth] = (char)(c == '{' ? '}' : c);
        } else if (c == '\\') {
            at += span_starts(rest, "\\\r\n") ? 2 : 1;
        } else if (language == WL_KOTLIN && span_starts(rest, "${")) {
            closers[++depth] = '}';
            at++;
        } else if (is_line_break(c)) {
            break;
        }
    }
    return UNCLOSED;
}

/* R"x( ... )x" */
static size_t raw_string_size(span text) {
    char closer[LONGEST_RAW_DELIMITER + 2] = ")";
    size_t size = 0;
    for (; size < LONGEST_RAW_DELIMITER && size + 2 < text.size && text.data[size + 2] != '('; size++)
        closer[size + 1] = text.data[size + 2];
    closer[size + 1] = '"';
    return size_through(text, size + 3, (span){closer, size + 2});
}

static size_t lexeme_size(span text, wl_language language) {
    if (language == WL_CPP && span_starts(text, "R\"")) return raw_string_size(text);
    if (language != WL_CPP && span_starts(text, "\"\"\"")) return size_through(text, 3, span_of("\"\"\""));
    if (is_one_of(text.data[0], "\"'")) return quoted_size(text, language);
    /* C++ allows 1'000'000. */
    const bool is_number = is_digit(text.data[0]) && language == WL_CPP;
    size_t size = 0;
    while (size < text.size && (is_name_byte(text.data[size]) || (is_number && text.data[size] == '\'')))
        size++;
    return larger(size, 1);
}

wl_status lexemes_from(span source, wl_language language, lexeme_list *out, const char **unclosed) {
    bool in_directive = false;
    *unclosed = NULL;
    for (size_t size; source.size > 0; source = span_after(source, size)) {
        const char first = source.data[0];
        if (span_starts(source, "\\\n") || span_starts(source, "\\\r\n")) {
            size = size_through(source, 0, span_of("\n"));
        } else if ((size = blank_size(source)) > 0) {
            in_directive &= !is_line_break(first);
        } else if (span_starts(source, "//")) {
            size = span_line_size(source);
        } else if (span_starts(source, "/*")) {
            size = size_through(source, 2, span_of("*/"));
        } else {
            in_directive |= language == WL_CPP && first == '#';
            size = lexeme_size(source, language);
            const bool is_name =
                size > 0 && !is_digit(first) && is_name_byte(first) && source.data[size - 1] != '"';
            TRY(ARRAY_PUSH(*out, (lexeme){{source.data, size}, is_name, in_directive}));
        }
        if (size != UNCLOSED) continue;
        *unclosed = source.data;
        break;
    }
    const lexeme end = {.text = {span_end(source), 0}};
    TRY(ARRAY_PUSH(*out, end));
    return ARRAY_PUSH(*out, end);
}
