/* Reading back what `generate` wrote. Every form that was ever written must stay readable; tests/data holds a
 * sample of each. */
#ifndef CLI_INPUT_SCHEDULE_H
#define CLI_INPUT_SCHEDULE_H

#include "base/array.h"

typedef struct {
    size_t line;
    int32_t par; /* as the line states it, or 0 */
} pair_origin;

typedef struct {
    owned_texts ends; /* two for each pair, normalised */
    ARRAY(pair_origin) origins;
} pair_list;

/* The pairs of an earlier output, or of a file of pairs. */
pair_list schedule_read(const char *path, bool has_header);
void pair_list_free(pair_list *self);

#endif
