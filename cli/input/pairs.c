#include "input/pairs.h"

#include "text/fields.h"
#include "text/pair_row.h"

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

static bool copy_any_pair(pair_chunk *self, span line, char *out, size_t lengths[2]) {
    if (is_filler_line(line)) return false;
    const pair_row row = pair_row_split(line);
    const span fields[] = {row.from, row.to};
    if (!pair_row_is_bare(row))
        return refuse_line(self, line,
                           "not a pair: write two words with a space, tab, comma or semicolon between");
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const wl_status status = normalize_field(fields[i], out, &lengths[i]);
        if (status != WL_OK) return refuse_line(self, fields[i], wl_status_text(status));
        out += strlen(out) + 1;
    }
    return true;
}

/* Returns where the next pair goes. */
static char *add_pair(pair_chunk *self, span line, char *out) {
    size_t lengths[2];
    const bool is_plain = copy_plain_pair(line, out, lengths);
    if (!is_plain && !copy_any_pair(self, line, out, lengths)) return out;
    for (size_t i = 0; i < 2; i++) {
        self->ends[2 * self->count + i] = out;
        out += (is_plain ? lengths[i] : strlen(out)) + 1;
    }
    self->lengths = range_with(range_with(self->lengths, lengths[0]), lengths[1]);
    self->count++;
    return out;
}

/* Whether the line is the header that is to be skipped. */
static bool take_first_row(pair_chunk *self, span line) {
    self->has_first_row = !is_filler_line(line);
    if (!self->skips_header && pair_row_resembles_header(pair_row_split(line)))
        say("%s: line %zu looks like a header; --header skips it", self->input->name, self->input->line);
    return self->skips_header;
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
        if (self->has_first_row || !take_first_row(self, line)) out = add_pair(self, line, out);
    }
    self->ends[2 * self->count] = out;
}
