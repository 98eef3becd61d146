#include "read/sample.h"

#include "read/cells.h"
#include "read/sink.h"

enum { CASE_LOWER, CASE_TITLE, CASE_UPPER, CASE_NONE };

static bool is_near_word(span text) {
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if ((unsigned char)c < 0x80 && !is_ascii_letter(c) && !is_digit(c) && !is_one_of(c, "'-.&_"))
            return false;
    }
    return true;
}

text_kind classify_text(span text) {
    word parsed;
    if (text.size == 0) return TEXT_EMPTY;
    if (entry_parse(text, &parsed) == WL_OK) return parsed.is_digits ? TEXT_DIGITS : TEXT_WORD;
    return is_near_word(text) ? TEXT_NEAR_WORD : TEXT_OTHER;
}

/* A row whose quoted cell runs over several lines counts as one line. */
static span take_row(span *text) {
    const span start = *text;
    span line = span_take_line(text);
    for (const char *delimiter = ",;\t"; *delimiter && memchr(line.data, '"', line.size); delimiter++) {
        span rest = start;
        row cells;
        row_take(&rest, *delimiter, 0, &cells);
        if (cells.is_open && cells.count > 1) rest = span_after(rest, rest.size);
        if (rest.size >= text->size) continue;
        *text = rest;
        return span_trim(span_between(start.data, rest.data));
    }
    return line;
}

wl_status sample_collect(span text, size_t first_number, sample_lines *out) {
    TRY(ARRAY_RESERVE(*out, text.size / 6));
    const bool has_quotes = text.size > 0 && memchr(text.data, '"', text.size);
    for (uint32_t number = (uint32_t)first_number; text.size > 0; number++) {
        sample_line line = {.text = has_quotes ? take_row(&text) : span_take_line(&text), .number = number};
        const bool is_bare = is_bare_line(line.text);
        if (has_quotes) number += (uint32_t)count_lines(line.text);
        line.kind = (uint8_t)classify_text(line_entry(line.text));
        if (line.kind == TEXT_EMPTY && out->count > 0) out->items[out->count - 1].blank_follows = true;
        if (line.kind != TEXT_EMPTY && (is_bare || !is_comment(span_trim(line.text))))
            TRY(ARRAY_PUSH(*out, line));
    }
    return WL_OK;
}

static int case_of(span text, const word *parsed) {
    enum { FIRST_CASELESS_LEAD = 0xD7 }; /* Hebrew and the scripts after it */
    if (!parsed->has_capital)
        return parsed->is_digits || (unsigned char)text.data[0] >= FIRST_CASELESS_LEAD ? CASE_NONE
                                                                                       : CASE_LOWER;
    word tail;
    int32_t first;
    const span rest = span_after(text, utf8_decode(text, &first));
    return word_parse(rest, &tail) == WL_OK && !tail.has_capital ? CASE_TITLE : CASE_UPPER;
}

void traits_add(word_traits *self, span text) {
    word parsed;
    if (entry_parse(text, &parsed) != WL_OK) return;
    self->length = self->count == 0 || self->length == parsed.length ? parsed.length : 0;
    self->by_case[case_of(text, &parsed)]++;
    self->count++;
}

bool traits_differ_in_case(const word_traits *self, span text) {
    word parsed;
    if (self->count == 0 || word_parse(text, &parsed) != WL_OK) return false;
    const int kind = case_of(text, &parsed);
    /* Lower case is how words are usually listed, so it stands out only if no other word has it. */
    return kind == CASE_LOWER ? self->by_case[kind] == 0 : 2 * self->by_case[kind] < self->count;
}
