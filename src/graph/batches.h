/* Reading the buckets of many words, or the members of many buckets, a batch at a time.
 *
 * Each list is short, so the processor would guess wrongly where a loop over it ends. Instead the lists are
 * copied, a fixed number of ids at a time, into a batch that one long loop then works on. Each copy
 * overwrites what the last one took beyond its list. With four ids a copy:
 *
 *     list 1 2       1 2 . .
 *     list 7         1 2 7 . . .
 *     list 4 5 6     1 2 7 4 5 6 .
 */
#ifndef WL_GRAPH_BATCHES_H
#define WL_GRAPH_BATCHES_H

#include "graph/graph.h"

enum { BATCH = 192 };

typedef uint32_t id_batch[BATCH + IDS_PER_COPY];

typedef struct {
    const uint32_t *first_id, *ids; /* two of the graph's arrays */
    id_span owners;
    size_t at, end; /* in `ids`: the rest of the current list */
} batch_reader;

static inline batch_reader read_buckets_of(const wl_graph *graph, id_span words) {
    return (batch_reader){graph->first_bucket, graph->buckets, words, 0, 0};
}

static inline batch_reader read_members_of(const wl_graph *graph, id_span buckets) {
    return (batch_reader){graph->first_member, graph->members, buckets, 0, 0};
}

/* Gives the batch's size, which is 0 after the last. */
size_t batch_take(batch_reader *reader, id_batch batch);

#endif
