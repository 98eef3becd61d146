/* Reading back what `generate` wrote. Every form that was ever written must stay readable; tests/data holds a
 * sample of each. */
#ifndef CLI_INPUT_SCHEDULE_H
#define CLI_INPUT_SCHEDULE_H

#include "base/array.h"

typedef struct {
    owned_texts ends; /* two for each pair, normalised */
    ARRAY(size_t) lines;
} pair_list;

/* The pairs of an earlier output, or of a file of pairs. */
pair_list schedule_read(const char *path);
void pair_list_free(pair_list *self);

#endif
