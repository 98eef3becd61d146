/* The DAG of shortest ladders: the words and steps that shortest ladders between two ends use, in levels.
 * Every word on it leads to the target, so listing meets no dead end, and counting and the tie-break are one
 * pass each.
 *
 * Nodes are numbered by level and alphabetically within a level. A node leads to the next level through
 * links. A link holds the members of one bucket that are on the next level. The bucket's other words share
 * it, so the DAG is never larger than the graph.
 */
#ifndef WL_SEARCH_DAG_H
#define WL_SEARCH_DAG_H

#include "search/ends.h"

typedef struct {
    /* By id, for a puzzle; else NULL. The tie-break heeds them, and only accepted words are counted. */
    const uint8_t *standings;
    int32_t steps;             /* or WL_NO_LADDER, and then the rest means nothing */
    ARRAY(named_word) nodes;   /* an unlisted end has the id NO_WORD */
    id_list first_node;        /* of each level; each of these lists ends with the total */
    id_list first_link, links; /* each node's links */
    id_list first_head, heads; /* each link's nodes, in rising order; links are numbered by level */
} ladder_dag;

static inline id_span dag_links(const ladder_dag *self, uint32_t node) {
    const uint32_t *const links = self->links.items;
    return (id_span){links + self->first_link.items[node], links + self->first_link.items[node + 1]};
}

static inline id_span dag_heads(const ladder_dag *self, uint32_t link) {
    const uint32_t *const heads = self->heads.items;
    return (id_span){heads + self->first_head.items[link], heads + self->first_head.items[link + 1]};
}

static inline size_t dag_link_count(const ladder_dag *self) {
    return self->first_head.count - 1;
}

/* Searches between resolved ends, which must outlive the DAG. */
wl_status dag_build(ladder_dag *self, walker *walk, const ladder_ends *ends);
void dag_free(ladder_dag *self);

/* The next two take a DAG that has a ladder. */

/* Writes the number of ladders in decimal. */
wl_status dag_count(const ladder_dag *self, const walker *walk, byte_list *digits);

/* The lowest node from `least` on that `node` leads to, or NO_WORD. */
uint32_t dag_successor(const ladder_dag *self, uint32_t node, uint32_t least);

#endif
