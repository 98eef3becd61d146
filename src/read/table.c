#include "read/table.h"

#include "read/table_guess.h"
#include "text/number.h"

enum { MOST_BARE_HEADER_CELLS = 4 }; /* a longer line needs more evidence than its names */

static bool is_number(span text) {
    double value;
    return number_parse(text, &value);
}

/* ---- A header that names the column of words ---- */

static bool could_be_header(const row *cells) {
    size_t names = 0;
    for (size_t column = 0; column < cells->count; column++) {
        const span cell = cells->cells[column];
        if (is_number(cell) || span_is_named(cell, PLACEHOLDERS "|n/a|-|?")) return false;
        names += cell.size > 0;
    }
    return names >= 2;
}

static bool rows_agree_with_header(const table_guess *table, const row *header) {
    const sample_lines *const lines = table->lines;
    const size_t rows = lines->count - table->first;
    /* A list of English words can hold "words" and "count" too. "Word list" is a title. */
    const size_t length = shared_length(lines->items[table->header].text);
    const bool is_like_next = rows > 0 && length && length == shared_length(lines->items[table->first].text);
    const bool has_known_name =
        row_find_named(header, WEIGHT_NAMES "|" RANK_NAMES "|" TEXT_NAMES) != NO_COLUMN;
    if (rows == 0) return has_known_name && header->count <= MOST_BARE_HEADER_CELLS;
    if (is_like_next && (header->count > 2 || !has_known_name)) return false;
    if (guess_is_spaced(table) && !has_known_name) return false;
    if (!guess_is_spaced(table) && has_known_name && table->header == 0) return true;

    size_t alike = 0;
    for (size_t i = table->first; i < lines->count; i++) {
        row cells;
        guess_split(table, i, &cells);
        alike += guess_is_spaced(table) ? cells.count == header->count
                                        : cells.count > larger(1, table->word_column);
    }
    return 2 * alike > rows && 3 * guess_words(table, table->first).count >= rows;
}

static bool find_header(table_guess *table) {
    for (size_t i = 0; i < smaller(table->lines->count, MAX_HEADINGS); i++) {
        row cells;
        guess_split(table, i, &cells);
        size_t column = row_find_named(&cells, WORD_NAMES);
        if (column == NO_COLUMN) column = row_find_named(&cells, OTHER_WORD_NAMES);
        if (column == NO_COLUMN || !could_be_header(&cells)) continue;
        table->header = i;
        table->first = i + 1;
        table->word_column = column;
        table->width = cells.count;
        if (rows_agree_with_header(table, &cells)) return true;
    }
    return false;
}

/* ---- Rows of a word and numbers ---- */

/* The column of the one cell that is not a number, in a row that has numbers. */
static size_t column_among_numbers(const row *cells) {
    size_t found = NO_COLUMN, numbers = 0;
    for (size_t column = 0; column < cells->count; column++) {
        if (is_number(cells->cells[column])) {
            numbers++;
        } else if (cells->cells[column].size > 0) {
            if (found != NO_COLUMN) return NO_COLUMN;
            found = column;
        }
    }
    return numbers > 0 ? found : NO_COLUMN;
}

/* Chooses the column, and returns how many rows have a word there and only numbers beside it. */
static size_t count_numbered_rows(table_guess *table) {
    size_t votes[MAX_CELLS] = {0};
    for (size_t i = 0; i < table->lines->count; i++) {
        row cells;
        if (table->lines->items[i].kind != TEXT_OTHER) continue;
        guess_split(table, i, &cells);
        const size_t column = column_among_numbers(&cells);
        if (column == NO_COLUMN || classify_text(cells.cells[column]) != TEXT_WORD) continue;
        if (++votes[column] >= votes[table->word_column]) {
            table->word_column = column;
            table->width = cells.count;
        }
    }
    return votes[table->word_column];
}

/* Also finds the first such row. */
static bool numbered_rows_prevail(table_guess *table) {
    const sample_lines *const lines = table->lines;
    size_t numbered = 0, misfits = 0, bare = 0;
    for (size_t i = 0; i < lines->count; i++) {
        row cells;
        guess_split(table, i, &cells);
        if (column_among_numbers(&cells) == table->word_column) {
            if (numbered++ == 0) table->first = i;
        } else if (lines->items[i].kind != TEXT_OTHER) {
            bare++;
        } else {
            misfits += numbered > 0 || i >= MAX_HEADINGS;
        }
    }
    if (misfits > numbered) return false;
    /* "Top 100" and "catch 22" also turn up in lists of a word a line. */
    const bool could_be_prose = is_one_of(guess_delimiter(table), " :");
    return !could_be_prose || numbered >= bare + (table->first > 1) || (numbered > 1 && 3 * numbered >= bare);
}

/* ---- Headings without a known name ---- */

static bool is_title(const table_guess *table, size_t index, const word_traits *words) {
    const span entry = guess_cell(table, index, table->word_column);
    return table->lines->items[index].blank_follows &&
           (word_length(entry) == 0 || traits_differ_in_case(words, entry));
}

/* Whether a line above the first numbered row is an entry whose weight is missing or unreadable. */
static bool is_unweighted_entry(const table_guess *table, size_t index, const word_traits *words) {
    row cells;
    guess_split(table, index, &cells);
    const span entry = row_cell(&cells, cells.count == 1 ? 0 : table->word_column);
    if (classify_text(entry) != TEXT_WORD || traits_differ_in_case(words, entry) ||
        cells.count > table->width)
        return false;
    for (size_t column = 0; column < cells.count; column++) {
        const span cell = cells.cells[column];
        if (cell.data == entry.data) continue;
        if (span_is_named(cell, WEIGHT_NAMES "|" RANK_NAMES)) return false;
        const bool could_be_name = classify_text(cell) == TEXT_WORD && !span_is_named(cell, PLACEHOLDERS);
        if (could_be_name && word_length(entry) != words->length) return false;
    }
    return !span_is_named(entry, WORD_NAMES) || (table->word_column == 0 && row_cell(&cells, 1).size > 0);
}

static void find_headings(table_guess *table) {
    const word_traits words = guess_words(table, table->first + (table->first + 1 < table->lines->count));
    if (table->first + 1 < table->lines->count && is_title(table, table->first, &words)) {
        table->first++;
        return;
    }
    while (table->first > 0 && is_unweighted_entry(table, table->first - 1, &words))
        table->first--;
    if (table->first > 0) table->header = table->first - 1;
}

/* ---- Choosing ---- */

bool table_detect(const sample_lines *lines, layout *out) {
    for (size_t style = 0; style < DELIMITER_STYLES; style++) {
        table_guess named = guess_with_delimiter(lines, style);
        if (find_header(&named)) return guess_adopt(&named, out);
    }
    table_guess best;
    size_t best_rows = 0;
    for (size_t style = 0; style < DELIMITER_STYLES; style++) {
        table_guess table = guess_with_delimiter(lines, style);
        const size_t rows = count_numbered_rows(&table);
        if (rows > best_rows) {
            best = table;
            best_rows = rows;
        }
    }
    if (best_rows == 0 || !numbered_rows_prevail(&best)) return false;
    find_headings(&best);
    return guess_adopt(&best, out);
}

/* Under a named column only the plainest headings are passed over: a header, or a title set apart. */
static void find_plain_headings(table_guess *table) {
    const size_t limit = smaller(table->lines->count - 1, MAX_HEADINGS);
    const word_traits words = guess_words(table, 1);
    if (limit > 0 && is_title(table, 0, &words)) table->first = 1;
    for (size_t i = 0; i < limit && table->header == NO_HEADER; i++) {
        row cells;
        guess_split(table, i, &cells);
        const bool named =
            span_is_named(row_cell(&cells, table->word_column), WORD_NAMES "|" OTHER_WORD_NAMES);
        const size_t label = row_find_named(&cells, WEIGHT_NAMES "|" RANK_NAMES "|" TEXT_NAMES);
        const bool labelled = label != NO_COLUMN && label != table->word_column, is_first = i == table->first;
        /* Between spaces, "TERM a type of word" is an entry and its definition. */
        const bool is_header = guess_is_spaced(table)
                                   ? named && labelled && is_first && cells.count <= MOST_BARE_HEADER_CELLS
                                   : (named && labelled) || (is_first && (named || labelled));
        if (is_header && could_be_header(&cells)) table->header = i;
    }
    if (table->header != NO_HEADER) table->first = table->header + 1;
}

bool table_with_column(const sample_lines *lines, size_t column, layout *out) {
    table_guess best;
    size_t best_words = 0;
    for (size_t style = 0; style < DELIMITER_STYLES; style++) {
        table_guess table = guess_with_delimiter(lines, style);
        table.word_column = column;
        /* A later delimiter must do clearly better, or any table with phrases would be split at spaces. */
        const size_t words = guess_words(&table, 0).count;
        if (2 * words > 3 * best_words) {
            best = table;
            best_words = words;
        }
    }
    if (best_words == 0) return false;
    find_plain_headings(&best);
    return guess_adopt(&best, out);
}
