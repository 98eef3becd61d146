#include "read/layout.h"

#include <stdio.h>

#include "io/source.h"
#include "read/cells.h"
#include "read/code/collections.h"
#include "read/sample.h"
#include "read/table.h"

enum { EXAMPLE_SIZE = 48 };

static const struct {
    const char *names, *description;
} kinds[] = {
    [LAYOUT_EMPTY] = {"", ""},
    [LAYOUT_LINES] = {"lines", "a word a line"},
    [LAYOUT_TABLE] = {"table", ""},
    [LAYOUT_SPLIT] = {"", "words between spaces or commas"},
    [LAYOUT_EQUAL_ROWS] = {"", "rows of equally long words"},
    [LAYOUT_HUNSPELL] =
        {"hunspell",
         "a Hunspell dictionary; affixes are not expanded, and 'hunspell -G' drops stems that are not words"},
    [LAYOUT_GRAPHBASE] = {"graphbase", "a Stanford GraphBase word list"},
    [LAYOUT_CODE] = {"code|json", "the strings of JSON or code"},
};

layout_kind layout_named(const char *name) {
    layout_kind kind = LAYOUT_CODE;
    while (kind != LAYOUT_EMPTY && !span_is_named(span_of(name), kinds[kind].names))
        kind--;
    return kind;
}

/* Returns true, so that a rule can end with it. */
static bool choose(layout *out, layout_kind kind, size_t first_line, bool digits) {
    *out = (layout){kind, first_line, .digits = digits};
    snprintf(out->description, sizeof out->description, "%s", kinds[kind].description);
    return true;
}

static size_t count_kind(const sample_lines *lines, text_kind kind) {
    size_t count = 0;
    for (size_t i = 0; i < lines->count; i++)
        count += lines->items[i].kind == kind;
    return count;
}

static size_t line_after_count(const sample_lines *lines) {
    span first = lines->items[0].text;
    return span_is_digits(span_take_token(&first, "#")) ? lines->items[0].number + 1 : 0;
}

/* A count, and then some word with flags; or only words, if the count says that flags may follow the sample.
 */
static bool fits_hunspell(span sample, const sample_lines *lines, layout *out) {
    if (!line_after_count(lines)) return false;
    bool fits = sample.size > BLOCK_SIZE / 2 && strtoul(lines->items[0].text.data, NULL, 10) > lines->count &&
                2 * count_kind(lines, TEXT_WORD) > lines->count;
    for (size_t i = 1; i < lines->count && !fits; i++) {
        const span text = lines->items[i].text;
        const char *const slash = memchr(text.data, '/', text.size);
        fits = slash && classify_text(span_between(text.data, slash)) == TEXT_WORD;
    }
    return fits && choose(out, LAYOUT_HUNSPELL, line_after_count(lines), false);
}

/* A collection that no list of words precedes, and no table's header. */
static bool fits_code(const sample_lines *lines, size_t collection_line, layout *out) {
    int64_t words_above = 0;
    for (size_t i = 0; i < lines->count && lines->items[i].number < collection_line; i++)
        words_above += lines->items[i].kind == TEXT_WORD ? 1 : -1;
    if (collection_line == 0 || words_above > 1) return false;
    return table_with_header(lines, collection_line - 1, out) || choose(out, LAYOUT_CODE, 0, false);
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
    return choose(out, LAYOUT_GRAPHBASE, 0, false);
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
    return choose(out, kind, lines->items[first].number, counts.words == 0);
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
    const bool digits = digits_from < lines->count;
    const size_t first = digits ? digits_from : first_of_words(lines);
    if (first >= lines->count) return false;
    size_t misfits = count_kind(lines, TEXT_OTHER), judged = lines->count;
    if (first > 0 && first <= MAX_HEADINGS && lines->items[first - 1].blank_follows &&
        first + 1 < lines->count) {
        for (size_t i = 0; i < first; i++)
            misfits -= lines->items[i].kind == TEXT_OTHER;
        judged -= first;
    }
    return 2 * misfits <= judged && choose(out, LAYOUT_LINES, lines->items[first].number, digits);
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

static bool fits_table(const sample_lines *lines, layout *out) {
    return table_with_header(lines, SIZE_MAX, out) || table_with_numbers(lines, out);
}

static wl_status obey(const sample_lines *lines, layout_request wanted, layout *out, problem *why) {
    const size_t column = larger(1, wanted.column);
    if (wanted.kind == LAYOUT_SPLIT)
        choose_split(lines, 0, LAYOUT_SPLIT, out);
    else if (wanted.kind != LAYOUT_TABLE)
        choose(out, wanted.kind, wanted.kind == LAYOUT_HUNSPELL ? line_after_count(lines) : 0,
               wanted.kind == LAYOUT_LINES && count_kind(lines, TEXT_WORD) == 0);
    else if ((wanted.column || !fits_table(lines, out)) && !table_with_column(lines, column - 1, out))
        return problem_set(why, WL_ERROR_LAYOUT, "has no words in column %zu", column);
    return WL_OK;
}

static wl_status decide(span sample, size_t line, const sample_lines *lines, layout *out, problem *why) {
    if (fits_hunspell(sample, lines, out)) return WL_OK;
    code_signs code = {0};
    if (count_kind(lines, TEXT_OTHER) > 0) {
        TRY(collections_probe(sample, line, &code));
        if (fits_code(lines, code.collection_line, out) || fits_graphbase(lines, out) ||
            fits_table(lines, out))
            return WL_OK;
        if (!code.is_program && (fits_equal_rows(lines, out) || fits_single_line(lines, out))) return WL_OK;
    }
    /* The collection may come after the sample. */
    if (fits_lines(lines, out) || ((code.is_program || code.is_json) && choose(out, LAYOUT_CODE, 0, false)))
        return WL_OK;
    return refuse(lines, why);
}

wl_status layout_decide(span sample, size_t line, layout_request wanted, layout *out, problem *why) {
    sample_lines lines = {0};
    *out = (layout){.kind = LAYOUT_EMPTY};
    wl_status status = sample_collect(sample, line, &lines);
    if (status == WL_OK && lines.count > 0)
        status = wanted.kind == LAYOUT_EMPTY ? decide(sample, line, &lines, out, why)
                                             : obey(&lines, wanted, out, why);
    free(lines.items);
    return status;
}
