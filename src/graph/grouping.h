/* Finding the equal ones among many numbers, without the branches that a processor would guess wrongly.
 *
 * Most of the numbers occur once. A bit filter that fits in the cache sets those aside. The rest are grouped
 * in rounds. First each writes its index in the slot that it hashes to, the last first, so that the lowest
 * stays. Then each looks at the one in its slot. If that is equal, it is the group's leader. If not, two
 * numbers shared the slot, and this one waits for the next round, which has another hash. A group waits as a
 * whole, and about one in five does. */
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
    uint64_t *values;   /* the caller fills these */
    confirm_fn confirm; /* may be NULL */
    const void *context;

    size_t count;
    random_source random;
    uint64_t *filter;  /* the bits of hashes that were seen once, and then of those seen twice */
    uint64_t *bits;    /* one for each item; clear between uses */
    uint64_t *waiting; /* the values still to be grouped */
    uint32_t *indexes; /* of those */
    uint32_t *slots;
    follower *followers;
    size_t follower_count;
} grouping;

wl_status grouping_init(grouping *self, size_t count, uint64_t seed);
void grouping_free(grouping *self);

/* Appends a bucket for each group of values that agree in the bits of `mask`. Members are indexes plus
 * `first_id`. Buckets come in the order of their first members, whatever the seed. */
wl_status grouping_run(grouping *self, uint64_t mask, uint32_t first_id, bucket_list *out);

#endif
