/* The generator's guarantees against brute force; checking and hinting. */
#include "brute_force.h"

typedef struct {
    size_t length;
    int steps, target; /* the latter is -1 for any */
    bool unique;
} request;

/* The count of shortest ladders if the pair is a puzzle, else 0. */
static int puzzle_ladders(const world *model, request asked, int from, int to) {
    const world_word *const first = &model->words[from], *const last = &model->words[to];
    if (!first->listed || !first->common || !last->listed || model->distance[from][to] != asked.steps)
        return 0;
    if (strlen(first->letters) != asked.length) return 0;
    if (asked.target >= 0 ? to != asked.target : strlen(last->letters) != asked.length) return 0;
    world_ladders ladders = world_list(model, from, to, 0);
    const int count = ladders.best_uncommon == 0 && (!asked.unique || ladders.count == 1) ? ladders.count : 0;
    world_ladders_free(&ladders);
    return count;
}

static void check_request(const world *model, const fixture *engine, request asked) {
    bool made[WORLD_WORDS][WORLD_WORDS] = {{false}};
    wl_generator *generator;
    assert_ok(wl_generator_new(engine->graph, asked.length, asked.steps, asked.unique ? WL_UNIQUE : 0, 5,
                               &generator));
    if (asked.target >= 0) assert_ok(wl_generator_set_target(generator, model->words[asked.target].text));
    for (int other = 0; other < model->count; other += 2) {
        assert_ok(wl_generator_skip(generator, model->words[other].text, model->words[0].text));
        made[0][other] = made[other][0] = true;
    }
    for (const wl_puzzle *puzzle;;) {
        assert_ok(wl_generator_next(generator, &puzzle));
        if (!puzzle) break;
        const int from = world_index(model, puzzle->ladder->from),
                  to = world_index(model, puzzle->ladder->to);
        assert_false(made[from][to]);
        made[from][to] = made[to][from] = true;
        assert_int_equal(puzzle->ladder->steps, asked.steps);
        assert_int_not_equal(puzzle_ladders(model, asked, from, to), 0);
        assert_int_equal(strtol(puzzle->count, NULL, 10), puzzle_ladders(model, asked, from, to));
        for (int i = 0; i <= asked.steps; i++)
            assert_true(model->words[world_index(model, puzzle->ladder->words[i])].common);
    }
    for (int from = 0; from < model->count; from++)
        for (int to = 0; to < model->count; to++)
            assert_true(made[from][to] || !puzzle_ladders(model, asked, from, to));
    wl_generator_free(generator);
}

static void check_world(const world *model, const fixture *engine) {
    const size_t length = strlen(model->words[0].letters);
    for (int steps = 1; steps <= 5; steps++) {
        check_request(model, engine, (request){length, steps, -1, false});
        check_request(model, engine, (request){length, steps, -1, true});
        check_request(model, engine, (request){length, steps, model->count / 2, steps % 2});
    }
}

static void makes_exactly_the_fair_puzzles(void **state) {
    for_each_world(400, check_world);
}

static void uses_no_end_twice_while_others_are_free(void **state) {
    const byte_list list = dense_list(6, 4, 40, 1);
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
    wl_generator *generator;
    const char *ends[400];
    assert_ok(wl_generator_new(engine.graph, 4, 4, 0, 1, &generator));
    for (size_t i = 0; i < COUNT_OF(ends); i += 2) {
        const wl_puzzle *puzzle;
        assert_ok(wl_generator_next(generator, &puzzle));
        ends[i] = puzzle->ladder->from;
        ends[i + 1] = puzzle->ladder->to;
    }
    texts_sort(ends, COUNT_OF(ends));
    for (size_t i = 1; i < COUNT_OF(ends); i++)
        assert_string_not_equal(ends[i - 1], ends[i]);
    wl_generator_free(generator);
    free(list.items);
    fixture_free(&engine);
}

static void checks_and_hints(void **state) {
    fixture engine = fixture_from_text("사랑 자랑 자유 사유", WL_MOVE_CHANGE);
    const wl_check *check;
    const wl_hint *hint;
    assert_ok(wl_search_check(engine.search, (const char *[]){"사람", "사랑", "자랑", "자유"}, 4, &check));
    assert_true(check->fault == WL_VALID && check->par == 2);
    assert_ok(wl_search_check(engine.search, (const char *[]){"사람", "사랑", "구두", "구도"}, 4, &check));
    assert_true(check->fault == WL_NOT_ONE_STEP && check->bad_step == 2 && check->par == WL_NO_LADDER);
    assert_ok(wl_search_check(engine.search, (const char *[]){"사람", "바람"}, 2, &check));
    assert_true(check->fault == WL_UNKNOWN_WORD && check->bad_step == 1);
    assert_ok(wl_search_hint(engine.search, "사람", "자유", &hint));
    assert_true(hint->steps == 2 && hint->position == 1 && hint->move == WL_MOVE_CHANGE);
    assert_string_equal(hint->letter, "유");
    assert_string_equal(hint->next, "사유");
    fixture_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(makes_exactly_the_fair_puzzles),
                                       cmocka_unit_test(uses_no_end_twice_while_others_are_free),
                                       cmocka_unit_test(checks_and_hints)};
    return RUN_TESTS(tests);
}
