/* Bit-parallel breadth-first search: 256 sources at once, a bit each (Then et al., "The More the Merrier",
 * VLDB 2014). A node's bits say which sources have reached it, and one level is an OR over its neighbours.
 *
 *     from cat and dog   cat  cot  dot  dog
 *     level 0             10   00   00   01
 *     level 1             10   10   01   01
 *     level 2             10   11   11   01
 */
#ifndef WL_SEARCH_SWEEP_H
#define WL_SEARCH_SWEEP_H

#include "search/adjacency.h"

enum { LANES = 256, LANE_WORDS = LANES / 64 };

typedef struct {
    _Alignas(32) uint64_t bits[LANE_WORDS];
} lane_set;

static inline bool lanes_have(const lane_set *set, size_t lane) {
    return set->bits[lane / 64] >> (lane % 64) & 1;
}

typedef struct sweep sweep;

struct sweep {
    const adjacency *component;
    lane_set *reached, *spare; /* the latter is what was reached a level before */
    lane_set *trail[2];        /* NULL unless it was asked for */
    uint32_t level;
    void *memory;
    void (*gather)(const adjacency *component, uint32_t first, uint32_t end, const lane_set *in,
                   lane_set *out);
};

/* Does nothing to a sweep that is ready, so that a worker can call it before each task. Start from {0}. */
wl_status sweep_prepare(sweep *self, const adjacency *component, bool keeps_trail);
void sweep_free(sweep *self);

/* Gives each of up to LANES nodes the lane of its index. */
void sweep_start(sweep *self, const uint32_t *sources, size_t count);

/* Lets every source reach one step further. */
void sweep_advance(sweep *self);

static inline bool sweep_has_reached(const sweep *self, uint32_t lane, uint32_t node) {
    return lanes_have(&self->reached[node], lane);
}

/* Whether a node is at this distance from a lane's source, given that it is at most two further. The trail
 * has two bits for each lane and node. They flip in turn, one at each level, until the node is reached, and
 * so count its distance modulo 4:
 *
 *     distance   0  1  2  3
 *     trail[0]   0  1  1  0
 *     trail[1]   0  0  1  1
 *
 * One bit tells a distance from the next two. A hub is reached with its nearest member. */
static inline bool sweep_is_at(const sweep *self, uint32_t lane, uint32_t node, uint32_t distance) {
    return lanes_have(&self->trail[distance % 2][node], lane) == (distance / 2 & 1);
}

/* The first of `count` lanes whose source has not reached every word, or `count`. */
size_t sweep_first_unfinished(const sweep *self, size_t count);

/* What one search from one source, and one level of a sweep, cost on a component: about a nanosecond a unit.
 */
static inline double adjacency_search_cost(const adjacency *component) {
    return 4.0 * component->node_count + 1.5 * (double)component->arcs.count;
}

static inline double sweep_level_cost(const adjacency *component) {
    return 1.5 * component->node_count + 0.5 * (double)component->arcs.count;
}

#endif
