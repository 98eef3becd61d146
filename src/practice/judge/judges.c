#include "practice/judge/judges.h"

#include "base/array.h"

#define A_TO_Z "abcdefghijklmnopqrstuvwxyz"

#define ON_LEETCODE .keeps_state = true, .checks_memory = true, .site = "leetcode"

static const judge_rules judges[] = {
    [WL_PROGRAMMERS] = {{"programmers", "Programmers 43163", "solution", A_TO_Z, 3, 10, 3, 50,
                         .site = "programmers"},
                        .words_differ = true,
                        .ends_differ = true},
    [WL_LEETCODE_127] = {{"leetcode127", "LeetCode 127", "ladderLength", A_TO_Z, 1, 10, 1, 5000, ON_LEETCODE},
                         .precedence = 2,
                         .extra = 1,
                         .words_differ = true,
                         .ends_differ = true},
    [WL_LEETCODE_126] = {{"leetcode126", "LeetCode 126", "findLadders", A_TO_Z, 1, 5, 1, 500, ON_LEETCODE},
                         .precedence = 3,
                         .words_differ = true,
                         .ends_differ = true},
    [WL_LEETCODE_433] = {{"leetcode433", "LeetCode 433", "minMutation", "ACGT", 8, 8, 0, 10, ON_LEETCODE},
                         .precedence = 1,
                         .no_ladder = -1},
    [WL_UVA_429] = {{.name = "uva429", .title = "UVa 429", .site = "uva"}, .no_ladder = -1},
    [WL_UVA_10150] = {.info = {.name = "uva10150", .title = "UVa 10150", .site = "uva"}},
};

const judge_rules *judge_rules_of(wl_judge judge) {
    return judge != WL_NO_JUDGE && (size_t)judge < COUNT_OF(judges) ? &judges[judge] : NULL;
}

const wl_judge_info *wl_judge_describe(wl_judge judge) {
    return judge_rules_of(judge) ? &judges[judge].info : NULL;
}

bool judge_has_function(wl_judge judge) {
    return judge_rules_of(judge) && judges[judge].info.function;
}

int64_t judge_number_for(wl_judge judge, int32_t steps) {
    return steps == WL_NO_LADDER ? judges[judge].no_ladder : (int64_t)steps + judges[judge].extra;
}

wl_judge wl_judge_named(const char *name) {
    for (wl_judge judge = WL_PROGRAMMERS; name && judge_rules_of(judge); judge++)
        if (strcmp(judges[judge].info.name, name) == 0) return judge;
    return WL_NO_JUDGE;
}

bool wl_judge_starts_afresh(wl_judge judge, wl_ending previous) {
    return !judge_rules_of(judge) || !judges[judge].info.keeps_state || previous != WL_RETURNED;
}

static wl_limit check_shape(const judge_rules *rules, wl_case given, problem *why) {
    const wl_judge_info *const limits = &rules->info;
    const size_t length = strlen(given.begin);
    for (size_t i = 0; i < given.count + 2; i++) {
        const char *const text = i == 0 ? given.begin : i == 1 ? given.target : given.words[i - 2];
        if (text[strspn(text, limits->letters)]) {
            problem_set(why, MESSAGE_other_letters, quoted(span_of(text)).text,
                        limits->letters[0] == 'a' ? "a-z" : limits->letters);
            return WL_LIMIT_LETTERS;
        }
        if (strlen(text) != length) {
            problem_set(why, MESSAGE_unequal_lengths, quoted(span_of(given.begin)).text,
                        quoted(span_of(text)).text);
            return WL_LIMIT_EQUAL_LENGTHS;
        }
    }
    if (length < limits->min_length || length > limits->max_length) {
        problem_set(why, MESSAGE_word_length_limit, decimal(length).text, decimal(limits->min_length).text,
                    decimal(limits->max_length).text);
        return WL_LIMIT_LENGTH;
    }
    if (given.count < limits->min_words || given.count > limits->max_words) {
        problem_set(why, MESSAGE_word_count_limit, decimal(given.count).text, decimal(limits->min_words).text,
                    decimal(limits->max_words).text);
        return WL_LIMIT_WORDS;
    }
    if (!rules->ends_differ || strcmp(given.begin, given.target) != 0) return WL_WITHIN_LIMITS;
    problem_set(why, MESSAGE_equal_ends);
    return WL_LIMIT_DIFFERENT_ENDS;
}

wl_status judge_check_limits(wl_judge judge, wl_case given, wl_limit *broken, problem *why) {
    problem_clear(why);
    *broken = judge_has_function(judge) ? check_shape(&judges[judge], given, why) : WL_WITHIN_LIMITS;
    if (*broken || !judges[judge].words_differ) return WL_OK;
    const char **const sorted = allocate(given.count, sizeof *sorted);
    if (!sorted) return WL_ERROR_MEMORY;
    memcpy(sorted, given.words, given.count * sizeof *sorted);
    texts_sort(sorted, given.count);
    for (size_t i = 1; i < given.count && !*broken; i++) {
        if (strcmp(sorted[i - 1], sorted[i]) != 0) continue;
        problem_set(why, MESSAGE_repeated_word, sorted[i]);
        *broken = WL_LIMIT_DISTINCT_WORDS;
    }
    free(sorted);
    return WL_OK;
}
