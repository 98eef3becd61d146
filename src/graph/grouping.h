/* Finding the equal ones among many numbers, without the branches that a processor would guess wrongly.
 *
 * The numbers are first split, by a hash, into parts that fit in the fastest cache. A part is then grouped in
 * rounds. Each number writes its index in the slot that it hashes to, the last first, so that the lowest
 * stays. Then each looks at the one in its slot. If that is equal, it is the group's leader. If not, two
 * numbers shared the slot, and this one waits for the next round, which has another hash. A group waits as a
 * whole, and about one in ten does. */
#ifndef WL_GRAPH_GROUPING_H
#define WL_GRAPH_GROUPING_H

#include "graph/buckets.h"

/* Whether the items at two indexes are really equal, where their numbers are only hashes. */
typedef bool (*confirm_fn)(const void *context, uint32_t first, uint32_t second);

/* A member of a group, other than its first. */
typedef struct {
    uint32_t index, leader;
} follower;

typedef struct {
    uint64_t *values;
    uint32_t *indexes;
    size_t count;
} indexed_values;

enum { MOST_PARTS = 1024 };

typedef struct {
    uint64_t *values;   /* the caller fills these */
    confirm_fn confirm; /* may be NULL */
    const void *context;

    size_t count;
    random_source random;
    indexed_values split, waiting;
    size_t part_count;
    uint32_t part_starts[MOST_PARTS + 2];
    uint64_t *bits; /* one for each value; clear between uses */
    uint32_t *slots;
    follower *followers;
    size_t follower_count;
} grouping;

wl_status grouping_init(grouping *self, size_t count, uint64_t seed);
void grouping_free(grouping *self);

/* Splits the values by the bits of `mask`. That serves each later run whose mask has all those bits. */
void grouping_split(grouping *self, uint64_t mask);

/* Appends a bucket for each group of values that agree in the bits of `mask`. Members are indexes plus
 * `first_id`. Buckets come in the order of their first members, whatever the seed. */
wl_status grouping_run(grouping *self, uint64_t mask, uint32_t first_id, bucket_list *out);

#endif
