/* Times wl_min_steps() beside the searches that students write. For each size it prints the words, the
 * letters, and the seconds that a call takes: ours, by comparing, and by trying letters. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "students.h"

enum { WORDS_IN_ALL = 50000, MOST_CASES = WORDS_IN_ALL / 10, ROUNDS = 5, METHODS = 3 };

static char texts[WORDS_IN_ALL + MOST_CASES][MOST_LETTERS + 1];
static const char *lists[WORDS_IN_ALL];
static wl_case cases[MOST_CASES];

static size_t draw(size_t bound) {
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + 1;
    return (size_t)(state >> 33) % bound;
}

static bool is_among(const char *word, char (*others)[MOST_LETTERS + 1], size_t count) {
    while (count > 0 && strcmp(others[count - 1], word) != 0)
        count--;
    return count > 0;
}

/* Each word is one change from an earlier one: in half the cases one of the last four, which makes long
 * ladders, and in the others any. The list is shuffled, and the last word made is the target. */
static void make_case(size_t index, size_t count, size_t length) {
    char(*const own)[MOST_LETTERS + 1] = texts + index * (count + 1);
    const char **const list = lists + index * count;
    memset(own[0], 0, sizeof *own);
    memset(own[0], 'm', length);
    for (size_t made = 1, failures = 0; made <= count;) {
        const size_t reach = index % 2 && failures < 99 && made > 4 ? 4 : made;
        memcpy(own[made], own[made - 1 - draw(reach)], sizeof *own);
        own[made][draw(length)] = (char)('a' + draw(26));
        failures = is_among(own[made], own, made) ? failures + 1 : 0;
        if (failures > 0) continue;
        const size_t place = draw(made);
        list[made - 1] = list[place];
        list[place] = own[made++];
    }
    cases[index] = (wl_case){own[0], own[count], list, count};
}

static int32_t steps_by_library(const wl_case *given) {
    int32_t steps = 0;
    return wl_min_steps(given->begin, given->target, given->words, given->count, &steps) == WL_OK ? steps : 0;
}

/* The methods take turns, and each one's best round counts. Says whether they agree. */
static bool compare(size_t count, size_t length) {
    int32_t (*const methods[METHODS])(const wl_case *) = {steps_by_library, steps_by_comparing,
                                                          steps_by_trying_letters};
    static int32_t answers[METHODS][MOST_CASES];
    const size_t case_count = WORDS_IN_ALL / count;
    double best[METHODS] = {0};
    for (size_t i = 0; i < case_count; i++)
        make_case(i, count, length);
    for (size_t turn = 0; turn < (size_t)ROUNDS * METHODS; turn++) {
        const size_t method = turn % METHODS;
        const clock_t start = clock();
        for (size_t i = 0; i < case_count; i++)
            answers[method][i] = methods[method](&cases[i]);
        const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC / (double)case_count;
        if (turn < METHODS || seconds < best[method]) best[method] = seconds;
    }
    printf("%zu %zu %g %g %g\n", count, length, best[0], best[1], best[2]);
    return memcmp(answers[0], answers[1], sizeof *answers) == 0 &&
           memcmp(answers[0], answers[2], sizeof *answers) == 0;
}

int main(void) {
    static const size_t sizes[][2] = {{10, 5},  {50, 3},  {50, 10},  {64, 5},   {65, 5},
                                      {200, 5}, {500, 5}, {5000, 4}, {5000, 10}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        if (compare(sizes[i][0], sizes[i][1])) continue;
        fputs("the answers differ\n", stderr);
        return 1;
    }
    return 0;
}
