/* Breadth-first search over buckets. A bucket is expanded once a search, so the work follows the memberships
 * and not the edges. Marks carry the number of the search that made them, so nothing is cleared in between.
 */
#ifndef WL_SEARCH_WALKER_H
#define WL_SEARCH_WALKER_H

#include "graph/graph.h"

#define NO_DISTANCE UINT32_MAX

typedef struct {
    uint32_t stamp, value;
} mark;

/* A search may use the stamps from `epoch` to `epoch + STAMPS_PER_SEARCH - 1`. Lower ones mean "not seen". */
enum { STAMP_SOURCE_SIDE, STAMP_TARGET_SIDE, STAMP_MET, STAMPS_PER_SEARCH = 8 };

/* Starting a level takes as long as visiting this many members. */
enum { WORK_PER_LEVEL = 12 };

typedef struct {
    const wl_graph *graph;
    mark *words, *buckets;
    uint32_t epoch;
    uint32_t *queues[2]; /* each has room for every word */
    uint32_t *met;       /* likewise */
    size_t met_count;
    uint8_t *seen; /* walker_distance()'s marks: of the words, and then of the buckets */
    uint8_t seen_stamp;
    uint64_t work; /* memberships visited so far, for estimating costs */
    interrupt interrupt;
} walker;

wl_status walker_init(walker *self, const wl_graph *graph);
void walker_free(walker *self);

/* Forgets all marks. */
void walker_begin(walker *self);

/* The distance between two sets of words, or NO_DISTANCE. Searches from both, a level at a time, the smaller
 * frontier first. Each word's mark tells its side and its depth. `met` holds every word where the sides
 * touch, marked STAMP_MET with its distance from the sources. */
uint32_t walker_meet(walker *self, id_span sources, id_span targets);

/* Only the distance, sooner: it stops at the first touch, and its marks are single bytes that stay in the
 * cache. It leaves the other marks alone. */
uint32_t walker_distance(walker *self, id_span sources, id_span targets);

static inline size_t walker_seen_size(const wl_graph *graph) {
    return (size_t)graph->word_count + graph->bucket_count;
}

/* Lists in queues[0], nearest first, every word that `sources` reach, and marks it with its depth. */
size_t walker_flood(walker *self, id_span sources);

static inline bool walker_has_reached(const walker *self, uint32_t id) {
    return self->words[id].stamp >= self->epoch;
}

#endif
