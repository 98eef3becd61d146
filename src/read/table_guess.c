#include "read/table_guess.h"

#include <stdio.h>

#include "text/number.h"

/* In order of precedence: the later ones also occur within cells. */
static const struct {
    char delimiter;
    const char *name;
} delimiters[DELIMITER_STYLES] = {{'\t', "tabs"}, {';', "semicolons"}, {',', "commas"},
                                  {'|', "bars"},  {':', "colons"},     {' ', "spaces"}};

table_guess guess_with_delimiter(const sample_lines *lines, size_t style) {
    return (table_guess){.lines = lines, .style = style, .width = MAX_CELLS, .header = NO_HEADER};
}

char guess_delimiter(const table_guess *table) {
    return delimiters[table->style].delimiter;
}

bool guess_is_spaced(const table_guess *table) {
    return guess_delimiter(table) == ' ';
}

void guess_split(const table_guess *table, size_t index, row *out) {
    span text = table->lines->items[index].text;
    row_take(&text, guess_delimiter(table), NO_COLUMN, out);
}

span guess_cell(const table_guess *table, size_t index, size_t column) {
    row cells;
    guess_split(table, index, &cells);
    return row_cell(&cells, column);
}

size_t row_find_named(const row *cells, const char *names) {
    for (size_t column = 0; column < cells->count; column++)
        if (span_is_named(cells->cells[column], names)) return column;
    return NO_COLUMN;
}

word_traits guess_words(const table_guess *table, size_t first) {
    word_traits words = {0};
    for (size_t i = first; i < table->lines->count; i++)
        traits_add(&words, guess_cell(table, i, table->word_column));
    return words;
}

static bool holds_weights(const table_guess *table, size_t column) {
    size_t numbers = 0, others = 0;
    double previous = 0;
    bool rising = true, running = true;
    for (size_t i = table->first; i < table->lines->count; i++) {
        const span cell = guess_cell(table, i, column);
        double value;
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

static size_t find_weight_column(const table_guess *table) {
    row header = {.count = 0};
    if (table->header != NO_HEADER) guess_split(table, table->header, &header);
    const size_t named = row_find_named(&header, WEIGHT_NAMES);
    if (named != NO_COLUMN && named != table->word_column) return named;
    size_t width = 0;
    for (size_t i = table->first; i < table->lines->count; i++) {
        row cells;
        guess_split(table, i, &cells);
        width = larger(width, cells.count);
    }
    for (size_t column = 0; column < width; column++)
        if (column != table->word_column && !span_is_named(row_cell(&header, column), RANK_NAMES) &&
            holds_weights(table, column))
            return column;
    return NO_COLUMN;
}

bool guess_adopt(const table_guess *table, layout *out) {
    const sample_lines *const lines = table->lines;
    const size_t weights = find_weight_column(table);
    out->kind = LAYOUT_TABLE;
    out->table = (table_shape){guess_delimiter(table), table->word_column, weights, table->width};
    out->first_line = table->first > 0 ? lines->items[table->first - 1].number + 1 : 0;
    out->digits = true;
    for (size_t i = table->first; i < lines->count && out->digits; i++)
        out->digits = classify_text(guess_cell(table, i, table->word_column)) != TEXT_WORD;

    for (size_t i = table->first; i < lines->count && !out->decimal_commas; i++)
        out->decimal_commas = number_has_decimal_comma(guess_cell(table, i, weights));

    char weight_text[48] = "no weights";
    if (weights != NO_COLUMN) snprintf(weight_text, sizeof weight_text, "weights in column %zu", weights + 1);
    snprintf(out->description, sizeof out->description, "a table with %s: words in column %zu, %s",
             delimiters[table->style].name, table->word_column + 1, weight_text);
    return true;
}
