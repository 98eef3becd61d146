#include "judge/judges.h"

#include "report.h"

#define A_TO_Z "abcdefghijklmnopqrstuvwxyz"

const judge judges[JUDGE_COUNT] = {
    [PROGRAMMERS] = {"programmers", "Programmers 43163", "solution", 0, 0, A_TO_Z, 3, 10, 3, 50, true, true},
    [LEETCODE_127] = {"leetcode127", "LeetCode 127", "ladderLength", 1, 0, A_TO_Z, 1, 10, 1, 5000, true,
                      true},
    [LEETCODE_433] = {"leetcode433", "LeetCode 433", "minMutation", 0, -1, "ACGT", 8, 8, 0, 10, false, false},
    [LEETCODE_126] = {"leetcode126", "LeetCode 126", NULL, 0, 0, A_TO_Z, 1, 5, 1, 500, true, false},
    [UVA_429] = {.name = "uva429", .title = "UVa 429", .no_ladder = -1},
    [UVA_10150] = {.name = "uva10150", .title = "UVa 10150"},
};

const judge *judge_named(const char *name) {
    const judge *found = judges;
    while (strcmp(found->name, name) != 0)
        found++;
    return found;
}

int64_t judge_answer(const judge *self, int32_t steps) {
    return steps == WL_NO_LADDER ? self->no_ladder : (int64_t)steps + self->extra;
}

static const char *find_repeat(exercise given) {
    const char **const sorted = must_have(allocate(given.count, sizeof *sorted));
    for (size_t i = 0; i < given.count; i++)
        sorted[i] = given.words[i];
    texts_sort(sorted, given.count);
    const char *repeat = NULL;
    for (size_t i = 1; i < given.count && !repeat; i++)
        if (strcmp(sorted[i - 1], sorted[i]) == 0) repeat = sorted[i];
    free(sorted);
    return repeat;
}

static wl_status check_limits(const judge *self, exercise given, problem *why) {
    const wl_status broken = WL_ERROR_ARGUMENT;
    const size_t length = strlen(given.begin);
    for (size_t i = 0; i < given.count + 2; i++) {
        const char *const word = i == 0 ? given.begin : i == 1 ? given.target : given.words[i - 2];
        if (word[strspn(word, self->letters)])
            return problem_set(why, broken, "'%.60s' has letters other than %s", word,
                               self->letters[0] == 'a' ? "a-z" : self->letters);
        if (strlen(word) != length)
            return problem_set(why, broken, "'%.60s' and '%.60s' differ in length", given.begin, word);
    }
    if (length < self->least_length || length > self->most_length)
        return problem_set(why, broken, "its words have %zu letter%s, not %zu to %zu", length, plural(length),
                           self->least_length, self->most_length);
    if (given.count < self->least_words || given.count > self->most_words)
        return problem_set(why, broken, "it lists %zu word%s, not %zu to %zu", given.count,
                           plural(given.count), self->least_words, self->most_words);
    if (self->ends_differ && strcmp(given.begin, given.target) == 0)
        return problem_set(why, broken, "its two ends are the same");
    const char *const repeat = self->words_differ ? find_repeat(given) : NULL;
    return repeat ? problem_set(why, broken, "it lists '%s' twice", repeat) : WL_OK;
}

bool judge_accepts(const judge *self, exercise given, problem *why) {
    return check_limits(self, given, why) == WL_OK;
}
