/* Reading ladders off a finished search from their target. Each step goes to a word that is one nearer, and
 * the tie-break picks among those. A word's choice is kept, so the ladders to one target share the work: once
 * "cat cot dot dog" is known, "cut" needs only its step to "cot". */
#ifndef WL_SEARCH_DESCENT_H
#define WL_SEARCH_DESCENT_H

#include "search/sweep.h"

/* How far nodes are from the target: from adjacency_search(), or else from a lane of a sweep with a trail. */
typedef struct {
    const uint32_t *by_node;
    const sweep *lanes;
    uint32_t lane;
} distance_view;

typedef struct {
    const char *text;
    obscurity obscurity;
} node_word;

typedef struct {
    bool are_equally_obscure; /* then the alphabet alone decides, and each step can be chosen by itself */
    node_word of_node[];
} component_words;

/* The best way on from a node. */
typedef struct {
    obscurity total; /* of a word and all that follow it; at a hub, that of `next`; 0 if all words are equally
                        obscure */
    uint32_t next;   /* a word's node */
    uint32_t stamp;  /* of the target that it was made for */
} node_choice;

/* A node that waits for the choices of the nodes that it leads to. Those are the last of `heads`. */
typedef struct {
    uint32_t node;
    uint32_t distance; /* of its heads */
    size_t first_head, next_head;
} open_node;

/* Starts as {0}, and serves one component. */
typedef struct {
    const adjacency *component;
    const component_words *words;
    distance_view view;
    node_choice *choices;
    uint32_t stamp;
    id_list heads;
    ARRAY(open_node) open;
} descent;

/* NULL if there is no memory. The caller frees it. */
component_words *descent_words(const adjacency *component, const wl_lexicon *lexicon);

wl_status descent_begin(descent *self, const adjacency *component, const component_words *words,
                        uint32_t target, distance_view view);

/* Names a word where the next ladder may start. */
static inline wl_status descent_add_start(descent *self, uint32_t node) {
    return ARRAY_PUSH(self->heads, node);
}

/* Writes the `distance` + 1 words of the best ladder from those starts, which are all that far away. */
wl_status descent_write_ladder(descent *self, uint32_t distance, const char **words);

void descent_free(descent *self);

#endif
