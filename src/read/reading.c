#include "read/reading.h"

#include <stdio.h>

#include "read/number.h"

/* In order of precedence: the later ones also occur within cells. */
static const struct {
    char delimiter;
    const char *name;
} delimiters[DELIMITER_STYLES] = {{'\t', "tabs"}, {';', "semicolons"}, {',', "commas"},
                                  {'|', "bars"},  {':', "colons"},     {' ', "spaces"}};

reading reading_with(const head_lines *lines, size_t style) {
    return (reading){.lines = lines, .style = style, .width = MAX_CELLS, .header = NO_HEADER};
}

char reading_delimiter(const reading *table) {
    return delimiters[table->style].delimiter;
}

bool reading_is_spaced(const reading *table) {
    return reading_delimiter(table) == ' ';
}

void reading_split(const reading *table, size_t index, row *out) {
    span text = table->lines->items[index].text;
    row_take(&text, reading_delimiter(table), NO_COLUMN, out);
}

span reading_cell(const reading *table, size_t index, size_t column) {
    row cells;
    reading_split(table, index, &cells);
    return row_cell(&cells, column);
}

size_t row_find_named(const row *cells, const char *names) {
    for (size_t column = 0; column < cells->count; column++)
        if (span_is_named(cells->cells[column], names)) return column;
    return NO_COLUMN;
}

peers reading_words(const reading *table, size_t first) {
    peers words = {0};
    for (size_t i = first; i < table->lines->count; i++)
        peers_add(&words, reading_cell(table, i, table->word_column));
    return words;
}

static bool holds_weights(const reading *table, size_t column) {
    size_t numbers = 0, others = 0;
    double previous = 0;
    bool rising = true, running = true;
    for (size_t i = table->first; i < table->lines->count; i++) {
        const span cell = reading_cell(table, i, column);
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

static size_t find_weight_column(const reading *table) {
    row header = {.count = 0};
    if (table->header != NO_HEADER) reading_split(table, table->header, &header);
    const size_t named = row_find_named(&header, WEIGHT_NAMES);
    if (named != NO_COLUMN && named != table->word_column) return named;
    size_t width = 0;
    for (size_t i = table->first; i < table->lines->count; i++) {
        row cells;
        reading_split(table, i, &cells);
        width = larger(width, cells.count);
    }
    for (size_t column = 0; column < width; column++)
        if (column != table->word_column && !span_is_named(row_cell(&header, column), RANK_NAMES) &&
            holds_weights(table, column))
            return column;
    return NO_COLUMN;
}

bool reading_adopt(const reading *table, layout *out) {
    const head_lines *const lines = table->lines;
    const size_t weights = find_weight_column(table);
    out->kind = LAYOUT_TABLE;
    out->table = (table_shape){reading_delimiter(table), table->word_column, weights, table->width};
    out->first_line = table->first > 0 ? lines->items[table->first - 1].number + 1 : 0;
    out->digits = true;
    for (size_t i = table->first; i < lines->count && out->digits; i++)
        out->digits = classify_text(reading_cell(table, i, table->word_column)) != TEXT_WORD;

    for (size_t i = table->first; i < lines->count && !out->decimal_commas; i++)
        out->decimal_commas = number_has_decimal_comma(reading_cell(table, i, weights));

    char weight_text[48] = "no weights";
    if (weights != NO_COLUMN) snprintf(weight_text, sizeof weight_text, "weights in column %zu", weights + 1);
    snprintf(out->description, sizeof out->description, "a table with %s: words in column %zu, %s",
             delimiters[table->style].name, table->word_column + 1, weight_text);
    return true;
}
