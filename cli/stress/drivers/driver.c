/* Runs solution.c on one case. A new process for each keeps its globals fresh. Our own code comes first, and
 * has prefixed names, so that the solution's names and macros cannot clash with it. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef WL_TESTS_solution
/* What LeetCode includes for a solution. */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#endif

static long long wl_call(char *wl_begin, char *wl_target, void *wl_words, int wl_count);

static char *wl_read_word(FILE *requests) {
    char *const word = calloc(16, 1);
    if (!word || fscanf(requests, "%15s", word) != 1) abort();
    return word;
}

int main(void) {
    FILE *const requests = fdopen(3, "r"), *const replies = fdopen(4, "w");
    if (!requests || !replies) abort();
    const int count = (int)strtol(wl_read_word(requests), NULL, 10);
    char *const begin = wl_read_word(requests), *const target = wl_read_word(requests);
    char **const words = calloc((size_t)count + 1, sizeof *words);
    if (count < 0 || !words) abort();
    for (int i = 0; i < count; i++)
        words[i] = wl_read_word(requests);
    fprintf(replies, "=%lld\n", wl_call(begin, target, words, count));
    fflush(replies);
    _Exit(0);
}

#define main wl_own_main
#include "solution.c"

static long long wl_call(char *wl_begin, char *wl_target, void *wl_words, int wl_count) {
#if defined(WL_TESTS_ladderLength)
    return ladderLength(wl_begin, wl_target, wl_words, wl_count);
#elif defined(WL_TESTS_minMutation)
    return minMutation(wl_begin, wl_target, wl_words, wl_count);
#else
    return solution(wl_begin, wl_target, wl_words, (size_t)wl_count);
#endif
}
