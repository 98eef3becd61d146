/* Solving a judge's case, with every word printed as it was given. */
#ifndef CLI_JUDGE_SOLVER_H
#define CLI_JUDGE_SOLVER_H

#include <jansson.h>

#include "engine.h"

typedef struct {
    const char *listed, *given;
} spelling;

typedef struct {
    engine source;
    ARRAY(spelling) spellings; /* sorted by `listed` */
} case_solver;

/* The words have been checked, and outlive the solver. */
case_solver solver_open(const char *const *words, size_t count);
void solver_close(case_solver *self);

/* The ladder that `solve` would print; empty if there is none. */
json_t *solver_ladder(const case_solver *self, const char *begin, const char *target);

/* Every shortest ladder, sorted. Fails if there are more than any judge could ask for. */
json_t *solver_all_ladders(const case_solver *self, const char *begin, const char *target);

/* Sorts an array of ladders. */
void sort_ladders(json_t *ladders);

/* A ladder's steps, or WL_NO_LADDER. */
static inline int32_t json_ladder_steps(const json_t *ladder) {
    return (int32_t)json_array_size(ladder) - 1;
}

#endif
