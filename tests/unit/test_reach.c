/* The sweeps that rule out words without a long fair ladder, against a search from each word. */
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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sweeps_agree_with_single_searches)};
    return RUN_TESTS(tests);
}
