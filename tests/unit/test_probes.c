/* The probes are what their settings and the rules take them for. */
#include "practice/diagnosis/results.h"
#include "practice/judge/causes.h"
#include "support.h"

static probe_results *answered_rightly(wl_judge judge) {
    probe_results *const results = allocate_zeroed(1, sizeof *results);
    results->judge = judge;
    for (;;) {
        probe_id id;
        assert_ok(results_next(results, &id));
        if (id == NO_PROBE) return results;
        assert_ok(
            probe_result_record(&results->of[id], &(wl_run){.text = results_grade(results, id)->expected}));
    }
}

static void release(probe_results *results) {
    results_free(results);
    free(results);
}

static bool is_twin(probe_id id) {
    return id >= TWIN_TOP && id <= TWIN_GENES;
}

static int32_t designed_steps(probe_id id) {
    static const int32_t unusual[PROBE_COUNT] = {
        [FIRST_LETTER] = 1, [MIDDLE_LETTER] = 1, [LAST_LETTER] = 1,  [REPEATED] = 1,
        [CHAIN_OF_2] = 2,   [LONGER_BRANCH] = 2, [CHAIN_OF_3] = 3,   [LATE_WAY] = 3,
        [CHAIN_OF_6] = 6,   [WINDING] = 6,       [CLOSE_WORDS] = 12, [CHAIN_OF_50] = 50};
    if ((id >= NO_NEIGHBOR && id <= CYCLE) || id == REPEATED_NO_LADDER) return WL_NO_LADDER;
    if (is_twin(id)) return 3;
    return unusual[id] ? unusual[id] : 4;
}

static void each_has_its_steps_in_words_and_in_genes(void **state) {
    const wl_judge judges[] = {WL_PROGRAMMERS, WL_LEETCODE_127, WL_LEETCODE_433};
    for (size_t i = 0; i < COUNT_OF(judges); i++) {
        probe_results *const results = answered_rightly(judges[i]);
        for (probe_id id = 0; id < PROBE_COUNT; id++) {
            const bool is_optional =
                judges[i] == WL_LEETCODE_433 ? is_twin(id) || probe_is_large(id) : id == TWIN_GENES;
            assert_true(results->of[id].has_run || is_optional);
            if (!results->of[id].has_run) continue;
            assert_int_equal(results_grade(results, id)->steps, designed_steps(id));
            assert_true(results_grade(results, id)->given.count <= TINY_CASE || probe_is_large(id));
        }
        release(results);
    }
}

static void only_twins_have_a_letter_in_two_positions(void **state) {
    probe_results *const results = answered_rightly(WL_PROGRAMMERS);
    for (probe_id id = 0; id < PROBE_COUNT; id++) {
        const wl_case given = results_grade(results, id)->given;
        size_t position_of[26] = {0};
        for (size_t i = 0; !is_twin(id) && i < given.count + 2; i++) {
            const char *const word = i < given.count    ? given.words[i]
                                     : i == given.count ? given.begin
                                                        : given.target;
            for (size_t at = 0; word[at]; at++) {
                size_t *const position = &position_of[word[at] - 'a'];
                assert_true(*position == 0 || *position == at + 1);
                *position = at + 1;
            }
        }
    }
    release(results);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_steps_in_words_and_in_genes),
        cmocka_unit_test(only_twins_have_a_letter_in_two_positions),
    };
    return RUN_TESTS(tests);
}
