/* Who neighbours whom, stored as buckets rather than edges. All the words of a bucket neighbour one another,
 * and every edge lies in exactly one bucket. Words that agree except at one position share a bucket, so
 * memory follows the number of letters even where edges run to billions. Anagrams share one too, and a resize
 * or a swap is a bucket of two, so that searches need know nothing of moves. */
#ifndef WL_GRAPH_GRAPH_H
#define WL_GRAPH_GRAPH_H

#include "graph/buckets.h"

typedef struct {
    const uint32_t *first, *end;
} id_span;

static inline id_span ids_of(const id_list *list) {
    return (id_span){list->items, list->count ? list->items + list->count : list->items};
}

static inline size_t ids_count(id_span ids) {
    return (size_t)(ids.end - ids.first);
}

enum { ALL_MOVES = WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP | WL_MOVE_ANAGRAM | WL_MOVE_JAMO };

/* This many ids can be read from anywhere in `buckets` and `members`, even at their end. */
enum { IDS_PER_COPY = 8 };

struct wl_graph {
    const wl_lexicon *lexicon;
    unsigned moves;
    uint32_t word_count, bucket_count;
    uint32_t *first_bucket, *buckets; /* each word's buckets */
    uint32_t *first_member, *members; /* each bucket's words, in rising order */

    /* wl_graph_new_between() may leave out the steps that its question does not need. */
    bool is_partial;
    bool allows_any_target;
    owned_texts end_keys; /* of that question */
};

/* Whether a graph has all the steps from a listed word; all those of the shortest ladders between two words.
 */
bool graph_has_neighbors_of(const wl_graph *self, span key);
bool graph_answers_between(const wl_graph *self, span from_key, span to_key, bool target_is_listed);

static inline id_span graph_buckets(const wl_graph *self, uint32_t id) {
    return (id_span){self->buckets + self->first_bucket[id], self->buckets + self->first_bucket[id + 1]};
}

static inline id_span graph_members(const wl_graph *self, uint32_t bucket) {
    return (id_span){self->members + self->first_member[bucket],
                     self->members + self->first_member[bucket + 1]};
}

/* A graph is made in two steps: without buckets, and then from lists of them, whose memory it may free. */
wl_status graph_new_empty(const wl_lexicon *lexicon, unsigned moves, wl_graph **graph);
wl_status graph_take_buckets(wl_graph *self, bucket_list *lists, size_t count);

size_t graph_degree(const wl_graph *self, uint32_t id);

/* Appends the neighbours of a listed word. */
wl_status graph_neighbors(const wl_graph *self, uint32_t id, id_list *out);

/* The ids of a length, or of all for 0. WL_ERROR_ARGUMENT where steps could leave them. */
wl_status graph_range(const wl_graph *self, size_t length, id_range *range);

/* The buckets of a range from graph_range(). Those of a length lie together. */
id_range graph_buckets_within(const wl_graph *self, id_range words);

/* Finds the components of a range from graph_range(). Both arrays are indexed by id - range.first, and the
 * caller frees them. */
typedef struct {
    uint32_t *root; /* the index of the component's first word */
    uint32_t *size; /* of the component at its root, and 0 elsewhere */
} components;

wl_status components_find(const wl_graph *graph, id_range range, components *out);
void components_free(components *self);

#endif
