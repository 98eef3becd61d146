/* Calls solution.c for the harness. Our names are prefixed, so that the solution's cannot clash with them. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef WL_TESTS_solution
/* What LeetCode includes for a solution. uthash.h comes by a flag. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <time.h>
#endif

void wl_call(char *wl_begin, char *wl_target, char **wl_words, int wl_count, FILE *wl_replies);

#ifdef WL_TESTS_findLadders
static void wl_reply(FILE *replies, char ***ladders, int count, const int *sizes) {
    fputs("=[", replies);
    for (int i = 0; i < count; i++) {
        fputs(i > 0 ? ",[" : "[", replies);
        for (int j = 0; j < sizes[i]; j++)
            fprintf(replies, "%s\"%s\"", j > 0 ? "," : "", ladders[i][j]);
        fputs("]", replies);
    }
    fputs("]\n", replies);
}
#else
static void wl_reply(FILE *replies, long long answer) {
    fprintf(replies, "=%lld\n", answer);
}
#endif

#define main wl_own_main
#include "solution.c"

void wl_call(char *wl_begin, char *wl_target, char **wl_words, int wl_count, FILE *wl_replies) {
    void *const wl_list = wl_words; /* fits with or without const */
#if defined(WL_TESTS_findLadders)
    int wl_size = 0, *wl_sizes = NULL;
    char ***const wl_ladders = findLadders(wl_begin, wl_target, wl_list, wl_count, &wl_size, &wl_sizes);
    wl_reply(wl_replies, wl_ladders, wl_size, wl_sizes);
#elif defined(WL_TESTS_ladderLength)
    wl_reply(wl_replies, ladderLength(wl_begin, wl_target, wl_list, wl_count));
#elif defined(WL_TESTS_minMutation)
    wl_reply(wl_replies, minMutation(wl_begin, wl_target, wl_list, wl_count));
#else
    wl_reply(wl_replies, solution(wl_begin, wl_target, wl_list, (size_t)wl_count));
#endif
}
