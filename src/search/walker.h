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

typedef struct {
    const wl_graph *graph;
    mark *words, *buckets;
    uint32_t epoch;
    uint32_t *queues[2]; /* each has room for every word */
    uint32_t *met;       /* likewise */
    size_t met_count;
    uint64_t work; /* memberships visited so far, for estimating costs */
    interrupt interrupt;
} walker;

wl_status walker_init(walker *self, const wl_graph *graph);
void walker_free(walker *self);

/* Forgets all marks. */
void walker_begin(walker *self);

/* The distance between two sets of words, or NO_DISTANCE. Searches from both, a level at a time, the smaller
 * frontier first. Each word's mark tells its side and its depth. With `find_all`, the last level is finished,
 * and `met` holds every word where the sides touch, marked STAMP_MET with its distance from the sources. */
uint32_t walker_meet(walker *self, id_span sources, id_span targets, bool find_all);

/* Lists in queues[0], nearest first, every word that `sources` reach, and marks it with its depth. */
size_t walker_flood(walker *self, id_span sources);

#endif
