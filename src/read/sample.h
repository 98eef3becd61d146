/* The sample that decides a layout: the lines of the first 64 KiB, without blanks, comments and rules. */
#ifndef WL_READ_SAMPLE_H
#define WL_READ_SAMPLE_H

#include "read/cells.h"

/* A header, or the blank line under a title, is looked for among this many lines. */
enum { MAX_HEADINGS = 12 };

typedef struct {
    span text;
    uint32_t number;
    uint8_t kind; /* the text_kind of the line as a single cell */
    bool blank_follows, is_underlined;
} sample_line;

typedef ARRAY(sample_line) sample_lines;

wl_status sample_collect(span text, size_t first_number, sample_lines *out);

/* The first line after a short opening paragraph, which may be a title and so has no say; else 0. */
size_t sample_body(const sample_lines *lines);

size_t sample_count(const sample_lines *lines, size_t first, text_kind kind);

#endif
