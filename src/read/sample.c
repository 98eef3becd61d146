#include "read/sample.h"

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

static bool is_rule(span text) {
    return text.size >= 3 && span_take_token(&text, "=-|:+").size == 0;
}

wl_status sample_collect(span text, size_t first_number, sample_lines *out) {
    enum { USUAL_LINE_SIZE = 6 };
    TRY(ARRAY_RESERVE(*out, text.size / USUAL_LINE_SIZE));
    const bool has_quotes = text.size > 0 && memchr(text.data, '"', text.size);
    sample_line none = {0};
    for (uint32_t number = (uint32_t)first_number; text.size > 0; number++) {
        const span line = has_quotes ? take_row(&text) : span_take_line(&text);
        const span entry = line_entry(line);
        sample_line *const above = out->count > 0 ? &out->items[out->count - 1] : &none;
        if (entry.size == 0)
            above->blank_follows = true;
        else if (!is_bare_line(line) && is_rule(entry))
            above->is_underlined |= !above->blank_follows;
        else if (is_bare_line(line) || !is_comment(span_trim(line)))
            TRY(ARRAY_PUSH(*out, (sample_line){line, number, .kind = (uint8_t)classify_text(entry)}));
        if (has_quotes) number += (uint32_t)count_lines(line);
    }
    return WL_OK;
}

size_t sample_body(const sample_lines *lines) {
    for (size_t i = 0; i < MAX_HEADINGS && i + 1 < lines->count; i++)
        if (lines->items[i].blank_follows || lines->items[i].is_underlined)
            return i == 0 || i + 2 < lines->count ? i + 1 : 0;
    return 0;
}

size_t sample_count(const sample_lines *lines, size_t first, text_kind kind) {
    size_t count = 0;
    for (size_t i = first; i < lines->count; i++)
        count += lines->items[i].kind == kind;
    return count;
}
