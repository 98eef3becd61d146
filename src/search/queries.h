/* Distances between many pairs of listed words in one component. */
#ifndef WL_SEARCH_QUERIES_H
#define WL_SEARCH_QUERIES_H

#include "search/search.h"

typedef struct {
    uint32_t from, to; /* ids; the functions below may overwrite them */
    uint32_t pair;     /* the index of the caller's pair that it helps to answer */
    uint32_t steps;    /* the distance is added to this; NO_DISTANCE if there is none */
} pair_query;

/* One two-ended search each. The queries may lie in any components. */
wl_status queries_measure_singly(wl_search *search, pair_query *queries, size_t count);

/* By whichever is estimated to cost least: that, one search for each source, or bit-parallel sweeps. The
 * queries lie in one component, of `size` words, and may be reordered. */
wl_status queries_measure(wl_search *search, pair_query *queries, size_t count, size_t size);

#endif
