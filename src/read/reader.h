/* Bytes to entries. The layout is decided once, from the first 64 KiB, and the rest streams through it. */
#ifndef WL_READ_READER_H
#define WL_READ_READER_H

#include "io/source.h"
#include "read/sink.h"

typedef struct {
    const char *encoding; /* NULL for UTF-8 */
    size_t column;        /* from 1; 0 lets the content decide */
    bool split;
    bool only_if_needed; /* the three above apply only where the file is not clear without them */
} read_options;

/* Reads a whole list into `entries`. */
wl_status read_list(origin from, read_options options, entry_sink *entries, problem *why);

#endif
