/* The online judges that set the exercise: what each asks for, and its limits. */
#ifndef WL_PRACTICE_JUDGES_H
#define WL_PRACTICE_JUDGES_H

#include "base/problem.h"
#include "wordladder_practice.h"

typedef struct {
    wl_judge_info info;
    int precedence; /* where a source names two judges' functions, the lower is taken for a helper */
    int extra;      /* added to the steps: 1 where the judge counts words */
    int no_ladder;  /* the answer then */
    bool words_differ, ends_differ;
} judge_rules;

/* NULL where wl_judge_describe() is. */
const judge_rules *judge_rules_of(wl_judge judge);

/* Whether solutions to it are functions, which can be tested. */
bool judge_has_function(wl_judge judge);

/* The answer of a judge that wants a number, for the fewest steps or WL_NO_LADDER. */
int64_t judge_number_for(wl_judge judge, int32_t steps);

/* Finds the first limit that a case breaks, apart from the size of its answer, and words it. */
wl_status judge_check_limits(wl_judge judge, wl_case given, wl_limit *broken, problem *why);

#endif
