#include "read/lines.h"

#include <math.h>

#include "read/cells.h"
#include "text/number.h"

/* Deals with blank lines, comments and headings, and says whether anything is left to read. */
static bool has_entries(line_reader *self, span line, size_t number) {
    if (is_bare_line(line) && number >= self->layout.first_line) return true;
    const span text = span_trim(line);
    if (bare_line(text).size == 0) return false;
    const bool comment = is_comment(text) || (self->layout.kind == LAYOUT_GRAPHBASE && text.data[0] == '*');
    if (!comment && number >= self->layout.first_line) return true;
    sink_note(self->entries, comment ? WL_NOTE_COMMENT : WL_NOTE_HEADING, number, text);
    return false;
}

static wl_status take_tokens(line_reader *self, span line, size_t number) {
    if (self->layout.kind == LAYOUT_EQUAL_ROWS && !shared_length(line)) {
        sink_note(self->entries, WL_NOTE_NOT_A_WORD, number, span_trim(line));
        return WL_OK;
    }
    for (span token; (token = span_take_token(&line, WORD_SEPARATORS)).size > 0;)
        TRY(sink_offer(self->entries, span_unquote(token), 0, number));
    return WL_OK;
}

/* The stem ends at its flags, at a tab, or at a field such as " po:noun". A line that starts with a tab is a
 * comment, and is given back whole. */
static span hunspell_stem(span line) {
    size_t size = 0;
    while (size < line.size && !is_one_of(line.data[size], "/\t") &&
           !(line.data[size] == ' ' && size + 3 < line.size && line.data[size + 3] == ':'))
        size++;
    return size > 0 ? span_trim((span){line.data, size}) : line;
}

static wl_status take_line(line_reader *self, span line, size_t number) {
    TRY(window_check(self->input, line, number));
    if (!has_entries(self, line, number)) return WL_OK;
    if (self->layout.kind == LAYOUT_SPLIT || self->layout.kind == LAYOUT_EQUAL_ROWS)
        return take_tokens(self, line, number);
    span text = self->layout.kind == LAYOUT_HUNSPELL ? hunspell_stem(line) : line_entry(line);
    double weight = 0;
    if (self->layout.kind == LAYOUT_GRAPHBASE && !graphbase_entry(span_trim(line), &text, &weight))
        text = span_trim(line);
    return sink_offer(self->entries, text, weight, number);
}

wl_status lines_take_scanned(line_reader *self, const scanned_block *block, size_t *number) {
    entry_sink *const entries = self->entries;
    const int64_t balance_before = entries->case_balance;
    for (const scanned_line *kept = block->kept; kept < block->kept + block->found.kept; kept++) {
        const span line = {block->text + kept->start, kept->size};
        const size_t here = *number + kept->line;
        TRY(word_parse(line, &entries->parsed) == WL_OK ? sink_accept(entries, line, 0, here)
                                                        : take_line(self, line, here));
    }
    entries->case_balance = balance_before + block->case_balance;
    *number += block->found.lines;
    return WL_OK;
}

/* The fast path for a word a line. `lines` ends with a line end. */
static wl_status take_scanned(line_reader *self, span lines, size_t *number) {
    if (!self->scanned) self->scanned = allocate(SCAN_CAPACITY, sizeof *self->scanned);
    if (!self->scanned) return WL_ERROR_MEMORY;
    const scanned_block block =
        scan_block(lines, self->entries->min_length, self->entries->max_length, self->scanned);
    return lines_take_scanned(self, &block, number);
}

static wl_status take_lines(line_reader *self, span *rest, size_t *number) {
    for (; rest->size > 0; ++*number) {
        /* Until a word is seen nothing may be dropped, or "no words" would depend on the length. */
        if (self->layout.kind == LAYOUT_LINES && self->entries->words_seen > 0 &&
            is_line_break(rest->data[rest->size - 1])) {
            const span lines = *rest;
            *rest = span_after(lines, lines.size);
            return take_scanned(self, lines, number);
        }
        TRY(take_line(self, span_take_line(rest), *number));
    }
    return WL_OK;
}

/* Between spaces, "hot dog 50" is a phrase and not the word "hot". */
static bool is_phrase(const layout *shape, const row *cells) {
    if (shape->delimiter != ' ' || cells->count <= shape->width) return false;
    for (size_t column = 0; column < cells->count; column++)
        if (column != shape->word_column && !is_number(cells->cells[column])) return true;
    return false;
}

static bool repeats_header(const layout *shape, span line) {
    return span_equal(span_clip(span_trim(line), sizeof shape->header - 1), span_of(shape->header));
}

static bool is_total(line_reader *self, span text, span weight) {
    double value;
    if (!number_parse_among(weight, self->entries->grouping_points, &value)) return false;
    const bool adds_up = self->entries->words_seen > 1 && fabs(value - self->weight_total) <= 1e-6 * value;
    self->weight_total += value;
    return adds_up && span_is_named(text, "total|totals|sum|summe|итого|Итого|합계");
}

static wl_status take_row(line_reader *self, const row *cells, span line, size_t number) {
    const layout *const shape = &self->layout;
    /* A row that has lost its numbers may have lost its delimiters too. */
    const bool alone = cells->count == 1 && shape->width < MAX_CELLS;
    const span text = row_cell(cells, alone ? 0 : shape->word_column);
    const span weight = row_cell(cells, alone ? NO_COLUMN : shape->weight_column);
    const bool is_heading = repeats_header(shape, line) || is_total(self, text, weight);
    if (!is_heading && text.size > 0 && !is_phrase(shape, cells))
        return sink_offer_weighted(self->entries, text, weight, number);
    sink_note(self->entries, is_heading ? WL_NOTE_HEADING : WL_NOTE_NOT_A_WORD, number, span_trim(line));
    return WL_OK;
}

/* Stops before a row whose quoted cell goes on past the window. */
static wl_status take_rows(line_reader *self, span *rest, size_t *number) {
    for (row cells; rest->size > 0;) {
        span after = *rest;
        const span line = span_take_line(&after);
        TRY(window_check(self->input, line, *number));
        if (has_entries(self, line, *number)) {
            after = *rest;
            row_take(&after, self->layout.delimiter, self->layout.word_column, &cells);
            if (cells.is_open && !self->input->is_last) break;
            TRY(window_check(self->input, span_between(span_end(line), after.data), *number));
            TRY(take_row(self, &cells, line, *number));
        }
        *number += count_lines(span_between(span_end(line), after.data));
        *rest = after;
    }
    return WL_OK;
}

/* "1.234" may be a fraction, or 1234 with its digits grouped. "0.234" can only be a fraction. */
static bool has_doubtful_point(span number) {
    const size_t group = strlen(".234");
    return number.size > group && number.data[number.size - group] == '.' && number.data[0] != '0';
}

/* Where semicolons part the cells, the decimal sign is mostly a comma. So a point is doubted aloud, unless
 * another weight shows that it marks fractions. */
static void note_doubtful_point(const line_reader *self) {
    const layout *const shape = &self->layout;
    span example = {0}, rest = window_lines(self->input);
    const char *const start = rest.data;
    while (rest.size > 0) {
        row cells;
        row_take(&rest, shape->delimiter, shape->word_column, &cells);
        const span weight = row_cell(&cells, shape->weight_column);
        if (!is_number(weight) || !memchr(weight.data, '.', weight.size)) continue;
        if (!has_doubtful_point(weight)) return;
        if (example.size == 0) example = weight;
    }
    if (example.size > 0)
        sink_note(self->entries, WL_NOTE_DOUBTFUL_POINT,
                  self->input->line + count_lines(span_between(start, example.data)), example);
}

wl_status lines_settle_points(line_reader *self) {
    const layout *const shape = &self->layout;
    bool *const settled = &self->entries->grouping_points;
    bool is_in_doubt = false;
    for (span rest = window_lines(self->input); rest.size > 0 && !*settled;) {
        row cells;
        row_take(&rest, shape->delimiter, shape->word_column, &cells);
        const span weight = row_cell(&cells, shape->weight_column);
        *settled = number_shows_grouping_points(weight);
        is_in_doubt |= has_doubtful_point(weight);
        const bool needs_more_rows = rest.size == 0 && is_in_doubt && !*settled;
        if (!needs_more_rows || self->input->is_last) continue;
        TRY(window_widen(self->input, true));
        rest = self->input->text;
    }
    if (is_in_doubt && !*settled && shape->delimiter == ';') note_doubtful_point(self);
    return WL_OK;
}

/* A line longer than the window cannot be a word. */
static wl_status skip_long_line(line_reader *self) {
    window *const input = self->input;
    for (bool is_first = true, has_ended = false; !has_ended; is_first = false) {
        span rest = window_sample(input);
        const span piece = span_take_line(&rest);
        TRY(window_check(input, piece, input->line));
        if (is_first && has_entries(self, piece, input->line))
            sink_note(self->entries, WL_NOTE_TOO_LONG, input->line, piece);
        has_ended = rest.data > span_end(piece) || input->is_last;
        TRY(window_advance(input, (size_t)(rest.data - piece.data), has_ended));
    }
    return WL_OK;
}

wl_status lines_read_block(line_reader *self) {
    window *const input = self->input;
    const layout_kind kind = self->layout.kind;
    const bool has_rows = kind == LAYOUT_TABLE || kind == LAYOUT_SPLIT || kind == LAYOUT_EQUAL_ROWS;
    span rest = window_lines(input);
    if (rest.size == 0 && !has_rows) return skip_long_line(self);
    size_t number = input->line;
    TRY(kind == LAYOUT_TABLE ? take_rows(self, &rest, &number) : take_lines(self, &rest, &number));
    const size_t size = (size_t)(rest.data - input->text.data);
    return size > 0 ? window_advance(input, size, number - input->line) : window_widen(input, false);
}
