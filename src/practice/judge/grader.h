/* Fills in a wl_grade, and owns all that it points to. One list can serve many pairs of ends. Starts as {0}.
 */
#ifndef WL_PRACTICE_GRADER_H
#define WL_PRACTICE_GRADER_H

#include "practice/judge/answer.h"
#include "practice/judge/judges.h"
#include "search/exercise.h"

typedef struct {
    wl_grade grade; /* first, so that wl_grade_free() finds the rest */
    owned_texts words, ends;
    exercise list;       /* made when it is first needed */
    text_list spellings; /* by id: the first that the case gave */
    text_list ladder;
    answer expected, got;
    byte_list site_text;
    problem limit;
} grader;

/* These go in this order; each of the last two can be repeated. */
wl_status grader_set_words(grader *self, const char *const *words, size_t count);
wl_status grader_solve(grader *self, wl_judge judge, const char *begin, const char *target);
wl_status grader_grade(grader *self, const wl_run *run);

/* The first two at once. */
wl_status grader_set_case(grader *self, wl_judge judge, wl_case given);

/* Leaves it ready for use. */
void grader_free(grader *self);

#endif
