/* Searches that start at a target and serve all its queries: a plain one from each target, or bit-parallel
 * sweeps from many at once. A sweep costs a pass over the graph for each level, so on a chain of 10,000 words
 * the plain searches from 20 targets are 20 passes, where a sweep is up to 10,000. */
#ifndef WL_SEARCH_SHARED_H
#define WL_SEARCH_SHARED_H

#include "search/round.h"

/* Answers the queries of one component in the cheaper of those ways, unless both are estimated to cost more
 * than `single_cost`, in the units of adjacency_search_cost(). Either way, queries may be turned round. */
wl_status shared_answer(pair_round *round, pair_query *queries, size_t count, double single_cost,
                        bool *is_answered);

#endif
