/* Proposing ever smaller versions of a failing series of cases. The caller runs each, and says whether it
 * still fails. Every proposal has fewer cases, or fewer words, or shorter words, or a shorter ladder, so this
 * ends. */
#ifndef WL_PRACTICE_SHRINKER_H
#define WL_PRACTICE_SHRINKER_H

#include "practice/stress/test_case.h"

/* In the order in which they are tried. After one has succeeded, they start again. */
typedef enum {
    KEEP_ONE_EARLIER, /* or none */
    DROP_EARLIER,
    DROP_WORDS,
    MOVE_BEGIN,
    MOVE_TARGET,
    DROP_TWO_WORDS,
    CUT_LETTERS,
    SHRINK_PASSES
} shrink_pass;

/* Fill in `best` and `pass_count`, and zero the rest. */
typedef struct {
    case_series best, proposal; /* the last case fails, and those before it pass */
    shrink_pass pass_count;     /* how many of the passes to use */
    shrink_pass pass;
    size_t focus;        /* the case that is being changed, counted from the last */
    size_t outer, inner; /* the pass's place in its two loops */
    bool improved;       /* in this pass */
} shrinker;

/* Fills in `proposal`, which may break the judge's limits, unless nothing is left to try. */
wl_status shrinker_propose(shrinker *self, bool *proposed);

/* One of these follows each proposal. */
void shrinker_accept(shrinker *self);
void shrinker_reject(shrinker *self);

void shrinker_free(shrinker *self);

#endif
