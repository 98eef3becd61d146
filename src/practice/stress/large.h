/* The cases that test size and speed, as LeetCode's own do. */
#ifndef WL_PRACTICE_LARGE_H
#define WL_PRACTICE_LARGE_H

#include "practice/stress/maker.h"

size_t large_case_count(wl_judge judge);

/* `from_end` is 1 for the last case of a hunt, up to the count. */
void make_large_case(case_maker *self, wl_judge judge, size_t from_end);

#endif
