/* One component, copied into plain adjacency arrays for work that searches it many times. Nodes are numbered
 * in search order, so that neighbours lie close in memory. Small buckets become edges. A large one becomes a
 * hub, a node between its members, so that the copy stays as small as the graph. */
#ifndef WL_SEARCH_ADJACENCY_H
#define WL_SEARCH_ADJACENCY_H

#include "search/walker.h"

typedef struct {
    uint32_t word_count, node_count; /* the words come first, then the hubs */
    uint32_t depth;                  /* how far it reaches from the word it was built from */
    uint32_t *ids;                   /* of the words */
    id_list first_arc, arcs;
} adjacency;

static inline id_span adjacency_arcs(const adjacency *self, uint32_t node) {
    return (id_span){self->arcs.items + self->first_arc.items[node],
                     self->arcs.items + self->first_arc.items[node + 1]};
}

/* Copies the component of a word. Free it even after a failure. */
wl_status adjacency_build(adjacency *self, walker *walk, uint32_t id);
void adjacency_free(adjacency *self);

/* A word's node, until the walker that built the arrays searches again. */
static inline uint32_t adjacency_node(const walker *walk, uint32_t id) {
    return walk->words[id].value;
}

/* A plain breadth-first search. Both arrays have room for node_count + 1. Fills in every word's distance, and
 * returns a farthest word. */
uint32_t adjacency_search(const adjacency *self, uint32_t source, uint32_t *distances, uint32_t *queue);

#endif
