/* A trail is the part of the graph that shortest ladders between two ends pass through, in levels. Every word
 * on it leads to the target, so listing meets no dead end, and counting and the tie-break are one pass each.
 *
 * Nodes are numbered by level and alphabetically within a level. A node leads to the next level through
 * links. A link is what is left of a bucket, and is shared, so that a trail is never larger than the graph.
 */
#ifndef WL_SEARCH_TRAIL_H
#define WL_SEARCH_TRAIL_H

#include "search/ends.h"

typedef struct {
    int32_t steps;             /* or WL_NO_LADDER, and then the rest means nothing */
    ARRAY(named_word) nodes;   /* an unlisted end has the id NO_WORD */
    id_list first_node;        /* of each level; each of these lists ends with the total */
    id_list first_link, links; /* each node's links */
    id_list first_head, heads; /* each link's nodes, in rising order; links are numbered by level */
} trail;

static inline id_span trail_links(const trail *self, uint32_t node) {
    const uint32_t *const links = self->links.items;
    return (id_span){links + self->first_link.items[node], links + self->first_link.items[node + 1]};
}

static inline id_span trail_heads(const trail *self, uint32_t link) {
    const uint32_t *const heads = self->heads.items;
    return (id_span){heads + self->first_head.items[link], heads + self->first_head.items[link + 1]};
}

static inline size_t trail_link_count(const trail *self) {
    return self->first_head.count - 1;
}

/* Searches between resolved ends, which must outlive the trail. */
wl_status trail_build(trail *self, walker *walk, const ladder_ends *ends);
void trail_free(trail *self);

/* The next three take a trail that has a ladder. */

/* Appends the words after the first of the ladder that wins the tie-break. */
wl_status trail_best(const trail *self, const wl_lexicon *lexicon, text_list *words);

/* Writes the number of ladders in decimal. */
wl_status trail_count(const trail *self, byte_list *digits);

/* The lowest node from `least` on that `node` leads to, or NO_WORD. */
uint32_t trail_successor(const trail *self, uint32_t node, uint32_t least);

#endif
