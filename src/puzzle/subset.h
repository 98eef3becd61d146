/* A search that steps through only some words of a graph. The others stay listed, but have no neighbours. */
#ifndef WL_PUZZLE_SUBSET_H
#define WL_PUZZLE_SUBSET_H

#include "search/search.h"

/* Starts as {0}. */
typedef struct {
    wl_graph *graph;
    wl_search *search;
} subset;

/* These replace what `self` held. Linear. The two ends may be NO_WORD, and need not be common. */
wl_status subset_of_common_words(subset *self, const wl_graph *whole, uint32_t from, uint32_t to);
wl_status subset_of_inoffensive_words(subset *self, const wl_graph *whole);

void subset_free(subset *self);

#endif
