/* A set of unordered pairs of different ids. Starts with its seed alone; free `slots`. */
#ifndef WL_PUZZLE_PAIR_SET_H
#define WL_PUZZLE_PAIR_SET_H

#include "wordladder.h"

typedef struct {
    uint64_t *slots; /* open addressing; 0 is empty */
    size_t count, slot_count;
    uint64_t seed;
} pair_set;

bool pair_set_has(const pair_set *self, uint32_t a, uint32_t b);
wl_status pair_set_add(pair_set *self, uint32_t a, uint32_t b);

#endif
