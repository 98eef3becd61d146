#include "read/layout.h"

#include <stdio.h>

#include "read/cells.h"
#include "read/literal.h"
#include "read/sample.h"
#include "read/table.h"

enum { EXAMPLE_SIZE = 48 };

static bool choose(layout *out, layout_kind kind, const char *description) {
    out->kind = kind;
    snprintf(out->description, sizeof out->description, "%s", description);
    return true;
}

static size_t count_kind(const sample_lines *lines, text_kind kind) {
    size_t count = 0;
    for (size_t i = 0; i < lines->count; i++)
        count += lines->items[i].kind == kind;
    return count;
}

/* An opening bracket that no list of words precedes. */
static bool fits_literal(span sample, const sample_lines *lines, layout *out) {
    enum { MAX_LINES_BEFORE = 60, MAX_TITLE_WORDS = 1 };
    size_t words = 0;
    for (size_t i = 0; i < smaller(lines->count, MAX_LINES_BEFORE) && words <= MAX_TITLE_WORDS; i++) {
        const sample_line *const line = &lines->items[i];
        words += line->kind == TEXT_WORD;
        if (line->kind == TEXT_OTHER && literal_find(sample, line->text, &out->literal)) {
            out->digits = literal_has_only_digits(span_after(sample, out->literal.offset));
            return choose(out, LAYOUT_LITERAL,
                          out->literal.in_source ? "an array in source code" : "a JSON list");
        }
    }
    return false;
}

/* A count, and then some word with flags. */
static bool fits_hunspell(const sample_lines *lines, layout *out) {
    if (lines->items[0].kind != TEXT_DIGITS) return false;
    for (size_t i = 1; i < lines->count; i++) {
        const span text = lines->items[i].text;
        const char *const slash = memchr(text.data, '/', text.size);
        if (slash && classify_text(span_between(text.data, slash)) == TEXT_WORD) {
            out->first_line = lines->items[1].number;
            return choose(out, LAYOUT_HUNSPELL, "a Hunspell dictionary; its affixes are not expanded");
        }
    }
    return false;
}

/* Nearly all lines are entries or comments, and a fair share have a class and counts, as "aback*2,2" has. */
static bool fits_graphbase(const sample_lines *lines, layout *out) {
    size_t fitting = 0, classed = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const span line = span_trim(lines->items[i].text);
        span text;
        double weight;
        const bool is_entry = graphbase_entry(line, &text, &weight) && classify_text(text) == TEXT_WORD;
        fitting += is_entry || line.data[0] == '*';
        classed += is_entry && line.size > text.size + 1 && line.data[text.size] != ' ';
    }
    if (classed == 0 || classed * 20 < lines->count || fitting * 10 < lines->count * 9) return false;
    return choose(out, LAYOUT_GRAPHBASE, "a Stanford GraphBase word list");
}

typedef struct {
    size_t words, digits, others;
} token_counts;

static void count_tokens(span line, token_counts *counts) {
    for (span token; (token = span_take_token(&line, WORD_SEPARATORS)).size > 0;) {
        const text_kind kind = classify_text(span_unquote(token));
        counts->words += kind == TEXT_WORD;
        counts->digits += kind == TEXT_DIGITS;
        /* A lone dash is a bullet, not a word that we cannot use. */
        counts->others += kind == TEXT_OTHER || (kind == TEXT_NEAR_WORD && token.size == 1);
    }
}

static bool is_row_of_words(span line, size_t least) {
    token_counts counts = {0};
    count_tokens(line, &counts);
    const size_t words = counts.words ? counts.words : counts.digits;
    const size_t strays = counts.others + (counts.words ? counts.digits : 0);
    return words >= least && strays * 10 <= words;
}

static bool choose_split(const sample_lines *lines, size_t first, layout_kind kind, layout *out) {
    token_counts counts = {0};
    for (size_t i = first; i < lines->count; i++)
        count_tokens(lines->items[i].text, &counts);
    out->first_line = lines->items[first].number;
    out->digits = counts.words == 0;
    return choose(out, kind,
                  kind == LAYOUT_SPLIT ? "words between spaces or commas" : "rows of equally long words");
}

/* One line of words, alone or under titles that cannot be taken for words. */
static bool fits_single_line(const sample_lines *lines, layout *out) {
    enum { MAX_TITLES = 2, LEAST_UNDER_TITLE = 3 };
    const size_t last = lines->count - 1;
    if (last > MAX_TITLES || !is_row_of_words(lines->items[last].text, last ? LEAST_UNDER_TITLE : 2))
        return false;
    for (size_t i = 0; i < last; i++)
        if (!lines->items[i].blank_follows && is_row_of_words(lines->items[i].text, 1)) return false;
    return choose_split(lines, last, LAYOUT_SPLIT, out);
}

/* "Word list" is two equally long words, but not of the length and case of the rows below. */
static bool is_title_of_rows(const sample_lines *lines, size_t index) {
    span title = lines->items[index].text, below = lines->items[index + 1].text;
    const bool differs_in_length = shared_length(title) != shared_length(below);
    word_traits words = {0};
    for (span token; (token = span_take_token(&below, WORD_SEPARATORS)).size > 0;)
        traits_add(&words, token);
    return differs_in_length && traits_differ_in_case(&words, span_take_token(&title, WORD_SEPARATORS));
}

/* Most lines are rows of equally long words. Those above the first row are titles. */
static bool fits_equal_rows(const sample_lines *lines, layout *out) {
    size_t rows = 0, singles = 0, first = lines->count;
    for (size_t i = 0; i < lines->count; i++) {
        const sample_line *const line = &lines->items[i];
        if (line->kind != TEXT_OTHER) {
            singles++;
        } else if (shared_length(line->text) && is_row_of_words(line->text, 2)) {
            rows++;
            first = smaller(first, i);
        }
    }
    if (rows == 0 || rows < singles || 2 * (rows + singles) <= lines->count) return false;
    if (rows > 1 && is_title_of_rows(lines, first)) first++;
    const size_t length = shared_length(lines->items[first].text);
    while (first > 0 && length && shared_length(lines->items[first - 1].text) == length)
        first--;
    return choose_split(lines, first, LAYOUT_EQUAL_ROWS, out);
}

/* The first line of a list of digit strings under its title, or the count of lines if this is no such list.
 */
static size_t first_of_digits(const sample_lines *lines) {
    const size_t words = count_kind(lines, TEXT_WORD);
    if (words > 1 || words >= count_kind(lines, TEXT_DIGITS)) return lines->count;
    size_t first = 0, titles = 0;
    while (lines->items[first].kind != TEXT_DIGITS)
        titles += lines->items[first++].kind == TEXT_WORD;
    return titles == words ? first : lines->count;
}

/* "word" or "words" above words of another case or length. */
static bool is_bare_header(const sample_lines *lines, size_t index) {
    const span name = line_entry(lines->items[index].text);
    if (!span_is_named(name, "word|words")) return false;
    word_traits rest = {0};
    for (size_t i = index + 1; i < lines->count; i++)
        if (lines->items[i].kind == TEXT_WORD) traits_add(&rest, line_entry(lines->items[i].text));
    return traits_differ_in_case(&rest, name) || (rest.length && rest.length != name.size);
}

static bool has_underlined_title(const sample_lines *lines) {
    if (lines->count < 3 || lines->items[0].blank_follows) return false;
    span rule = span_trim(lines->items[1].text);
    return rule.size >= 3 && span_take_token(&rule, "=-").size == 0;
}

static size_t first_of_words(const sample_lines *lines) {
    size_t first = has_underlined_title(lines) ? 2 : 0;
    while (first < lines->count && lines->items[first].kind == TEXT_OTHER)
        first++;
    return first + (first < lines->count && is_bare_header(lines, first));
}

/* Phrases and titles are no more than half. A few lines above the first word do not count. */
static bool fits_lines(const sample_lines *lines, layout *out) {
    const size_t digits_from = first_of_digits(lines);
    out->digits = digits_from < lines->count;
    const size_t first = out->digits ? digits_from : first_of_words(lines);
    if (first >= lines->count) return false;
    size_t misfits = count_kind(lines, TEXT_OTHER), judged = lines->count;
    if (first > 0 && first <= MAX_HEADINGS && lines->items[first - 1].blank_follows &&
        first + 1 < lines->count) {
        for (size_t i = 0; i < first; i++)
            misfits -= lines->items[i].kind == TEXT_OTHER;
        judged -= first;
    }
    if (2 * misfits > judged) return false;
    out->first_line = lines->items[first].number;
    return choose(out, LAYOUT_LINES, "a word a line");
}

static wl_status refuse(const sample_lines *lines, problem *why) {
    size_t example = lines->count / 2;
    while (lines->items[example].kind != TEXT_OTHER)
        example = (example + 1) % lines->count;
    const span text = span_clip(span_trim(lines->items[example].text), EXAMPLE_SIZE);
    return problem_set(why, WL_ERROR_LAYOUT,
                       "most lines fit no layout of a word list, such as line %zu: \"%.*s\"",
                       (size_t)lines->items[example].number, (int)text.size, text.data);
}

static wl_status decide(span sample, const sample_lines *lines, size_t column, bool split, layout *out,
                        problem *why) {
    if (lines->count == 0) return WL_OK;
    if (column) {
        if (table_with_column(lines, column - 1, out)) return WL_OK;
        return problem_set(why, WL_ERROR_LAYOUT, "has no words in column %zu", column);
    }
    if (split) {
        choose_split(lines, 0, LAYOUT_SPLIT, out);
        return WL_OK;
    }
    const bool has_parts = count_kind(lines, TEXT_OTHER) > 0;
    if (has_parts &&
        (fits_literal(sample, lines, out) || fits_hunspell(lines, out) || fits_graphbase(lines, out) ||
         table_detect(lines, out) || fits_equal_rows(lines, out) || fits_single_line(lines, out)))
        return WL_OK;
    return fits_lines(lines, out) ? WL_OK : refuse(lines, why);
}

wl_status layout_decide(span sample, size_t line, size_t column, bool split, layout *out, problem *why) {
    sample_lines lines = {0};
    *out = (layout){.kind = LAYOUT_EMPTY};
    wl_status status = sample_collect(sample, line, &lines);
    if (status == WL_OK) status = decide(sample, &lines, column, split, out, why);
    free(lines.items);
    return status;
}
