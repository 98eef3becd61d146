/* Finding, in a list of a word a line, the few lines that can hold a word of the wanted lengths.
 *
 * In a line of ASCII letters and two-byte Latin, Greek or Cyrillic, every code point is one letter, so the
 * length is a count of bytes. Such a line is dropped unread if that count is wrong. Any other line is kept,
 * since it may be padded, decomposed or malformed, and the general path must see it. */
#ifndef WL_READ_SCAN_H
#define WL_READ_SCAN_H

#include "base/span.h"

typedef struct {
    uint16_t start, size;
    uint16_t line; /* line ends before it */
} scanned_line;

typedef struct {
    size_t kept, lines;
} scan_result;

enum { SCAN_CAPACITY = 32 * 1024 + 1 };

/* `text` is at most 64 KiB, ends with a line end, and is followed by a readable byte. `out` has room for
 * SCAN_CAPACITY lines. The lengths are at least 1. */
scan_result scan_portable(span text, size_t min_length, size_t max_length, scanned_line *out);

typedef struct {
    const char *text;
    scanned_line *kept;
    scan_result found;
    int64_t case_balance; /* an estimate, as in entry_sink */
} scanned_block;

/* The same, by the fastest version that this processor runs. */
scanned_block scan_block(span text, size_t min_length, size_t max_length, scanned_line *out);

#endif
