/* Times wl_min_steps() at the exercise's size, 50 words of 10 letters, beside the pairwise search that a
 * student would write. Prints the seconds that a call of each takes. */
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <wordladder.h>

enum { WORDS = 50, LETTERS = 10, CASES = 200, ROUNDS = 100 };

/* examples/solution.c */
int solution(const char *begin, const char *target, const char *words[], size_t words_len);

static char texts[CASES][WORDS + 1][LETTERS + 1];
static const char *lists[CASES][WORDS + 1];

/* Each word is one change from one of the last few, so that ladders are long and have branches. */
static void make_cases(void) {
    uint32_t state = 1;
    for (size_t c = 0; c < CASES; c++) {
        memset(texts[c][0], 'a', LETTERS);
        for (size_t i = 0; i <= WORDS; i++) {
            state = state * 1664525 + 1013904223;
            lists[c][i] = texts[c][i];
            if (i == 0) continue;
            memcpy(texts[c][i], texts[c][i - 1 - (state >> 8) % (i < 3 ? i : 3)], LETTERS);
            texts[c][i][(state >> 16) % LETTERS] = (char)('b' + (state >> 24) % 25);
        }
    }
}

static int by_library(size_t c) {
    int32_t steps = WL_NO_LADDER;
    wl_min_steps(lists[c][0], lists[c][WORDS], lists[c] + 1, WORDS, &steps);
    return steps;
}

static int by_pairs(size_t c) {
    return solution(lists[c][0], lists[c][WORDS], lists[c] + 1, WORDS);
}

static double time_calls(int (*solve)(size_t), int answers[CASES]) {
    const clock_t start = clock();
    for (size_t call = 0; call < (size_t)ROUNDS * CASES; call++)
        answers[call % CASES] = solve(call % CASES);
    return (double)(clock() - start) / CLOCKS_PER_SEC / (double)(ROUNDS * CASES);
}

int main(void) {
    int ours[CASES], theirs[CASES];
    make_cases();
    const double library_seconds = time_calls(by_library, ours),
                 pairwise_seconds = time_calls(by_pairs, theirs);
    if (memcmp(ours, theirs, sizeof ours) != 0) {
        fputs("the answers differ\n", stderr);
        return 1;
    }
    printf("%g %g\n", library_seconds, pairwise_seconds);
    return 0;
}
