#include "read/headings.h"

#include "text/number.h"

#define PLACEHOLDERS "na|nan|null|none|nil|inf|infinity|unknown|n/a|-|?"

typedef enum { LOWER_CASE, TITLE_CASE, UPPER_CASE, CASELESS, DIGITS, STYLES } word_style;

/* What the entries of the lower half have in common. */
typedef struct {
    size_t words, by_style[STYLES];
    size_t length; /* that all words of letters share, or 0 */
    size_t numbered_rows, cells;
} profile;

/* A line that may be a heading, and how its entry differs from the profile. */
typedef struct {
    const sample_line *line;
    span entry; /* or the first of several */
    row cells;  /* in a table */
    size_t filled, numbers, names;
    bool odd_case, odd_length, is_apart, opens_paragraph;
} candidate;

/* More headings may follow a title, but none follows a header. */
typedef enum { ENTRY, TITLE, HEADER } line_role;

static word_style style_of(span text, const word *parsed) {
    enum { FIRST_CASELESS_LEAD = 0xD7 }; /* Hebrew and the scripts after it */
    if (parsed->is_digits) return DIGITS;
    if (!parsed->has_capital)
        return (unsigned char)text.data[0] < FIRST_CASELESS_LEAD ? LOWER_CASE : CASELESS;
    word tail;
    const span rest = span_after(text, utf8_decode(text, &(int32_t){0}));
    return word_parse(rest, &tail) == WL_OK && !tail.has_capital ? TITLE_CASE : UPPER_CASE;
}

static bool stands_for_number(span cell) {
    return is_number(cell) || span_is_named(cell, PLACEHOLDERS);
}

bool could_be_header(const row *cells) {
    size_t names = 0;
    for (size_t column = 0; column < cells->count; column++) {
        if (stands_for_number(cells->cells[column])) return false;
        names += cells->cells[column].size > 0;
    }
    return names >= 2;
}

static void split(const sample_line *line, const layout *found, candidate *out) {
    span text = line->text;
    out->line = line;
    out->cells.count = out->filled = out->numbers = out->names = 0;
    if (found->kind != LAYOUT_TABLE) {
        out->entry = found->kind == LAYOUT_LINES ? line_entry(text)
                                                 : span_unquote(span_take_token(&text, WORD_SEPARATORS));
        return;
    }
    row_take(&text, found->delimiter, NO_COLUMN, &out->cells);
    /* A row that has lost its numbers may have lost its delimiters too. */
    const bool is_lone_cell = out->cells.count == 1 && found->width < MAX_CELLS;
    out->entry = row_cell(&out->cells, is_lone_cell ? 0 : found->word_column);
    for (size_t column = 0; column < out->cells.count; column++) {
        const span cell = out->cells.cells[column];
        const text_kind kind = classify_text(cell);
        if (kind != TEXT_EMPTY) out->filled++;
        if (kind == TEXT_WORD || (kind == TEXT_NEAR_WORD && is_ascii_letter(cell.data[0]))) out->names++;
        if (column != found->word_column && stands_for_number(cell)) out->numbers++;
    }
}

/* Whether the line is not of the layout at all. */
static bool is_misfit(const candidate *self, const layout *found) {
    const span text = self->line->text;
    if (found->kind == LAYOUT_TABLE)
        return found->delimiter == ' ' && self->cells.count > found->width &&
               self->filled > self->numbers + 1;
    return found->kind != LAYOUT_LINES &&
           (!is_row_of_words(text, 1) || (found->kind == LAYOUT_EQUAL_ROWS && !shared_length(text)));
}

static profile profile_of(const sample_lines *lines, const layout *found) {
    enum { ENOUGH_ROWS = 256 };
    profile body = {0};
    /* In a short file, a title and a header may reach into the lower half. */
    const size_t below = sample_body(lines) + 1;
    const size_t first = larger(lines->count / 2, below + 1 < lines->count ? below : 0);
    for (size_t i = first; i < lines->count; i += 1 + lines->count / ENOUGH_ROWS) {
        candidate each;
        word parsed;
        split(&lines->items[i], found, &each);
        if (entry_parse(each.entry, &parsed) != WL_OK || is_misfit(&each, found)) continue;
        body.cells += each.filled;
        if (each.numbers > 0) body.numbered_rows++;
        /* The first word of letters sets the length, and a stray number after it is ignored. */
        const bool only_digits_so_far = body.words == body.by_style[DIGITS];
        if (only_digits_so_far)
            body.length = parsed.length;
        else if (!parsed.is_digits && parsed.length != body.length)
            body.length = 0;
        body.words++;
        body.by_style[style_of(each.entry, &parsed)]++;
    }
    return body;
}

static bool names_columns(const candidate *self, const layout *table, bool lacks_numbers) {
    const size_t label = column_named(&self->cells, NUMBER_NAMES "|" TEXT_NAMES);
    const bool is_labelled = label != NO_COLUMN && label != table->word_column;
    const bool is_named = span_is_named(self->entry, WORD_NAMES "|" OTHER_WORD_NAMES);
    if (lacks_numbers) return is_named || is_labelled;
    /* Between spaces, "TERM a type of word" is an entry and its definition. */
    if (table->delimiter == ' ') return is_named && is_labelled && self->filled <= MOST_BARE_HEADER_CELLS;
    return is_labelled || (is_named && (self->opens_paragraph || span_is_named(self->entry, WORD_NAMES)));
}

static line_role role_in_table(const candidate *self, const layout *table, const profile *body) {
    const bool rows_have_several_cells = 2 * body->cells > 3 * body->words; /* over 1.5 on average */
    const bool most_rows_have_numbers = 2 * body->numbered_rows > body->words;
    const bool is_alone = self->filled == 1 && rows_have_several_cells;
    const bool lacks_numbers = self->numbers == 0 && most_rows_have_numbers;
    if (could_be_header(&self->cells)) {
        if (self->line->is_underlined || names_columns(self, table, lacks_numbers))
            return lacks_numbers ? TITLE : HEADER;
        /* Names in place of the numbers, unless the entry is as long as all the others. Where the user named
         * the column, rows may hold text too, and so each cell must be a name. */
        const bool has_names =
            table->width < MAX_CELLS ? self->names > 1 : self->names * body->words >= body->cells;
        if (lacks_numbers && has_names && (self->odd_length || !body->length)) return TITLE;
    }
    /* It takes two of these three signs, since an entry may be a name, or have lost its weight. */
    size_t signs = 0;
    if (self->odd_case || (is_alone && span_is_named(self->entry, WORD_NAMES))) signs++;
    if (self->is_apart) signs++;
    if (is_alone || lacks_numbers) signs++;
    return signs >= 2 ? TITLE : ENTRY;
}

/* Whether the entry is the only number above words of letters, or the only word of letters above numbers. */
static bool is_only_one_of_its_kind(const sample_lines *lines, const word *entry, const profile *body) {
    if (lines->count <= 2 || body->words == 0) return false;
    if (entry->is_digits) return body->by_style[DIGITS] == 0 && sample_count(lines, 0, TEXT_DIGITS) <= 1;
    return body->by_style[DIGITS] == body->words && sample_count(lines, 0, TEXT_WORD) <= 1;
}

/* A style is odd if fewer than half of the words have it. Lower case is how words are usually listed, so it
 * is odd only if none has it. */
static bool is_odd_style(word_style style, const profile *body) {
    if (style == LOWER_CASE) return body->words > 0 && body->by_style[LOWER_CASE] == 0;
    return 2 * body->by_style[style] < body->words;
}

static line_role role_of(const sample_lines *lines, size_t index, const layout *found, const profile *body) {
    const sample_line *const line = &lines->items[index];
    candidate self;
    word parsed;
    split(line, found, &self);
    if (is_misfit(&self, found) || (index == 0 && line->is_underlined && line->kind == TEXT_WORD))
        return TITLE;
    if (entry_parse(self.entry, &parsed) != WL_OK)
        return line->blank_follows || classify_text(self.entry) != TEXT_NEAR_WORD ? TITLE : ENTRY;
    if (is_only_one_of_its_kind(lines, &parsed, body)) return TITLE;
    self.odd_case = is_odd_style(style_of(self.entry, &parsed), body);
    self.odd_length = body->length && parsed.length != body->length;
    self.is_apart = index == 0 && line->blank_follows;
    self.opens_paragraph = index == 0 || line[-1].blank_follows;
    if (found->kind == LAYOUT_TABLE) return role_in_table(&self, found, body);
    if (found->kind == LAYOUT_LINES)
        return span_is_named(self.entry, WORD_NAMES) && (self.odd_case || self.odd_length) ? HEADER : ENTRY;
    const bool is_like_title = self.odd_case && !is_row_of_words(line->text, 3);
    if (found->kind == LAYOUT_SPLIT) return line->blank_follows || is_like_title ? TITLE : ENTRY;
    if (is_like_title && (self.is_apart || line->is_underlined)) return TITLE;
    return self.odd_length && (self.odd_case || !is_row_of_words(line->text, 2)) ? TITLE : ENTRY;
}

size_t headings_end(const sample_lines *lines, const layout *found) {
    const profile body = profile_of(lines, found);
    size_t first = 0;
    for (; first + 1 < lines->count; first++) {
        const line_role role = role_of(lines, first, found, &body);
        if (role == ENTRY) return first;
        if (role == HEADER) return first + 1;
    }
    return first;
}
