/* A search's scratch memory, and the results that it lends to its caller. */
#ifndef WL_SEARCH_SEARCH_H
#define WL_SEARCH_SEARCH_H

#include "base/parallel.h"
#include "search/dag.h"

typedef struct {
    wl_progress_fn report; /* may be NULL */
    void *context;
} progress;

/* The components that are large enough to gain from shared searches, numbered from 1. */
typedef struct {
    uint32_t *of_word; /* 0 for the words of all the small ones; NULL until it is needed */
    id_list sizes;
} region_map;

/* A ladder, and the memory that it points to. */
typedef struct {
    wl_ladder ladder;
    text_list words;
    byte_list from_text, to_text; /* of ends that are not listed */
} ladder_store;

/* The ways to answer the queries of one component. */
typedef enum { SEARCH_EACH_PAIR, SEARCH_EACH_SOURCE, SWEEP_SOURCES, STRATEGIES } query_strategy;

struct wl_search {
    const wl_graph *graph;
    unsigned threads;
    progress progress;
    walker walk;
    ladder_dag dag;
    region_map regions;
    size_t queries_by_strategy[STRATEGIES]; /* so far; the tests check that each is reached */
    size_t most_ladder_words;               /* that a round of many pairs may hold */
    wl_search *helpers[MAX_WORKERS];        /* other threads' scratch memory, during a call */

    ladder_store
        draft; /* never lent, so a call can fill it while it reads a result that was passed back in */

    /* Each function lends its own result. */
    ladder_store solved, longest, filled;
    wl_check check;
    wl_hint hint;
    wl_stats stats;
    text_list neighbors, suggestions;
    byte_list digits, hint_letter;
    ARRAY(uint64_t) histogram;

    ladder_ends ends; /* last, because its large buffers need no clearing */
};

/* Reports progress and heeds an interrupt, if this is the calling thread. */
wl_status search_tell(const wl_search *self, unsigned worker, size_t done, size_t total);

/* Runs work that uses `self->threads`, and again with fewer as long as memory is short. */
wl_status search_with_threads(wl_search *self, wl_status (*work)(wl_search *self, void *context),
                              void *context);

/* The search itself for worker 0, and a helper for any other. */
wl_status search_for_worker(wl_search *self, unsigned worker, wl_search **out);

/* Resolves the ends and builds their DAG. `flags` is 0 or WL_ANY_TARGET. */
wl_status search_build_dag(wl_search *self, const char *from, const char *to, unsigned flags);

/* As wl_search_via(), but into `self->draft`. */
wl_status search_draft_ladder(wl_search *self, const char *const *stops, size_t count, unsigned flags);

/* Makes the draft a lent result, and reuses the memory of the one that it replaces. */
const wl_ladder *search_lend_draft(wl_search *self, ladder_store *result);

/* Replaces `out` with the listed neighbours of any word, in alphabetical order. */
wl_status search_list_neighbors(wl_search *self, const char *text, text_list *out);

#endif
