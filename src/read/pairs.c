#include "read/pairs.h"

#include "read/cells.h"
#include "text/date.h"
#include "text/fields.h"
#include "text/number.h"

enum { MOST_TITLES = 8, NAME_RANKS = 3 };

/* The likeliest first, so that "From" wins over "First name", and "Start word" over "Start date". */
static const char *const column_names[PAIR_COLUMNS][NAME_RANKS] = {
    [PAIR_FROM] = {"from|from word|start word|start_word|startword|begin*|first word|시작 단어|시작단어",
                   "start|word1|word 1|시작|출발*",
                   "from *|from_*|source|start *|start_*|first|first *|시작*"},
    [PAIR_TO] = {"to|to word|end word|end_word|endword|target*|last word|목표*|끝 단어|끝단어",
                 "end|goal|finish|stop|word2|word 2|끝|도착*",
                 "to *|to_*|end *|end_*|second|second *|last|last *|끝*"},
    [PAIR_PAR] = {"par", "steps", "단계*"},
    [PAIR_DATE] = {"date", "day", "날짜"},
};

static size_t column_for(const row *cells, size_t part) {
    return column_best_named(cells, column_names[part], NAME_RANKS);
}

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
    return column_for(cells, PAIR_FROM) != NO_COLUMN && column_for(cells, PAIR_TO) != NO_COLUMN;
}

/* As "1/2/2030,start,stop" does, which is that day's pair. At the top, "2030 puzzles,from,to" is a header. */
static bool starts_with_day(const row *cells, bool is_below_top) {
    for (const span *cell = cells->cells; cell < cells->cells + cells->count; cell++)
        if (cell->size > 0) return is_digit(cell->data[0]) && (is_below_top || is_digit(span_end(*cell)[-1]));
    return false;
}

bool resembles_pair_header(span line) {
    row cells;
    split(line, delimiter_of(line), &cells);
    return names_both_ends(&cells) && !starts_with_day(&cells, false);
}

/* As "Club pairs" and "Teacher,Kim" do. A pair mostly has one length, and else is in small letters. */
static bool looks_like_title(span first, span second) {
    word a, b;
    if (word_parse(first, &a) != WL_OK || word_parse(second, &b) != WL_OK) return true;
    return a.length != b.length && !(first.data[0] >= 'a' && first.data[0] <= 'z');
}

static bool is_header(const pair_reader *self, span line, const row *cells, pair_row fields) {
    if (starts_with_day(cells, self->is_below_top)) return false;
    const char delimiter = delimiter_of(line);
    const bool is_spaced = delimiter == ' ';
    const bool is_table = count_filled(cells) > 2 || (!is_spaced && line.data[0] == delimiter);
    if (pair_row_is_header(fields) && (count_filled(cells) > 2 || (self->flags & PAIRS_SKIP_USUAL_HEADER)))
        return true;
    if (!names_both_ends(cells)) return false;
    /* Further down, "first,last,easy" is a pair, but "no,from,to" heads another table. */
    if (self->is_below_top) return is_table && !is_spaced && column_for(cells, PAIR_FROM) > 0;
    /* Between spaces, a header and a sentence look alike. */
    return is_table ? !is_spaced || cells->count <= MOST_BARE_HEADER_CELLS : self->flags & PAIRS_HAVE_HEADER;
}

/* False if it heads two tables side by side, of which only the first will be read. */
static bool take_header(pair_reader *self, char delimiter, const row *cells) {
    for (size_t i = 0; i < PAIR_COLUMNS; i++)
        self->columns[i] = column_for(cells, i);
    const size_t from = self->columns[PAIR_FROM], to = self->columns[PAIR_TO];
    const bool is_usual = count_filled(cells) == 2 && from == 0 && to == 1;
    self->delimiter = delimiter;
    if (is_usual || from == NO_COLUMN || to == NO_COLUMN) self->delimiter = '\0';
    self->is_below_top = self->has_header = true;
    for (size_t column = 0; from != NO_COLUMN && column < cells->count; column++)
        if (column != from && span_equal(cells->cells[column], cells->cells[from])) return false;
    return true;
}

/* What could be a pair is never taken for a title, which would lose it. */
static bool may_be_title(const pair_reader *self, span line, pair_row fields) {
    const bool is_sentence =
        delimiter_of(line) == ' ' &&
        (!pair_row_is_pair(fields) || (span_is_capitalised(fields.to) && fields.third.size == 0));
    const bool is_declared =
        self->rows == 1 && (self->flags & PAIRS_HAVE_HEADER) && !resembles_pair_header(line);
    return self->rows <= MOST_TITLES &&
           (is_sentence || is_declared || looks_like_title(fields.from, fields.to));
}

static bool is_ladder(span second, span third) {
    word a, b;
    size_t position;
    return word_parse(second, &a) == WL_OK && word_parse(third, &b) == WL_OK &&
           key_step(a.key, b.key, &position);
}

/* Short numbers are pars. */
static bool could_be_pair(span first, span second) {
    enum { LONGEST_PAR = 2 };
    word a, b;
    if (word_parse(first, &a) != WL_OK || word_parse(second, &b) != WL_OK) return false;
    if (a.is_digits != b.is_digits || (b.is_digits && b.length <= LONGEST_PAR)) return false;
    return a.length == b.length || is_ladder(first, second);
}

/* Further words may show the line to be a ladder, or its first cells to be labels: "easy,cold,warm". */
static bool has_other_pair(const row *cells) {
    for (size_t i = 2; i < cells->count; i++)
        if (could_be_pair(cells->cells[i - 1], cells->cells[i])) return true;
    return false;
}

/* `out` has the line's fields already. */
static row_kind take_fields(const pair_reader *self, span line, const row *cells, pair_row *out) {
    const bool has_own_cells = delimiter_of(line) != ' ' && span_equal(row_cell(cells, 0), out->from) &&
                               span_equal(row_cell(cells, 1), out->to);
    if (pair_row_is_pair(*out)) return could_be_pair(out->to, out->third) ? ROW_BAD : ROW_PAIR;
    if (!has_own_cells || is_ladder(out->to, row_cell(cells, 2))) return ROW_BAD;
    if (!self->has_header && (looks_like_title(out->from, out->to) || has_other_pair(cells))) return ROW_BAD;
    out->third = row_cell(cells, 2);
    return ROW_PAIR;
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

/* Also a comment, and the line that underlines a header. A header may call its first column "#". */
static bool is_empty_row(span line) {
    span rest = line;
    if (span_starts(line, "sep=")) return true; /* Excel's note of the delimiter */
    if (span_starts(line, "#,") || span_starts(line, "#;")) return !resembles_pair_header(line);
    return is_filler_line(line) || span_take_token(&rest, "|,;:-=").size == 0;
}

/* Two words, as in "Cold;Warm", perhaps after a date. Below the top, no other rule applies to that. */
static bool is_bare_pair(span line, const pair_row *fields) {
    if (fields->to.size == 0 || fields->third.size > 0) return false;
    if (span_has_ascii_punctuation(fields->from) || span_has_ascii_punctuation(fields->to)) return false;
    return !is_one_of(line.data[0], "\t,;") && !pair_row_is_header(*fields);
}

row_kind pair_reader_take(pair_reader *self, span line, size_t number, pair_row *out) {
    *out = pair_row_split(line);
    if (pair_reader_is_plain(self) && is_bare_pair(line, out)) return ROW_PAIR;
    if (self->open_cell_line) {
        if (has_odd_quotes(line)) self->open_cell_line = 0;
        return ROW_PASSED_OVER;
    }
    if (is_empty_row(line) || ++self->rows <= self->titles) return ROW_PASSED_OVER;
    row cells;
    const char delimiter = delimiter_of(line);
    split(line, delimiter, &cells);
    if (is_header(self, line, &cells, *out))
        return take_header(self, delimiter, &cells) ? ROW_PASSED_OVER : ROW_BAD;
    if (!self->is_below_top) self->is_below_top = !may_be_title(self, line, *out);
    if (self->rows == 1 && (self->flags & PAIRS_HAVE_HEADER)) return ROW_PASSED_OVER;
    const bool is_under_header = self->delimiter == delimiter && (delimiter != ' ' || cells.count > 2);
    const row_kind kind =
        is_under_header ? take_cells(self, &cells, out) : take_fields(self, line, &cells, out);
    if (kind == ROW_BAD && is_under_header && count_filled(&cells) == 1 && row_cell(&cells, 0).size > 0 &&
        self->columns[PAIR_FROM] > 0 && self->columns[PAIR_TO] > 0)
        return ROW_PASSED_OVER; /* a caption, or a row that has only its number */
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
        if (!is_empty_row(line) && is_header(&trial, line, &cells, pair_row_split(line)))
            return (pair_reader){.flags = flags, .titles = trial.rows};
        pair_reader_take(&trial, line, 1, &unused);
    }
    return (pair_reader){.flags = flags};
}
