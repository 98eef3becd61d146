/* The two searches that students write in C, for words of a-z. Each gives the fewest steps, or WL_NO_LADDER.
 */
#ifndef BENCH_STUDENTS_H
#define BENCH_STUDENTS_H

#include <wordladder_practice.h>

enum { MOST_WORDS = 5000, MOST_LETTERS = 12 };

/* Compares each word that it reaches with all those that it has not. */
int32_t steps_by_comparing(const wl_case *given);

/* Tries every letter at every position, against a hash set of words packed into numbers. */
int32_t steps_by_trying_letters(const wl_case *given);

#endif
