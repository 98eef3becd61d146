#include "judge/tokens.h"

#define SEPARATORS ",;|()*"
#define BRACKETS "[]{}"

static size_t quote_size(span text) {
    static const char *const quotes[] = {"\"", "'", "`", "\\\"", "“", "”", "‘", "’"};
    return text.size == 0 || is_ascii_letter(text.data[0]) ? 0
                                                           : span_prefix_size(text, quotes, COUNT_OF(quotes));
}

static size_t assignment_size(span text) {
    static const char *const signs[] = {"=", ":", "〉"};
    return span_starts(text, "==") ? 0 : span_prefix_size(text, signs, COUNT_OF(signs));
}

static bool ends_bare_text(span rest) {
    if (is_ascii_letter(rest.data[0])) return false;
    return is_one_of(rest.data[0], SEPARATORS BRACKETS "=") || blank_size(rest) || assignment_size(rest);
}

/* An apostrophe before a letter closes nothing: "don't" must be refused as a word, not read as two. */
static bool is_closing_quote(span rest) {
    const size_t size = quote_size(rest);
    return size > 0 && !(rest.data[0] != '"' && size < rest.size && is_ascii_letter(rest.data[size]));
}

static span take_text(span *rest, bool quoted) {
    size_t size = 1;
    while (size < rest->size && !is_closing_quote(span_after(*rest, size)) &&
           (quoted || !ends_bare_text(span_after(*rest, size))))
        size++;
    const span text = {rest->data, size};
    *rest = span_after(*rest, size);
    if (quoted) *rest = span_after(*rest, quote_size(*rest));
    return span_trim(text);
}

/* Names of calls, and the words of a declaration, are code around the case. */
static bool is_code(span text, span after) {
    return span_starts(after, "(") || (span_starts(after, "[]") && span_is_named(text, "string"));
}

static void cut_line(span rest, size_t line, token_list *out) {
    bool after_quote = false;
    while (rest.size > 0 && !span_starts(rest, "# ") && !span_starts(rest, "//")) {
        const char c = rest.data[0];
        const size_t quote = quote_size(rest), assignment = assignment_size(rest);
        size_t used = quote ? quote : assignment ? assignment : larger(1, blank_size(rest));
        token *const last = out->count > 0 ? &out->items[out->count - 1] : NULL;
        if (assignment) {
            if (last && last->kind == TOKEN_TEXT) last->kind = TOKEN_LABEL;
        } else if (c == '=') {
            used = strspn(rest.data, "=");
            must(ARRAY_PUSH(*out, (token){TOKEN_LABEL, false, span_of("=="), line}));
        } else if (is_one_of(c, BRACKETS)) {
            const token_kind kind = (token_kind)(TOKEN_OPEN_ARRAY + (strchr(BRACKETS, c) - BRACKETS));
            must(ARRAY_PUSH(*out, (token){kind, false, {rest.data, 1}, line}));
        } else if (!quote && !ends_bare_text(rest)) {
            const span text = take_text(&rest, after_quote);
            used = 0;
            if (after_quote || !is_code(text, rest)) {
                must(ARRAY_PUSH(*out, (token){TOKEN_TEXT, after_quote, text, line}));
            } else if (rest.data[0] == '[') {
                used = strlen("[]");
                if (last && last->kind == TOKEN_TEXT && !last->quoted && span_is_named(last->text, "new"))
                    out->count--;
            }
        }
        after_quote = quote > 0;
        rest = span_after(rest, smaller(used, rest.size));
    }
}

static bool has_any(span line, const char *characters) {
    for (size_t i = 0; i < line.size; i++)
        if (is_one_of(line.data[i], characters)) return true;
    return false;
}

static bool is_table_rule(span line) {
    return line.size > 0 && span_take_token(&line, "|-:+=").size == 0;
}

static bool is_header(const token *tokens, size_t count) {
    size_t names = 0;
    for (size_t i = 0; i < count; i++) {
        if (tokens[i].kind != TOKEN_TEXT) return false;
        names += span_is_named(tokens[i].text, BEGIN_NAMES "|" TARGET_NAMES "|" WORDS_NAMES "|" ANSWER_NAMES);
    }
    return names >= 3;
}

/* The tokens of the value at the start: one, or a whole array. */
static size_t value_size(const token *tokens, size_t count) {
    size_t size = 0;
    for (long depth = 0; size < count && (size == 0 || depth > 0); size++)
        depth += (tokens[size].kind == TOKEN_OPEN_ARRAY) - (tokens[size].kind == TOKEN_CLOSE_ARRAY);
    return size;
}

/* A row with a value for each column of the header becomes an object, so that the columns may stand in any
 * order and there may be more of them. */
static void append_row(const token_list *row, const token_list *header, token_list *out) {
    size_t values = 0, arrays = 0, others = 0;
    for (size_t i = 0; i < row->count; i += value_size(row->items + i, row->count - i), values++) {
        arrays += row->items[i].kind == TOKEN_OPEN_ARRAY;
        others += row->items[i].kind != TOKEN_OPEN_ARRAY && row->items[i].kind != TOKEN_TEXT;
    }
    const bool is_object = values == header->count && arrays > 0 && others == 0;
    const size_t line = row->items[0].line;
    if (is_object) must(ARRAY_PUSH(*out, (token){TOKEN_OPEN_BRACE, false, span_of("{"), line}));
    for (size_t i = 0, column = 0, next_value = 0; i < row->count; i++) {
        if (is_object && i == next_value) {
            must(ARRAY_PUSH(*out, (token){TOKEN_LABEL, false, header->items[column++].text, line}));
            next_value += value_size(row->items + i, row->count - i);
        }
        must(ARRAY_PUSH(*out, row->items[i]));
    }
    if (is_object) must(ARRAY_PUSH(*out, (token){TOKEN_CLOSE_BRACE, false, span_of("}"), line}));
}

typedef enum { IN_CASES, IN_EXPLANATION, IN_CONSTRAINTS } page_part;

static bool lists_strings(span line) {
    for (size_t i = 0; i < line.size; i++)
        if (line.data[i] == '[' && quote_size(span_after(line, i + 1))) return true;
    return false;
}

static page_part part_of(span line, page_part before) {
    if (span_is_named(line, "explanation:*|explanation")) return IN_EXPLANATION;
    if (span_is_named(line, "constraints:*|constraints|입출력 예 설명*")) return IN_CONSTRAINTS;
    if (span_is_named(line, "input*|example*") || lists_strings(line)) return IN_CASES;
    const bool is_prose = line.size > 0 && !has_any(line, "[={") && (!quote_size(line) || has_any(line, ">"));
    return before == IN_EXPLANATION && !is_prose ? IN_CASES : before;
}

/* "Example 2:" and the like, with perhaps a case after it. */
static span after_caption(span line) {
    span rest = line;
    if (!span_is_named(span_take_token(&rest, ""), "example|case|test|예제|테스트")) return line;
    return span_is_digits(span_take_token(&rest, ":*#.")) ? rest : line;
}

/* LeetCode's results put a label on a line of its own, with no colon. */
static bool is_lone_label(const token_list *row) {
    const token *const only = row->items;
    return row->count == 1 && !only->quoted && span_is_named(only->text, "input|output|expected") &&
           only->text.data[0] < 'a' && only->text.data[1] >= 'a';
}

static span without_markup(span line) {
    for (line = span_trim(line); line.size > 0 && is_one_of(line.data[0], "*>");)
        line = span_trim(span_after(line, 1));
    return line;
}

token_list tokens_from(span text) {
    token_list tokens = {0}, row = {0}, header = {0};
    page_part part = IN_CASES;
    size_t number = 0;
    for (long depth = 0; text.size > 0;) {
        const span line = without_markup(span_take_line(&text));
        number++;
        part = part_of(line, part);
        if (part != IN_CASES || is_table_rule(line) ||
            span_is_named(line, "#*|//*|```*|~~~*|sep=*|입출력 예"))
            continue;
        row.count = 0;
        cut_line(after_caption(line), number, &row);
        if (row.count == 0) continue;
        if (is_lone_label(&row)) row.items[0].kind = TOKEN_LABEL;
        /* Inside an array, "begin", "words" and "end" are only words. */
        if (depth <= 0 && is_header(row.items, row.count)) {
            const token_list spare = header;
            header = row;
            row = spare;
            continue;
        }
        for (size_t i = 0; i < row.count; i++)
            depth += (row.items[i].kind == TOKEN_OPEN_ARRAY) - (row.items[i].kind == TOKEN_CLOSE_ARRAY);
        append_row(&row, &header, &tokens);
    }
    for (size_t i = 0; i < LOOK_AHEAD; i++)
        must(ARRAY_PUSH(tokens, (token){TOKEN_END, false, span_of(""), larger(1, number)}));
    free(row.items);
    free(header.items);
    return tokens;
}
