#include "read/pairs.h"

#include "read/cells.h"
#include "text/date.h"
#include "text/fields.h"
#include "text/number.h"

enum { MOST_TITLES = 8 };

static const char *const column_names[PAIR_COLUMNS] = {
    [PAIR_FROM] =
        "from|from *|from_*|source|begin*|start|start *|start_*|startword|first|first *|word1|word 1|시작*",
    [PAIR_TO] = "to|to *|to_*|target*|end|end *|end_*|endword|goal|second|second *|last|last *|"
                "word2|word 2|목표*|끝*",
    [PAIR_PAR] = "steps|par|단계*",
    [PAIR_DATE] = "date|day|날짜",
};

/* A space if it has no other. */
static char delimiter_of(span line) {
    for (const char *c = line.data; c < span_end(line); c++)
        if (is_one_of(*c, "\t,;|")) return *c;
    return ' ';
}

static size_t count_filled(const row *cells) {
    size_t count = 0;
    for (size_t i = 0; i < cells->count; i++)
        count += cells->cells[i].size > 0;
    return count;
}

static void split(span line, char delimiter, row *cells) {
    row_take(&line, delimiter, NO_COLUMN, cells);
}

/* A row with a number is a puzzle's, even if its words are "from" and "to". */
static bool names_both_ends(const row *cells) {
    for (size_t i = 0; i < cells->count; i++)
        if (is_number(cells->cells[i])) return false;
    return column_named(cells, column_names[PAIR_FROM]) != NO_COLUMN &&
           column_named(cells, column_names[PAIR_TO]) != NO_COLUMN;
}

bool resembles_pair_header(span line) {
    row cells;
    split(line, delimiter_of(line), &cells);
    return names_both_ends(&cells);
}

static bool is_header(const pair_reader *self, span line, const row *cells) {
    const bool has_more_columns = count_filled(cells) > 2;
    if (pair_row_is_header(pair_row_split(line)) &&
        (has_more_columns || (self->flags & PAIRS_SKIP_USUAL_HEADER)))
        return true;
    /* Between spaces, a title and a pair look alike, and so do a header and a sentence. */
    const bool is_spaced = delimiter_of(line) == ' ';
    if (self->is_below_top || (is_spaced && self->has_spaced_pair) || !names_both_ends(cells)) return false;
    return (has_more_columns && (!is_spaced || cells->count <= MOST_BARE_HEADER_CELLS)) ||
           (!has_more_columns && (self->flags & PAIRS_HAVE_HEADER));
}

static void take_header(pair_reader *self, char delimiter, const row *cells) {
    for (size_t i = 0; i < PAIR_COLUMNS; i++)
        self->columns[i] = column_named(cells, column_names[i]);
    const bool is_usual =
        count_filled(cells) == 2 && self->columns[PAIR_FROM] == 0 && self->columns[PAIR_TO] == 1;
    const bool is_whole = self->columns[PAIR_FROM] != NO_COLUMN && self->columns[PAIR_TO] != NO_COLUMN;
    self->delimiter = is_usual || !is_whole ? '\0' : delimiter;
    self->is_below_top = true;
}

/* Above a header, it would have been lost. */
static void note_possible_pair(pair_reader *self, span line, const row *cells) {
    const bool is_spaced = delimiter_of(line) == ' ';
    const pair_row fields = pair_row_split(line);
    const bool has_words = classify_text(fields.from) == TEXT_WORD && classify_text(fields.to) == TEXT_WORD;
    const bool is_declared_header = self->rows == 1 && (self->flags & PAIRS_HAVE_HEADER);
    if (has_words && is_spaced && !is_declared_header) self->has_spaced_pair |= fields.third.size == 0;
    const bool has_two_cells = !is_spaced && classify_text(row_cell(cells, 0)) == TEXT_WORD &&
                               classify_text(row_cell(cells, 1)) == TEXT_WORD;
    self->is_below_top |= has_two_cells || (has_words && fields.date.size > 0) || self->rows > MOST_TITLES;
}

/* A third word may show the line to be a ladder, or the first to be a label: "easy,cold,warm". Short numbers
 * are pars. */
static bool could_be_misread(pair_row fields) {
    enum { LONGEST_PAR = 2 };
    word to, third;
    size_t position;
    if (word_parse(fields.to, &to) != WL_OK || word_parse(fields.third, &third) != WL_OK) return false;
    if (to.is_digits != third.is_digits || (third.is_digits && third.length <= LONGEST_PAR)) return false;
    return third.length == to.length || key_step(to.key, third.key, &position);
}

static row_kind take_fields(span line, const row *cells, pair_row *out) {
    *out = pair_row_split(line);
    const bool has_own_cells = delimiter_of(line) != ' ' && span_equal(row_cell(cells, 0), out->from) &&
                               span_equal(row_cell(cells, 1), out->to);
    if (has_own_cells && row_cell(cells, 2).size > 0 && !pair_row_is_pair(*out))
        out->third = row_cell(cells, 2);
    return (pair_row_is_pair(*out) || (has_own_cells && out->to.size > 0)) && !could_be_misread(*out)
               ? ROW_PAIR
               : ROW_BAD;
}

static row_kind take_cells(const pair_reader *self, const row *cells, pair_row *out) {
    const span day = row_cell(cells, self->columns[PAIR_DATE]);
    *out = (pair_row){is_date(day) ? day : span_of(""), row_cell(cells, self->columns[PAIR_FROM]),
                      row_cell(cells, self->columns[PAIR_TO]), row_cell(cells, self->columns[PAIR_PAR])};
    return out->from.size > 0 && out->to.size > 0 ? ROW_PAIR : ROW_BAD;
}

static bool has_odd_quotes(span line) {
    bool is_odd = false;
    for (size_t i = 0; i < line.size; i++)
        is_odd ^= line.data[i] == '"';
    return is_odd;
}

/* Also the line that underlines a header. */
static bool is_empty_row(span line) {
    span rest = line;
    return is_filler_line(line) || span_take_token(&rest, "|,;:-=").size == 0;
}

row_kind pair_reader_take(pair_reader *self, span line, size_t number, pair_row *out) {
    if (self->open_cell_line) {
        if (has_odd_quotes(line)) self->open_cell_line = 0;
        return ROW_PASSED_OVER;
    }
    if (is_empty_row(line) || ++self->rows <= self->titles) return ROW_PASSED_OVER;
    row cells;
    const char delimiter = delimiter_of(line);
    split(line, delimiter, &cells);
    if (is_header(self, line, &cells)) {
        take_header(self, delimiter, &cells);
        return ROW_PASSED_OVER;
    }
    if (!self->is_below_top) note_possible_pair(self, line, &cells);
    if (self->rows == 1 && (self->flags & PAIRS_HAVE_HEADER)) return ROW_PASSED_OVER;
    const bool is_under_header = self->delimiter == delimiter && (delimiter != ' ' || cells.count > 2);
    const row_kind kind = is_under_header ? take_cells(self, &cells, out) : take_fields(line, &cells, out);
    if (kind == ROW_PAIR && cells.is_open && cells.count > 2 && has_odd_quotes(line))
        self->open_cell_line = number;
    return kind;
}

pair_reader pair_reader_for(span start, unsigned flags) {
    pair_reader trial = {.flags = flags};
    while (start.size > 0 && !trial.is_below_top) {
        const span line = span_take_line(&start);
        row cells;
        pair_row unused;
        split(line, delimiter_of(line), &cells);
        const bool may_have_titles = !(delimiter_of(line) == ' ' && trial.has_spaced_pair);
        if (!is_empty_row(line) && is_header(&trial, line, &cells))
            return (pair_reader){.flags = flags, .titles = may_have_titles ? trial.rows : 0};
        pair_reader_take(&trial, line, 1, &unused);
    }
    return (pair_reader){.flags = flags};
}
