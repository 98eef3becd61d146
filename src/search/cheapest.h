/* The cheapest ladder, where steps have costs. */
#ifndef WL_SEARCH_CHEAPEST_H
#define WL_SEARCH_CHEAPEST_H

#include "search/ends.h"

/* Takes ends that are ENDS_APART or ENDS_ADJACENT, and a WL_COST_ flag. Appends the ladder's words after the
 * first and adds to `*cost`; appends nothing if there is no ladder. */
wl_status cheapest_ladder(walker *walk, const ladder_ends *ends, unsigned cost_flag, text_list *words,
                          uint64_t *cost);

#endif
