/* Bytes to entries. The layout is decided once, from the first 64 KiB, and the rest streams through it. */
#ifndef WL_READ_READER_H
#define WL_READ_READER_H

#include "io/source.h"
#include "read/code/collections.h"
#include "read/layout.h"

typedef struct {
    const char *encoding; /* NULL for UTF-8 */
    layout_request layout;
    key_list keys;
    bool only_if_needed; /* those above apply only where the file is not clear without them */
    unsigned threads;
} read_options;

/* Reads a whole list into `entries`. After a success, `why` describes the layout. */
wl_status read_list(origin from, read_options options, entry_sink *entries, problem *why);

#endif
