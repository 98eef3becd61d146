#include "read/table.h"

#include "read/headings.h"
#include "text/number.h"

#define DELIMITERS "\t;,|: " /* in order of precedence: the later ones also occur within cells */

/* A guess at a table, whose rows start at the index `first`. */
typedef struct {
    const sample_lines *lines;
    char delimiter;
    size_t word_column, width, first;
    bool has_header;
} guess;

static span split(const guess *table, size_t index, size_t column, row *out) {
    span text = table->lines->items[index].text;
    row_take(&text, table->delimiter, NO_COLUMN, out);
    return row_cell(out, column);
}

static size_t count_entries(const guess *table, bool digits_too) {
    size_t count = 0;
    for (size_t i = table->first; i < table->lines->count; i++) {
        row cells;
        const text_kind kind = classify_text(split(table, i, table->word_column, &cells));
        count += kind == TEXT_WORD || (digits_too && kind == TEXT_DIGITS);
    }
    return count;
}

/* ---- A header that names the column of words ---- */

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
        split(table, i, 0, &cells);
        alike += is_spaced ? cells.count == header->count : cells.count > larger(1, table->word_column);
    }
    return 2 * alike > rows && 3 * count_entries(table, true) >= rows;
}

/* Where the user has named the column, a name of words alone may be an entry. */
static bool find_header(guess *table, size_t before_line) {
    for (size_t i = 0; i < smaller(table->lines->count, MAX_HEADINGS); i++) {
        row cells;
        split(table, i, 0, &cells);
        size_t column = column_named(&cells, WORD_NAMES);
        if (column == NO_COLUMN) column = column_named(&cells, OTHER_WORD_NAMES);
        const guess headed = {table->lines, table->delimiter, column, cells.count, i + 1, true};
        if (column == NO_COLUMN || table->lines->items[i].number >= before_line || !could_be_header(&cells) ||
            !rows_agree_with_header(&headed, &cells))
            continue;
        if (table->word_column != NO_COLUMN && column_named(&cells, NUMBER_NAMES "|" TEXT_NAMES) == NO_COLUMN)
            continue;
        *table = headed;
        return true;
    }
    return false;
}

/* ---- Rows of a word and numbers ---- */

/* The column of the one cell that is not a number, in a row that has numbers. */
static size_t column_among_numbers(const row *cells) {
    size_t found = NO_COLUMN, numbers = 0;
    for (size_t column = 0; column < cells->count; column++)
        if (is_number(cells->cells[column]))
            numbers++;
        else if (cells->cells[column].size > 0 && found != NO_COLUMN)
            return NO_COLUMN;
        else if (cells->cells[column].size > 0)
            found = column;
    return numbers > 0 ? found : NO_COLUMN;
}

/* Chooses the column, and says whether most rows have only numbers beside it. */
static bool find_numbered_rows(guess *table) {
    size_t votes[MAX_CELLS] = {0}, rows = 0;
    size_t bare = 0, titles = 0, misfits = 0; /* the other lines: a word alone, a heading, or neither */
    for (size_t i = table->first; i < table->lines->count; i++) {
        row cells;
        split(table, i, 0, &cells);
        const size_t column = column_among_numbers(&cells);
        if (column != NO_COLUMN) {
            votes[column]++;
            if (votes[column] > rows && classify_text(cells.cells[column]) == TEXT_WORD) {
                table->word_column = column;
                table->width = cells.count;
            }
        } else if (table->lines->items[i].kind != TEXT_OTHER) {
            bare++;
        } else if (rows == 0 && i < MAX_HEADINGS) {
            titles++;
        } else {
            misfits++;
        }
        if (table->word_column != NO_COLUMN) rows = votes[table->word_column];
    }
    if (rows == 0 || misfits > rows) return false;
    /* "Top 100" and "catch 22" also turn up in lists of a word a line. */
    if (!is_one_of(table->delimiter, " :")) return true;
    if (rows > 1) return 3 * rows >= bare;
    return misfits + bare == 0 && titles <= 1;
}

/* ---- Weights ---- */

static bool holds_weights(const guess *table, size_t column) {
    size_t numbers = 0, others = 0;
    double previous = 0, value;
    bool rising = true, running = true;
    for (size_t i = table->first; i < table->lines->count; i++) {
        row cells;
        const span cell = split(table, i, column, &cells);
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

static void find_weights(const guess *table, layout *out) {
    row header = {.count = 0}, cells;
    if (table->first > 0) split(table, table->first - 1, 0, &header);
    if (!could_be_header(&header)) header.count = 0;
    header.cells[smaller(table->word_column, MAX_CELLS - 1)] = span_of("");
    size_t weights = column_named(&header, WEIGHT_NAMES), width = 0;
    for (size_t i = table->first; i < table->lines->count; i++) {
        split(table, i, 0, &cells);
        width = larger(width, cells.count);
    }
    for (size_t column = 0; column < width && weights == NO_COLUMN; column++)
        if (column != table->word_column && !span_is_named(row_cell(&header, column), NUMBER_NAMES) &&
            holds_weights(table, column))
            weights = column;
    out->weight_column = weights == NO_COLUMN ? column_named(&header, RANK_NAMES) : weights;
    out->has_ranks = out->weight_column != weights;
}

/* Returns true, so that a rule can end with it. */
static bool adopt(guess table, layout *out) {
    *out = (layout){LAYOUT_TABLE, .delimiter = table.delimiter, .word_column = table.word_column,
                    .width = table.width};
    if (!table.has_header) table.first = headings_end(table.lines, out);
    if (table.first > 0) {
        const sample_line *const above = &table.lines->items[table.first - 1];
        const span header = span_clip(span_trim(above->text), sizeof out->header - 1);
        out->first_line = above->number + count_lines(above->text) + 1;
        memcpy(out->header, header.data, header.size);
    }
    out->digits = count_entries(&table, false) == 0;
    find_weights(&table, out);
    return true;
}

void table_describe(const layout *table, problem *out) {
    static const char *const names[] = {"tabs", "semicolons", "commas", "bars", "colons", "spaces"};
    const char *const delimiter = names[strcspn(DELIMITERS, (char[]){table->delimiter, '\0'})];
    const argument_text words = decimal(table->word_column + 1);
    if (table->weight_column == NO_COLUMN)
        problem_set(out, MESSAGE_table_layout, delimiter, words.text);
    else
        problem_set(out, table->has_ranks ? MESSAGE_ranked_layout : MESSAGE_weighted_layout, delimiter,
                    words.text, decimal(table->weight_column + 1).text);
}

bool table_with_header(const sample_lines *lines, size_t before_line, layout *out) {
    /* Above a collection, "entry: 'main.js'" is code. */
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        guess table = {lines, *delimiter, .word_column = NO_COLUMN};
        if ((*delimiter != ':' || before_line == SIZE_MAX) && find_header(&table, before_line))
            return adopt(table, out);
    }
    return false;
}

/* Without a header. `column` may be NO_COLUMN. */
static bool adopt_best_delimiter(const sample_lines *lines, size_t column, layout *out) {
    guess best;
    size_t best_words = 0;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        guess table = {lines, *delimiter, column, MAX_CELLS, sample_body(lines), false};
        const size_t words =
            column != NO_COLUMN || find_numbered_rows(&table) ? count_entries(&table, true) : 0;
        /* A later delimiter must do clearly better, or any table with phrases would be split at spaces. */
        if (2 * words <= 3 * best_words) continue;
        best = table;
        best_words = words;
    }
    if (best_words > 0 && column != NO_COLUMN && find_header(&best, SIZE_MAX)) {
        best.word_column = column;
        best.width = MAX_CELLS;
    }
    return best_words > 0 && adopt(best, out);
}

bool table_recognize(const sample_lines *lines, layout *out) {
    return table_with_header(lines, SIZE_MAX, out) || adopt_best_delimiter(lines, NO_COLUMN, out);
}

bool table_with_column(const sample_lines *lines, size_t column, layout *out) {
    return adopt_best_delimiter(lines, column, out);
}
