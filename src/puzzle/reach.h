/* Finding at once the words from which no fair ladder is long enough.
 *
 * Where a par is too high, a search from each word fails in turn. Two sweeps do those searches for 256 words
 * together. The first reaches every word. The second keeps, after each level, only the fair words that the
 * first has just reached, so it follows the shortest ladders that are fair:
 *
 *     level       0     1          2
 *     all         cat   cot  qat   dot  qua
 *     fair ones   cat   cot        dot         "cat" has a fair ladder of 2 steps
 */
#ifndef WL_PUZZLE_REACH_H
#define WL_PUZZLE_REACH_H

#include "lexicon/standing.h"
#include "search/walker.h"

/* About what reach_mark_short() costs, in words that a search visits. */
uint64_t reach_cost(size_t words, size_t fair_words, uint32_t steps);

/* Sets `is_short`, by id, for each fair word of `ends` without a fair ladder of `steps`. It then has none
 * longer. */
wl_status reach_mark_short(walker *walk, const uint8_t *standings, id_range ends, uint32_t steps,
                           bool *is_short);

#endif
