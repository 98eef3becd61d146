/* Reading a table of words and their clues. A header names the two columns, and anything above it is a title.
 * Without a header, the word comes first and its clue second. Every other line must hold a clue, so that none
 * is lost in silence. */
#include "clues/clues.h"
#include "io/whole_text.h"
#include "read/cells.h"
#include "text/fields.h"

#define DELIMITERS "\t,;|:"

enum { MOST_TITLE_LINES = 8, MOST_CAPTIONS = 3 };

/* Where a header has several, the first of these counts. */
static const char *const clue_names[] = {"clue|clues|clue *|my clue|뜻풀이|단서", "hint|hints|question|힌트",
                                         "meaning*|definition*|description|explanation|뜻|의미|설명"};

typedef struct {
    char delimiter;
    size_t word_column, clue_column, columns;
    size_t line;
    byte_list clue;
    wl_clues *found;
    problem *why;
} clue_table;

static char first_delimiter(span line) {
    for (const char *c = line.data; c < span_end(line); c++)
        if (is_one_of(*c, DELIMITERS)) return *c;
    return ',';
}

static bool is_empty_row(span line) {
    return is_filler_line(bare_line(line));
}

static bool take_header(clue_table *self, char delimiter, const row *cells, bool needs_plain_name) {
    size_t word_column = column_named(cells, WORD_NAMES);
    if (word_column == NO_COLUMN && !needs_plain_name) word_column = column_named(cells, OTHER_WORD_NAMES);
    const size_t clue_column = column_best_named(cells, clue_names, COUNT_OF(clue_names));
    if (word_column == NO_COLUMN || clue_column == NO_COLUMN) return false;
    self->delimiter = delimiter;
    self->word_column = word_column;
    self->clue_column = clue_column;
    self->columns = cells->count;
    return true;
}

/* Leaves in `text` what is below the header, or all of it. A caption such as "Class,Year 3" looks like a word
 * and its clue, so below one only a column called "word" makes a header, and "term,hint" does not. */
static wl_status find_columns(clue_table *self, span *text) {
    span rest = *text;
    for (size_t line = 1, rows = 0, captions = 0;
         rest.size > 0 && rows <= MOST_TITLE_LINES && captions <= MOST_CAPTIONS; line++) {
        const span whole = span_take_line(&rest);
        if (is_empty_row(whole)) continue;
        row cells;
        span copy = whole;
        row_take(&copy, first_delimiter(whole), NO_COLUMN, &cells);
        if (take_header(self, first_delimiter(whole), &cells, captions > 0)) {
            *text = rest;
            break;
        }
        if (captions == 0 && row_cell(&cells, 2).size > 0 && column_named(&cells, WORD_NAMES) != NO_COLUMN)
            return problem_in_line(self->why, MESSAGE_no_clue_column, line, span_trim(whole));
        if (rows++ == 0) self->delimiter = first_delimiter(whole);
        captions += classify_text(row_cell(&cells, 0)) == TEXT_WORD && row_cell(&cells, 1).size > 0;
    }
    return WL_OK;
}

static wl_status append_cell(byte_list *out, span cell, bool is_quoted) {
    for (size_t i = 0; i < cell.size; i++) {
        TRY(bytes_append(out, cell.data + i, 1));
        if (is_quoted && cell.data[i] == '"') i++;
    }
    return WL_OK;
}

/* A spreadsheet puts no space after a delimiter, so in a last column "A bed, folded" is one typed clue. */
static bool goes_on_as_prose(const clue_table *self, span rest) {
    const bool is_last = self->clue_column + 1 == self->columns;
    return is_last && self->delimiter != '\t' && rest.size > 1 && rest.data[0] == self->delimiter &&
           rest.data[1] == ' ';
}

/* Removes a row from `rest`, and leaves its clue in `self->clue`. */
static wl_status take_cells(clue_table *self, span *rest, span *entry) {
    for (size_t column = 0;; column++) {
        bool is_quoted;
        span cell = cell_take(rest, self->delimiter, &is_quoted);
        if (column == self->clue_column && !is_quoted && goes_on_as_prose(self, *rest)) {
            *rest = span_after(*rest, span_line_size(*rest));
            cell = span_between(cell.data, rest->data);
        }
        if (column == self->word_column) *entry = span_unquote(span_trim(cell));
        if (column == self->clue_column) TRY(append_cell(&self->clue, cell, is_quoted));
        if (column >= self->columns && cell.size > 0 && self->delimiter != '\t')
            return problem_in_line(self->why, MESSAGE_extra_cell, self->line, cell);
        if (rest->size == 0 || is_line_break(rest->data[0])) break;
        *rest = span_after(*rest, 1);
    }
    span_take_line(rest);
    return WL_OK;
}

static wl_status take_row(clue_table *self, span *rest) {
    span after_line = *rest, entry = span_of("");
    const span line = span_take_line(&after_line);
    if (is_empty_row(line)) {
        *rest = after_line;
        return WL_OK;
    }
    TRY(bytes_set(&self->clue, span_of("")));
    TRY(take_cells(self, rest, &entry));
    const span clue = span_trim(bytes_span(&self->clue));
    if (clue.size == 0 || entry.size == 0)
        return problem_in_line(self->why, MESSAGE_no_clue, self->line, span_trim(line));
    const wl_status status = clues_add(self->found, entry, clue, self->line);
    if (status != WL_ERROR_WORD && status != WL_ERROR_WORD_LENGTH) return status;
    return problem_in_line(self->why, MESSAGE_clue_without_word, self->line, entry);
}

static wl_status check_repeats(wl_clues *found, problem *why) {
    clues_sort(found);
    for (size_t i = 1; i < found->own.count; i++) {
        const own_clue *const first = &found->own.items[i - 1], *const second = first + 1;
        if (strcmp(first->key, second->key) == 0 && strcmp(first->text, second->text) != 0)
            return problem_set(why, MESSAGE_second_clue, decimal(second->order).text,
                               quoted(span_of(second->word)).text, decimal(first->order).text);
    }
    return found->own.count > 0 ? WL_OK : problem_set(why, MESSAGE_no_clues);
}

static wl_status take_text(clue_table *self, span text) {
    const char *counted = text.data;
    span rest = text;
    TRY(find_columns(self, &rest));
    while (rest.size > 0) {
        self->line += count_lines(span_between(counted, rest.data));
        counted = rest.data;
        TRY(take_row(self, &rest));
    }
    return check_repeats(self->found, self->why);
}

wl_status wl_clues_read(wl_clues *clues, const void *data, size_t size) {
    if (!clues || (!data && size > 0)) return WL_ERROR_ARGUMENT;
    problem_clear(&clues->why);
    clue_table table = {.delimiter = ',', .clue_column = 1, .columns = 2, .line = 1, .why = &clues->why};
    TRY(wl_clues_new(&table.found));
    byte_list text = {0};
    const origin from = {.descriptor = -1, .memory = {data ? data : "", size}};
    wl_status status = whole_text_read(from, &text, &clues->why);
    if (status == WL_OK) status = take_text(&table, bytes_span(&text));
    for (size_t i = 0; status == WL_OK && i < table.found->own.count; i++)
        status = wl_clues_add(clues, table.found->own.items[i].word, table.found->own.items[i].text);
    free(text.items);
    free(table.clue.items);
    wl_clues_free(table.found);
    return status;
}

const wl_message *wl_clues_refusal(const wl_clues *clues) {
    return clues && clues->why.status != WL_ERROR_MEMORY ? problem_message(&clues->why) : NULL;
}
