/* Long work stops when asked, and what was stopped still answers rightly afterwards. */
#include "support.h"

static bool is_time_up(void *calls_left) {
    return --*(int *)calls_left < 0;
}

static wl_status ask(const fixture *engine, int question, int32_t *answer) {
    enum { PAIRS = 300 };
    const char *ends[2 * PAIRS], *digits = "0";
    int32_t steps[PAIRS] = {0};
    const wl_ladder *ladder = NULL;
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        ends[i] = i % 2 ? "dddd" : "aaaa";
    TRY(question == 0   ? wl_search_many(engine->search, ends, PAIRS, steps)
        : question == 1 ? wl_search_longest(engine->search, 0, &ladder)
        : question == 2 ? wl_search_solve(engine->search, "aaaa", "dddd", WL_COST_ALPHABET, &ladder)
                        : wl_search_count(engine->search, "aaaa", "dddd", 0, &digits));
    *answer = ladder ? ladder->steps : steps[PAIRS - 1] + (int32_t)strtol(digits, NULL, 10);
    return WL_OK;
}

static void searches_stop_at_every_point(void **state) {
    static const int32_t expected[] = {4, 4, 4, 24};
    byte_list list = dense_list(4, 4, 100, 1);
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
    for (int question = 0; question < (int)COUNT_OF(expected); question++) {
        int allowed = 0, calls_left;
        int32_t answer = 0;
        assert_ok(wl_search_set_interrupt(engine.search, is_time_up, &calls_left));
        for (wl_status status; calls_left = allowed, (status = ask(&engine, question, &answer)) != WL_OK;
             allowed++)
            assert_int_equal(status, WL_ERROR_INTERRUPTED);
        assert_true(allowed > 0);
        assert_int_equal(answer, expected[question]);
    }
    fixture_free(&engine);
    free(list.items);
}

static void a_generator_goes_on_after_a_stop(void **state) {
    fixture engine = fixture_from_text("hot dot dog cog", WL_MOVE_CHANGE);
    wl_generator *generator;
    const wl_puzzle *puzzle;
    int calls_left = 0;
    assert_ok(wl_generator_new(engine.graph, 3, 3, 0, 1, &generator));
    assert_ok(wl_generator_set_interrupt(generator, is_time_up, &calls_left));
    assert_int_equal(wl_generator_next(generator, &puzzle), WL_ERROR_INTERRUPTED);
    assert_ok(wl_generator_set_interrupt(generator, NULL, NULL));
    assert_ok(wl_generator_next(generator, &puzzle));
    assert_non_null(puzzle);
    wl_generator_free(generator);
    fixture_free(&engine);
}

static void listings_are_independent(void **state) {
    fixture engine = fixture_from_text("hot dot dog lot log cog", WL_MOVE_CHANGE);
    wl_listing *listings[2];
    byte_list seen = {0};
    for (size_t i = 0; i < 2; i++)
        assert_ok(wl_listing_new(engine.graph, "hit", i ? "dog" : "cog", 0, &listings[i]));
    for (size_t turn = 0; turn < 6; turn++) {
        const wl_ladder *ladder;
        assert_ok(wl_listing_next(listings[turn % 2], &ladder));
        if (ladder) append_words(&seen, ladder->words, (size_t)ladder->steps + 1);
        append(&seen, ";");
    }
    assert_string_equal(seen.items, "hit hot dot dog cog;hit hot dot dog;hit hot lot log cog;;;;");
    for (size_t i = 0; i < 2; i++)
        wl_listing_free(listings[i]);
    free(seen.items);
    fixture_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(searches_stop_at_every_point),
                                       cmocka_unit_test(a_generator_goes_on_after_a_stop),
                                       cmocka_unit_test(listings_are_independent)};
    return RUN_TESTS(tests);
}
