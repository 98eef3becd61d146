#include "judge/tokens.h"

#define SEPARATORS ",;|()*"
#define BRACKETS "[]{}"

static size_t prefix_size(span text, const char *const *prefixes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (span_starts(text, prefixes[i])) return strlen(prefixes[i]);
    return 0;
}

static size_t quote_size(span text) {
    static const char *const quotes[] = {"\"", "'", "`", "\\\"", "“", "”", "‘", "’"};
    return text.size == 0 || is_ascii_letter(text.data[0]) ? 0 : prefix_size(text, quotes, COUNT_OF(quotes));
}

static size_t assignment_size(span text) {
    static const char *const signs[] = {"=", ":", "〉"};
    return span_starts(text, "==") ? 0 : prefix_size(text, signs, COUNT_OF(signs));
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
    while (rest.size > 0) {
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

token_list tokens_from(span text) {
    token_list tokens = {0};
    page_part part = IN_CASES;
    size_t number = 0;
    while (text.size > 0) {
        span line = span_trim(span_take_line(&text));
        number++;
        while (line.size > 0 && is_one_of(line.data[0], "*>"))
            line = span_trim(span_after(line, 1));
        part = part_of(line, part);
        if (part != IN_CASES || is_table_rule(line) ||
            span_is_named(line, "#*|//*|```*|~~~*|sep=*|입출력 예"))
            continue;
        const size_t before = tokens.count;
        cut_line(after_caption(line), number, &tokens);
        if (tokens.count == before) continue;
        token *const first = &tokens.items[before];
        /* LeetCode's results put each label on a line of its own. */
        const bool is_capitalised =
            first->text.size > 1 && first->text.data[0] < 'a' && first->text.data[1] >= 'a';
        if (tokens.count == before + 1 && !first->quoted && is_capitalised &&
            span_is_named(first->text, "input|output|expected"))
            first->kind = TOKEN_LABEL;
        if (!span_is_named(line, "'*|“*|‘*") && line.data[line.size - 1] != ',' &&
            is_header(first, tokens.count - before))
            tokens.count = before;
    }
    for (size_t i = 0; i < LOOK_AHEAD; i++)
        must(ARRAY_PUSH(tokens, (token){TOKEN_END, false, span_of(""), larger(1, number)}));
    return tokens;
}
