/* The ladders of the last month of puzzles, so that the next need not share a run of three words with them.
 */
#ifndef WL_PUZZLE_RUNS_H
#define WL_PUZZLE_RUNS_H

#include "base/array.h"

enum { RECENT_LADDERS = 31 };

/* Starts as {0}. Both functions take ladders of listed words, whose addresses tell them apart. */
typedef struct {
    text_list ladders[RECENT_LADDERS];
    size_t oldest;
} recent_runs;

/* In either direction. */
bool runs_are_repeated_by(const recent_runs *self, const wl_ladder *ladder);
wl_status runs_add(recent_runs *self, const wl_ladder *ladder);
void runs_free(recent_runs *self);

#endif
