/* What a failure shows, from the case and the result alone. One case is too little to name a mistake. */
#ifndef WL_PRACTICE_CAUSES_H
#define WL_PRACTICE_CAUSES_H

#include "practice/judge/answer.h"
#include "wordladder_practice.h"

/* Up to this many words, as in the small probes, even trying every path ends at once. */
enum { TINY_CASE = 9 };

typedef struct {
    const wl_grade *grade; /* of a run that failed */
    const answer *expected, *got;
    double ladder_count; /* of the case's shortest ladders; needed only after too much work */
} failed_run;

static inline bool ending_shows_too_much_work(wl_ending ending) {
    return ending == WL_STOPPED || ending == WL_OUT_OF_MEMORY;
}

wl_cause guess_cause(const failed_run *run);

#endif
