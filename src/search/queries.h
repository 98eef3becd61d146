/* Answering the queries of a round. */
#ifndef WL_SEARCH_QUERIES_H
#define WL_SEARCH_QUERIES_H

#include "search/round.h"

/* What it costs to prepare shared searches of this many words, in a walker's units of work. */
size_t queries_preparation_work(const wl_search *search, size_t words);

/* One two-ended search each. The queries may lie in any components. */
wl_status queries_answer_singly(pair_round *round, const pair_query *queries, size_t count);

/* By whichever is estimated to cost least: that, or shared searches. The queries lie in one component, of
 * `size` words, and may be reordered and turned round. */
wl_status queries_answer(pair_round *round, pair_query *queries, size_t count, size_t size);

#endif
