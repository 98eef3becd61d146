#include "read/table.h"

#include <stdio.h>

#include "read/cells.h"
#include "text/number.h"

enum { MOST_BARE_HEADER_CELLS = 4 }; /* a longer line needs more evidence than its names */

#define DELIMITERS "\t;,|: " /* in order of precedence: the later ones also occur within cells */
#define PLACEHOLDERS "na|nan|null|none|nil|inf|infinity|unknown"
#define NUMBER_NAMES WEIGHT_NAMES "|" RANK_NAMES "|id|#|no.|nr|index"

/* A guess at a table. `first` indexes the lines; the header, if any, is the line before it. */
typedef struct {
    const sample_lines *lines;
    char delimiter;
    size_t word_column, width, first;
    bool has_header;
} guess;

static void split(const guess *table, size_t index, row *out) {
    span text = table->lines->items[index].text;
    row_take(&text, table->delimiter, NO_COLUMN, out);
}

static span cell_at(const guess *table, size_t index, size_t column) {
    row cells;
    split(table, index, &cells);
    return row_cell(&cells, column);
}

static size_t column_named(const row *cells, const char *names) {
    for (size_t column = 0; column < cells->count; column++)
        if (span_is_named(cells->cells[column], names)) return column;
    return NO_COLUMN;
}

static word_traits words_from(const guess *table, size_t first) {
    word_traits words = {0};
    for (size_t i = first; i < table->lines->count; i++)
        traits_add(&words, cell_at(table, i, table->word_column));
    return words;
}

/* ---- Weights ---- */

static bool holds_weights(const guess *table, size_t column) {
    size_t numbers = 0, others = 0;
    double previous = 0, value;
    bool rising = true, running = true;
    for (size_t i = table->first; i < table->lines->count; i++) {
        const span cell = cell_at(table, i, column);
        if (!number_parse(cell, &value)) {
            others += cell.size > 0;
            continue;
        }
        rising &= numbers == 0 || value > previous;
        running &= value == previous + 1 || (numbers == 0 && value == 0);
        previous = value;
        numbers++;
    }
    return numbers > 0 && numbers >= others && !running && !(rising && column < table->word_column);
}

static table_shape shape_of(const guess *table) {
    row header = {.count = 0}, cells;
    if (table->has_header) split(table, table->first - 1, &header);
    if (table->word_column < header.count) header.cells[table->word_column] = span_of("");
    size_t weights = column_named(&header, WEIGHT_NAMES), width = 0;
    for (size_t i = table->first; i < table->lines->count; i++) {
        split(table, i, &cells);
        width = larger(width, cells.count);
    }
    for (size_t column = 0; column < width && weights == NO_COLUMN; column++)
        if (column != table->word_column && !span_is_named(row_cell(&header, column), NUMBER_NAMES) &&
            holds_weights(table, column))
            weights = column;
    const size_t ranks = weights == NO_COLUMN ? column_named(&header, RANK_NAMES) : NO_COLUMN;
    return (table_shape){table->delimiter, ranks != NO_COLUMN, table->word_column, smaller(weights, ranks),
                         table->width};
}

/* Returns true, so that a rule can end with it. */
static bool adopt(const guess *table, layout *out) {
    static const char *const names[] = {"tabs", "semicolons", "commas", "bars", "colons", "spaces"};
    *out = (layout){LAYOUT_TABLE, .digits = true, .table = shape_of(table)};
    if (table->first > 0) {
        const sample_line *const above = &table->lines->items[table->first - 1];
        out->first_line = above->number + count_lines(above->text) + 1;
    }
    for (size_t i = table->first; i < table->lines->count && out->digits; i++)
        out->digits = classify_text(cell_at(table, i, table->word_column)) != TEXT_WORD;
    char weights[48] = "no weights";
    if (out->table.weight_column != NO_COLUMN)
        snprintf(weights, sizeof weights, "%s in column %zu", out->table.has_ranks ? "ranks" : "weights",
                 out->table.weight_column + 1);
    snprintf(out->description, sizeof out->description, "a table with %s: words in column %zu, %s",
             names[strcspn(DELIMITERS, (char[]){table->delimiter, '\0'})], table->word_column + 1, weights);
    return true;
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

static bool rows_agree_with_header(const guess *table, const row *header) {
    const sample_line *const first = &table->lines->items[table->first];
    const size_t rows = table->lines->count - table->first, length = shared_length(first[-1].text);
    const bool is_spaced = table->delimiter == ' ';
    const bool has_known_name = column_named(header, NUMBER_NAMES "|" TEXT_NAMES) != NO_COLUMN;
    if (rows == 0) return has_known_name && header->count <= MOST_BARE_HEADER_CELLS;
    /* A list of English words can hold "words" and "count" too. "Word list" is a title. */
    if (length && length == shared_length(first->text) && (header->count > 2 || !has_known_name))
        return false;
    if (is_spaced && !has_known_name) return false;
    if (!is_spaced && has_known_name && table->first == 1) return true;
    size_t alike = 0;
    row cells;
    for (size_t i = table->first; i < table->lines->count; i++) {
        split(table, i, &cells);
        alike += is_spaced ? cells.count == header->count : cells.count > larger(1, table->word_column);
    }
    return 2 * alike > rows && 3 * words_from(table, table->first).count >= rows;
}

bool table_with_header(const sample_lines *lines, size_t last_line, layout *out) {
    row cells;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++)
        for (size_t i = 0; i < smaller(lines->count, MAX_HEADINGS) && lines->items[i].number <= last_line;
             i++) {
            guess table = {lines, *delimiter, .first = i + 1, .has_header = true};
            split(&table, i, &cells);
            table.width = cells.count;
            table.word_column = column_named(&cells, WORD_NAMES);
            if (table.word_column == NO_COLUMN) table.word_column = column_named(&cells, OTHER_WORD_NAMES);
            if (table.word_column != NO_COLUMN && could_be_header(&cells) &&
                rows_agree_with_header(&table, &cells))
                return adopt(&table, out);
        }
    return false;
}

/* ---- Rows of a word and numbers ---- */

/* The column of the one cell that is not a number, in a row that has numbers. */
static size_t column_among_numbers(const guess *table, size_t index, row *cells) {
    size_t found = NO_COLUMN, numbers = 0;
    split(table, index, cells);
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
static size_t count_numbered_rows(guess *table) {
    size_t votes[MAX_CELLS] = {0};
    row cells;
    for (size_t i = 0; i < table->lines->count; i++) {
        if (table->lines->items[i].kind != TEXT_OTHER) continue;
        const size_t column = column_among_numbers(table, i, &cells);
        if (column == NO_COLUMN || classify_text(cells.cells[column]) != TEXT_WORD) continue;
        if (++votes[column] < votes[table->word_column]) continue;
        table->word_column = column;
        table->width = cells.count;
    }
    return votes[table->word_column];
}

/* Also finds the first such row. */
static bool numbered_rows_prevail(guess *table) {
    size_t numbered = 0, misfits = 0, bare = 0;
    row cells;
    for (size_t i = 0; i < table->lines->count; i++)
        if (column_among_numbers(table, i, &cells) == table->word_column)
            table->first = numbered++ ? table->first : i;
        else if (table->lines->items[i].kind != TEXT_OTHER)
            bare++;
        else
            misfits += numbered > 0 || i >= MAX_HEADINGS;
    /* "Top 100" and "catch 22" also turn up in lists of a word a line. */
    return misfits <= numbered &&
           (!is_one_of(table->delimiter, " :") || numbered >= bare + (table->first > 1) ||
            (numbered > 1 && 3 * numbered >= bare));
}

static bool is_title(const guess *table, size_t index, const word_traits *words) {
    const span entry = cell_at(table, index, table->word_column);
    return index + 1 < table->lines->count && table->lines->items[index].blank_follows &&
           (word_length(entry) == 0 || traits_differ_in_case(words, entry));
}

/* Whether a line above the first numbered row is an entry whose weight is missing or unreadable. */
static bool is_unweighted_entry(const guess *table, size_t index, const word_traits *words) {
    row cells;
    split(table, index, &cells);
    const span entry = row_cell(&cells, cells.count == 1 ? 0 : table->word_column);
    if (classify_text(entry) != TEXT_WORD || traits_differ_in_case(words, entry) ||
        cells.count > table->width)
        return false;
    for (const span *cell = cells.cells; cell < cells.cells + cells.count; cell++) {
        const bool could_be_name = classify_text(*cell) == TEXT_WORD && !span_is_named(*cell, PLACEHOLDERS);
        if (cell->data != entry.data &&
            (span_is_named(*cell, NUMBER_NAMES) || (could_be_name && word_length(entry) != words->length)))
            return false;
    }
    return !span_is_named(entry, WORD_NAMES) || (table->word_column == 0 && row_cell(&cells, 1).size > 0);
}

bool table_with_numbers(const sample_lines *lines, layout *out) {
    guess best;
    size_t best_rows = 0;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        guess table = {lines, *delimiter, .width = MAX_CELLS};
        const size_t rows = count_numbered_rows(&table);
        if (rows > best_rows) best = table;
        best_rows = larger(best_rows, rows);
    }
    if (best_rows == 0 || !numbered_rows_prevail(&best)) return false;
    const word_traits words = words_from(&best, best.first + (best.first + 1 < lines->count));
    const bool has_title = is_title(&best, best.first, &words);
    while (!has_title && best.first > 0 && is_unweighted_entry(&best, best.first - 1, &words))
        best.first--;
    best.has_header = !has_title && best.first > 0;
    best.first += has_title;
    return adopt(&best, out);
}

/* ---- A column that the user named. Only a title set apart and a plain header are passed over. ---- */

static bool is_plain_header(const guess *table, size_t index) {
    row cells;
    split(table, index, &cells);
    const bool named = span_is_named(row_cell(&cells, table->word_column), WORD_NAMES "|" OTHER_WORD_NAMES);
    const size_t label = column_named(&cells, NUMBER_NAMES "|" TEXT_NAMES);
    const int evidence =
        named + (label != NO_COLUMN && label != table->word_column) + (index == table->first);
    /* Between spaces, "TERM a type of word" is an entry and its definition. */
    return could_be_header(&cells) &&
           (table->delimiter == ' ' ? evidence == 3 && cells.count <= MOST_BARE_HEADER_CELLS : evidence >= 2);
}

bool table_with_column(const sample_lines *lines, size_t column, layout *out) {
    guess best;
    size_t best_words = 0;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        const guess table = {lines, *delimiter, column, .width = MAX_CELLS};
        /* A later delimiter must do clearly better, or any table with phrases would be split at spaces. */
        const size_t words = words_from(&table, 0).count;
        if (2 * words <= 3 * best_words) continue;
        best = table;
        best_words = words;
    }
    if (best_words == 0) return false;
    const word_traits words = words_from(&best, 1);
    best.first = is_title(&best, 0, &words);
    for (size_t i = 0; i < smaller(lines->count - 1, MAX_HEADINGS) && !best.has_header; i++) {
        best.has_header = is_plain_header(&best, i);
        if (best.has_header) best.first = i + 1;
    }
    return adopt(&best, out);
}
