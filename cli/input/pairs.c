#include "input/pairs.h"

#include "text/fields.h"

enum { MOST_PAIRS = 1 << 20, TEXT_SIZE = 32 << 20, IDLE_MILLISECONDS = 5 };

pair_chunk pairs_open(const char *path) {
    return (pair_chunk){.input = input_open(path),
                        .ends = must_have(allocate_spacious((2 * MOST_PAIRS + 1) * sizeof(char *))),
                        .text = must_have(allocate_spacious(TEXT_SIZE + 2 * WL_WORD_SIZE))};
}

void pairs_close(pair_chunk *self) {
    input_close(self->input);
    free(self->ends);
    free(self->text);
}

static size_t small_letters(span text) {
    size_t count = 0;
    while (count < text.size && text.data[count] >= 'a' && text.data[count] <= 'z')
        count++;
    return count;
}

/* The two functions below write both words at `out`, each with a NUL, and give their lengths. */

/* The usual line: two words of a-z and one separator. */
static bool copy_plain_pair(span line, char *out, size_t lengths[2]) {
    lengths[0] = small_letters(line);
    if (line.size > WL_MAX_LETTERS || lengths[0] == 0 || lengths[0] + 1 >= line.size) return false;
    const char separator = line.data[lengths[0]];
    lengths[1] = line.size - lengths[0] - 1;
    if (separator != ' ' && separator != '\t' && separator != ',') return false;
    if (small_letters(span_after(line, lengths[0] + 1)) != lengths[1]) return false;
    memcpy(out, line.data, line.size);
    out[lengths[0]] = out[line.size] = '\0';
    return true;
}

static bool refuse_line(pair_chunk *self, span text, const char *why) {
    char fault[sizeof self->bad_line];
    snprintf(fault, sizeof fault, "'%s' is %s", excerpt_of(text).text, why);
    say("%s: line %zu: %s", self->input->name, self->input->line, fault);
    if (self->stops_at_bad_line) memcpy(self->bad_line, fault, sizeof fault);
    self->has_bad_lines = true;
    return false;
}

static bool copy_words(pair_chunk *self, span from, span to, char *out, size_t lengths[2]) {
    const span fields[] = {from, to};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const wl_status status = normalize_field(fields[i], out, &lengths[i]);
        if (status != WL_OK) return refuse_line(self, fields[i], wl_status_text(status));
        out += strlen(out) + 1;
    }
    return true;
}

static bool refuse_as_no_pair(pair_chunk *self, span line) {
    return refuse_line(
        self, line,
        "not a pair: write two words with a space, tab, comma or semicolon between, and name any "
        "further columns in a header");
}

/* A line of generate --json. */
static bool copy_json_pair(pair_chunk *self, span line, char *out, size_t lengths[2]) {
    wl_schedule *schedule;
    must(wl_schedule_new(line.data, line.size, 0, &schedule));
    const wl_pair *const pair = wl_schedule_pair(schedule, 1) ? NULL : wl_schedule_pair(schedule, 0);
    const bool is_copied = pair ? copy_words(self, span_of(pair->from), span_of(pair->to), out, lengths)
                                : refuse_as_no_pair(self, line);
    wl_schedule_free(schedule);
    return is_copied;
}

static bool copy_any_pair(pair_chunk *self, span line, char *out, size_t lengths[2]) {
    pair_row row;
    const bool is_at_top = !self->reader.is_below_top;
    const row_kind kind = pair_reader_take(&self->reader, line, self->input->line, &row);
    if (kind == ROW_PASSED_OVER) return false;
    if (span_starts(line, "{")) return copy_json_pair(self, line, out, lengths);
    if (kind == ROW_BAD) return refuse_as_no_pair(self, line);
    if (is_at_top && !self->skips_header && resembles_pair_header(line))
        say("%s: line %zu looks like a header; --header skips it", self->input->name, self->input->line);
    return copy_words(self, row.from, row.to, out, lengths);
}

/* Returns where the next pair goes. */
static char *add_pair(pair_chunk *self, span line, char *out) {
    size_t lengths[2];
    const bool is_plain = pair_reader_is_plain(&self->reader) && copy_plain_pair(line, out, lengths);
    if (!is_plain && !copy_any_pair(self, line, out, lengths)) return out;
    for (size_t i = 0; i < 2; i++) {
        self->ends[2 * self->count + i] = out;
        out += (is_plain ? lengths[i] : strlen(out)) + 1;
    }
    self->lengths = range_with(range_with(self->lengths, lengths[0]), lengths[1]);
    self->count++;
    return out;
}

/* Titles are looked for only in what has arrived, since the writer may be waiting for an answer. */
static void start_reading(pair_chunk *self, span first_line) {
    const span arrived = span_between(first_line.data, span_end(self->input->unread));
    self->reader = pair_reader_for(arrived, self->skips_header ? PAIRS_HAVE_HEADER : 0);
    self->has_started = true;
}

static void refuse_open_cell(pair_chunk *self) {
    say("%s: line %zu: a quoted cell is never closed, so the lines below it were not read", self->input->name,
        self->reader.open_cell_line);
    self->has_bad_lines = true;
}

void pairs_read(pair_chunk *self) {
    char *out = self->text;
    self->count = 0;
    self->bad_line[0] = '\0';
    while (self->count < MOST_PAIRS && out < self->text + TEXT_SIZE && !self->bad_line[0]) {
        span line;
        const input_event event =
            input_take_line(self->input, &line, self->count ? IDLE_MILLISECONDS : WAIT_FOREVER);
        self->ended = event == INPUT_END;
        if (event == INPUT_END || event == INPUT_IDLE) break;
        if (event == INPUT_LONG_LINE) {
            refuse_line(self, line, "the start of a line too long to be a pair");
            break; /* so that the pairs before it are answered even if it never ends */
        }
        if (!self->has_started) start_reading(self, line);
        out = add_pair(self, line, out);
    }
    if (self->ended && self->reader.open_cell_line) refuse_open_cell(self);
    self->ends[2 * self->count] = out;
}
