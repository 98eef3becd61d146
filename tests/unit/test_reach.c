/* The sweeps that rule out words without a long fair ladder, against a search from each word. */
#include "puzzle/generator.h"
#include "puzzle/partners.h"
#include "puzzle/reach.h"
#include "search/search.h"
#include "support.h"

static void compare(byte_list list, uint32_t steps, size_t totals[2]) {
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
    const uint32_t count = engine.lexicon->size;
    uint8_t *const standings = allocate(count, sizeof *standings);
    bool *const is_short = allocate_zeroed(count, sizeof *is_short);
    random_source random = {steps};
    for (uint32_t id = 0; id < count; id++)
        standings[id] = (uint8_t)random_below(&random, STANDING_UNCOMMON + 1);
    assert_ok(reach_mark_short(&engine.search->walk, standings, (id_range){0, count}, steps, is_short));
    partner_search finder = {.standings = standings, .steps = {steps, steps}};
    for (uint32_t id = 0; id < count; id++) {
        if (standings[id] > STANDING_GRIM) continue;
        assert_ok(partners_find(&finder, &engine.search->walk, id));
        assert_int_equal(is_short[id], finder.partners.count == 0);
        totals[is_short[id]]++;
    }
    partners_free(&finder);
    fixture_free(&engine);
    free(standings);
    free(is_short);
    free(list.items);
}

static void sweeps_agree_with_single_searches(void **state) {
    size_t totals[2] = {0};
    for (uint32_t steps = 1; steps <= 12; steps++) {
        compare(dense_list(12, 3, 40, steps), steps, totals);
        compare(dense_list(5, 5, 20, steps), steps, totals);
    }
    assert_true(totals[false] > 1000 && totals[true] > 1000);
}

/* Easy puzzles use up the words from which no hard one starts. */
static byte_list draw_in_turn(const fixture *engine, int32_t hard_steps, uint64_t seed, bool sweeps_early) {
    byte_list ends = {0};
    wl_generator *generator;
    assert_ok(wl_generator_new(engine->graph, 4, 2, 0, seed, &generator));
    for (size_t turn = 0; turn < 200; turn++) {
        const int32_t steps = turn % 4 == 3 ? hard_steps : 2;
        const wl_puzzle *puzzle;
        assert_ok(wl_generator_set_steps(generator, steps, steps));
        assert_ok(wl_generator_next(generator, &puzzle));
        if (!puzzle) break;
        append_words(&ends, (const char *[]){puzzle->ladder->from, puzzle->ladder->to}, 2);
        for (size_t i = 0; i < generator->draws.count; i++)
            generator->draws.items[i].wasted = sweeps_early ? UINT32_MAX : 0;
    }
    wl_generator_free(generator);
    return ends;
}

static void puzzles_do_not_depend_on_when_the_sweeps_run(void **state) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        const byte_list list = dense_list(6, 4, 18, seed);
        fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
        for (int32_t steps = 8; steps <= 12; steps++) {
            const byte_list early = draw_in_turn(&engine, steps, seed, true);
            const byte_list late = draw_in_turn(&engine, steps, seed, false);
            assert_string_equal(early.items, late.items);
            free(early.items);
            free(late.items);
        }
        fixture_free(&engine);
        free(list.items);
    }
}

static bool now_and_then(void *context) {
    return ++*(size_t *)context % 30 == 0;
}

static void an_interrupted_proof_goes_on_where_it_stopped(void **state) {
    const byte_list list = dense_list(6, 4, 40, 1);
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
    wl_generator *generator;
    const wl_puzzle *puzzle;
    size_t asked = 0;
    assert_ok(wl_generator_new(engine.graph, 4, 8, 0, 1, &generator));
    assert_ok(wl_generator_set_interrupt(generator, now_and_then, &asked));
    wl_status status;
    do
        status = wl_generator_next(generator, &puzzle);
    while (status == WL_ERROR_INTERRUPTED && asked < 100000);
    assert_ok(status);
    assert_null(puzzle);
    assert_true(generator->draws.items[0].has_swept);
    wl_generator_free(generator);
    fixture_free(&engine);
    free(list.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sweeps_agree_with_single_searches),
                                       cmocka_unit_test(puzzles_do_not_depend_on_when_the_sweeps_run),
                                       cmocka_unit_test(an_interrupted_proof_goes_on_where_it_stopped)};
    return RUN_TESTS(tests);
}
