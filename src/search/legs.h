/* Distances between many pairs of listed words in one component. */
#ifndef WL_SEARCH_LEGS_H
#define WL_SEARCH_LEGS_H

#include "search/search.h"

typedef struct {
    uint32_t from, to; /* ids; the functions below may overwrite them */
    uint32_t pair;     /* the question that it helps to answer */
    uint32_t steps;    /* the distance is added to this; NO_DISTANCE if there is none */
} leg;

/* One two-ended search each. The legs may lie in any components. */
wl_status legs_measure_singly(wl_search *search, leg *legs, size_t count);

/* By whichever is estimated to cost least: that, one search for each source, or bit-parallel sweeps. The legs
 * lie in one component, of `size` words, and may be reordered. */
wl_status legs_measure(wl_search *search, leg *legs, size_t count, size_t size);

#endif
