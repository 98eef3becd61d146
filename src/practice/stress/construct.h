/* The cases of a hunt. */
#ifndef WL_PRACTICE_CONSTRUCT_H
#define WL_PRACTICE_CONSTRUCT_H

#include "base/hash.h"
#include "practice/stress/test_case.h"

/* Builds case `index` of `total`. Early ones are small, and the last reach the judge's limits. */
wl_status construct_case(test_case *out, wl_judge judge, random_source *random, size_t index, size_t total);

/* Whether that case is one of the last few, which test size and speed. */
bool case_is_large(wl_judge judge, size_t index, size_t total);

#endif
