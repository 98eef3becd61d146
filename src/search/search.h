/* A search's scratch memory, and the results that it lends to its caller. */
#ifndef WL_SEARCH_SEARCH_H
#define WL_SEARCH_SEARCH_H

#include "base/parallel.h"
#include "search/dag.h"

typedef struct {
    wl_progress_fn report; /* may be NULL */
    void *context;
} progress;

static inline void progress_tell(progress to, size_t done, size_t total) {
    if (to.report) to.report(to.context, done, total);
}

/* The components that are large enough to gain from shared searches, numbered from 1. */
typedef struct {
    uint32_t *of_word; /* 0 for the words of all the small ones; NULL until it is needed */
    id_list sizes;
} region_map;

struct wl_search {
    const wl_graph *graph;
    unsigned threads;
    progress progress;
    walker walk;
    ladder_dag dag;
    region_map regions;
    wl_search *helpers[MAX_WORKERS]; /* other threads' scratch memory, made when first needed */

    wl_ladder ladder;
    wl_check check;
    wl_hint hint;
    wl_stats stats;
    text_list words;
    byte_list first_text, last_text, digits, letter;
    ARRAY(uint64_t) histogram;

    ladder_ends ends; /* last, because its large buffers need no clearing */
};

/* The search itself for worker 0, and a helper for any other. */
wl_status search_for_worker(wl_search *self, unsigned worker, wl_search **out);

/* Resolves the ends and builds their DAG. `flags` is 0 or WL_ANY_TARGET. */
wl_status search_build_dag(wl_search *self, const char *from, const char *to, unsigned flags);

#endif
