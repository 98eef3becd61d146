/* Reading pairs, a chunk at a time. Large chunks share their searches, so a chunk ends only when it is full,
 * or when the input falls silent because its writer is waiting for an answer. */
#ifndef CLI_INPUT_PAIRS_H
#define CLI_INPUT_PAIRS_H

#include "console/escape.h"
#include "input/lists.h"
#include "input/text.h"
#include "read/pairs.h"

typedef struct {
    text_input *input;
    bool skips_header;      /* set it before the first read */
    bool stops_at_bad_line; /* so that the line can be answered in its turn */
    bool ended, has_bad_lines, has_started;
    pair_reader reader;
    char bad_line[sizeof(excerpt) + 160]; /* what is wrong with the line that ended the chunk; else empty */
    size_t count;
    const char **ends;    /* two for each pair, normalised, and one more for where the last ends */
    length_range lengths; /* of all the words so far */
    char *text;
} pair_chunk;

pair_chunk pairs_open(const char *path);

/* Replaces the pairs with the next ones. Bad lines are reported and passed over. */
void pairs_read(pair_chunk *self);

void pairs_close(pair_chunk *self);

#endif
