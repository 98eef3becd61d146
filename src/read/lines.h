/* Reading the layouts that go line by line, a window at a time. */
#ifndef WL_READ_LINES_H
#define WL_READ_LINES_H

#include "read/layout.h"
#include "read/scan.h"
#include "read/sink.h"
#include "read/window.h"

/* Set the first two fields and zero the rest. Free `scanned` at the end. */
typedef struct {
    window *input;
    entry_sink *entries;
    layout layout;
    double weight_total; /* to recognise a row of totals */
    scanned_line *scanned;
} line_reader;

/* Settles what points mean in a table's weights, before the first block. It may look at all of them. */
wl_status lines_settle_points(line_reader *self);

/* Reads from a window that is not empty, and advances it. */
wl_status lines_read_block(line_reader *self);

/* Takes lines from line `*number` on, and counts them. */
wl_status lines_take_scanned(line_reader *self, const scanned_block *block, size_t *number);

#endif
