#include "read/layout_rules.h"

#include "io/source.h"
#include "read/code/collections.h"
#include "read/headings.h"
#include "read/table.h"

static const struct {
    const char *names;
    message_id description;
} kinds[] = {
    [LAYOUT_EMPTY] = {"", NO_MESSAGE},
    [LAYOUT_LINES] = {"lines", MESSAGE_lines_layout},
    [LAYOUT_TABLE] = {"table", MESSAGE_table_layout},
    [LAYOUT_SPLIT] = {"", MESSAGE_split_layout},
    [LAYOUT_EQUAL_ROWS] = {"", MESSAGE_rows_layout},
    [LAYOUT_HUNSPELL] = {"hunspell", MESSAGE_hunspell_layout},
    [LAYOUT_GRAPHBASE] = {"graphbase", MESSAGE_graphbase_layout},
    [LAYOUT_CODE] = {"code|json", MESSAGE_code_layout},
};

void layout_describe(const layout *self, problem *out) {
    if (self->kind == LAYOUT_TABLE)
        table_describe(self, out);
    else
        problem_set(out, kinds[self->kind].description);
}

layout_kind layout_named(const char *name) {
    layout_kind kind = LAYOUT_CODE;
    while (kind != LAYOUT_EMPTY && !span_is_named(span_of(name), kinds[kind].names))
        kind--;
    return kind;
}

static bool starts_with_count(span line) {
    return span_is_digits(span_take_token(&line, "#"));
}

/* A count, and then some word with flags; or only words, if the count says that flags may come later. Where
 * the other lines start with counts too, "and/or" is an entry of a table. */
static bool fits_hunspell(span sample, const sample_lines *lines) {
    if (!starts_with_count(lines->items[0].text) || starts_with_count(lines->items[lines->count / 2].text))
        return false;
    for (size_t i = 1; i < lines->count; i++) {
        const span text = lines->items[i].text;
        const char *const slash = memchr(text.data, '/', text.size);
        if (slash && classify_text(span_between(text.data, slash)) == TEXT_WORD) return true;
    }
    return sample.size > BLOCK_SIZE / 2 && strtoul(lines->items[0].text.data, NULL, 10) > lines->count &&
           2 * sample_count(lines, 0, TEXT_WORD) > lines->count;
}

/* A collection that no list of words precedes. */
static bool fits_code(const sample_lines *lines, size_t collection_line) {
    int64_t words_above = 0;
    for (size_t i = 0; i < lines->count && lines->items[i].number < collection_line; i++)
        words_above += lines->items[i].kind == TEXT_WORD ? 1 : -1;
    return collection_line > 0 && words_above <= 1;
}

/* Nearly all lines are entries or comments, and a fair share have a class and counts, as "aback*2,2" has. */
static bool fits_graphbase(const sample_lines *lines) {
    size_t fitting = 0, classed = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const span line = span_trim(lines->items[i].text);
        span text;
        const bool is_entry = graphbase_entry(line, &text, &(double){0}) && classify_text(text) == TEXT_WORD;
        fitting += is_entry || line.data[0] == '*';
        classed += is_entry && line.size > text.size + 1 && line.data[text.size] != ' ';
    }
    return classed * 20 >= lines->count && fitting * 10 >= lines->count * 9;
}

/* Most lines are rows of equally long words. */
static bool fits_equal_rows(const sample_lines *lines, size_t first) {
    const size_t count = lines->count - first, singles = count - sample_count(lines, first, TEXT_OTHER);
    size_t rows = 0;
    for (const sample_line *line = lines->items + first; line < lines->items + lines->count; line++)
        rows += line->kind == TEXT_OTHER && shared_length(line->text) && is_row_of_words(line->text, 2);
    return rows >= singles && 2 * (rows + singles) > count;
}

/* One line of words, alone or under a title. */
static bool fits_single_line(const sample_lines *lines) {
    enum { MAX_TITLES = 2, LEAST_UNDER_TITLE = 3 };
    const size_t last = lines->count - 1;
    return last <= MAX_TITLES && is_row_of_words(lines->items[last].text, last ? LEAST_UNDER_TITLE : 2) &&
           headings_end(lines, &(layout){.kind = LAYOUT_SPLIT}) == last;
}

/* Phrases are no more than half. */
static bool fits_lines(const sample_lines *lines, size_t first) {
    return 2 * sample_count(lines, first, TEXT_OTHER) <= lines->count - first;
}

/* LAYOUT_EMPTY if none fits. Fills in `table` only for one. */
static layout_kind recognize(span sample, const sample_lines *lines, code_signs code, layout *table) {
    const size_t body = sample_body(lines);
    if (fits_hunspell(sample, lines)) return LAYOUT_HUNSPELL;
    if (sample_count(lines, 0, TEXT_OTHER) == 0) return LAYOUT_LINES;
    if (fits_code(lines, code.collection_line))
        return table_with_header(lines, code.collection_line, table) ? LAYOUT_TABLE : LAYOUT_CODE;
    if (fits_graphbase(lines)) return LAYOUT_GRAPHBASE;
    if (table_recognize(lines, table)) return LAYOUT_TABLE;
    if (!code.is_program && (fits_equal_rows(lines, 0) || fits_equal_rows(lines, body)))
        return LAYOUT_EQUAL_ROWS;
    if (!code.is_program && fits_single_line(lines)) return LAYOUT_SPLIT;
    if (fits_lines(lines, 0) || (body + 1 < lines->count && fits_lines(lines, body))) return LAYOUT_LINES;
    /* The collection may come after the sample. */
    return code.is_program || code.is_json ? LAYOUT_CODE : LAYOUT_EMPTY;
}

static wl_status refuse(const sample_lines *lines, problem *why) {
    size_t example = lines->count / 2;
    while (lines->items[example].kind != TEXT_OTHER)
        example = (example + 1) % lines->count;
    const sample_line *const shown = &lines->items[example];
    return problem_in_line(why, MESSAGE_no_layout, shown->number, span_trim(shown->text));
}

static bool has_letters(const sample_lines *lines, size_t first, layout_kind kind) {
    if (kind == LAYOUT_LINES) return sample_count(lines, first, TEXT_WORD) > 0;
    for (size_t i = first; i < lines->count; i++)
        for (span rest = lines->items[i].text; rest.size > 0;)
            if (classify_text(span_unquote(span_take_token(&rest, WORD_SEPARATORS))) == TEXT_WORD)
                return true;
    return false;
}

/* Fills in all but a table, which is complete. Where the user names the layout, no line is a title. */
static void complete(const sample_lines *lines, bool is_named, layout *out) {
    if (out->kind == LAYOUT_TABLE) return;
    if (out->kind == LAYOUT_HUNSPELL && starts_with_count(lines->items[0].text))
        out->first_line = lines->items[0].number + 1;
    if (out->kind != LAYOUT_LINES && out->kind != LAYOUT_SPLIT && out->kind != LAYOUT_EQUAL_ROWS) return;
    const size_t first = is_named ? 0 : headings_end(lines, out);
    out->first_line = lines->items[first].number;
    out->digits = !has_letters(lines, first, out->kind);
}

static wl_status obey(const sample_lines *lines, layout_request wanted, layout *out, problem *why) {
    const size_t column = larger(1, wanted.column);
    out->kind = wanted.kind;
    if (wanted.kind != LAYOUT_TABLE || (!wanted.column && table_recognize(lines, out)) ||
        table_with_column(lines, column - 1, out))
        return WL_OK;
    return problem_set(why, MESSAGE_empty_column, decimal(column).text);
}

static wl_status decide(span sample, size_t line, const sample_lines *lines, layout *out, problem *why) {
    code_signs code = {0};
    if (sample_count(lines, 0, TEXT_OTHER) > 0) TRY(collections_probe(sample, line, &code));
    out->kind = recognize(sample, lines, code, out);
    return out->kind == LAYOUT_EMPTY ? refuse(lines, why) : WL_OK;
}

wl_status layout_decide(span sample, size_t line, layout_request wanted, layout *out, problem *why) {
    sample_lines lines = {0};
    *out = (layout){.kind = LAYOUT_EMPTY};
    wl_status status = sample_collect(sample, line, &lines);
    if (status == WL_OK && lines.count > 0) {
        const bool is_named = wanted.kind != LAYOUT_EMPTY;
        status = is_named ? obey(&lines, wanted, out, why) : decide(sample, line, &lines, out, why);
        if (status == WL_OK) complete(&lines, is_named, out);
    }
    free(lines.items);
    return status;
}
