/* The generator's guarantees against brute force; checking and hinting. */
#include "brute_force.h"

enum { ANY = -1 };

typedef struct {
    size_t length;
    int least, most, source, target, detour;
    bool unique, has_ends; /* the ends are then two words of every three */
} request;

static bool may_be_end(const world *model, request asked, int fixed, int word) {
    if (!model->words[word].listed || !model->words[word].common) return false;
    if (fixed != ANY) return word == fixed;
    return strlen(model->words[word].letters) == asked.length && (!asked.has_ends || word % 3 > 0);
}

static int differences(const world *model, const char *a, const char *b) {
    const bool by_parts = (model->moves & (WL_MOVE_CHANGE | WL_MOVE_JAMO)) == WL_MOVE_JAMO;
    int count = 0;
    for (size_t i = 0; i < larger(strlen(a), strlen(b)); i++)
        count += by_parts && a[i] && b[i] ? world_differing_parts(model, a[i], b[i]) : a[i] != b[i];
    return count;
}

/* The count of shortest ladders if the pair is a puzzle, else 0. */
static int puzzle_ladders(const world *model, request asked, int from, int to) {
    const int steps = model->distance[from][to];
    if (!may_be_end(model, asked, asked.source, from) || !may_be_end(model, asked, asked.target, to))
        return 0;
    if (steps < asked.least || steps > asked.most) return 0;
    if (asked.detour &&
        steps < asked.detour + differences(model, model->words[from].letters, model->words[to].letters))
        return 0;
    world_ladders ladders = world_list(model, from, to, 0);
    const int count = ladders.best_uncommon == 0 && (!asked.unique || ladders.count == 1) ? ladders.count : 0;
    world_ladders_free(&ladders);
    return count;
}

static void set_ends(const world *model, wl_generator *generator) {
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    for (int word = 0; word < model->count; word++)
        if (word % 3 > 0) assert_ok(wl_builder_add_word(builder, WL_LISTED, model->words[word].text, 0));
    fixture ends = fixture_from_builder(builder, WL_MOVE_CHANGE);
    assert_ok(wl_generator_set_ends(generator, ends.lexicon));
    fixture_free(&ends);
}

static wl_generator *generator_for(const world *model, const fixture *engine, request asked,
                                   bool taken[WORLD_WORDS][WORLD_WORDS]) {
    wl_generator *generator;
    assert_ok(wl_generator_new(engine->graph, asked.length, asked.least, asked.unique ? WL_UNIQUE : 0, 5,
                               &generator));
    if (asked.most > asked.least) assert_ok(wl_generator_set_steps(generator, asked.least, asked.most));
    if (asked.source != ANY) assert_ok(wl_generator_set_source(generator, model->words[asked.source].text));
    if (asked.target != ANY) assert_ok(wl_generator_set_target(generator, model->words[asked.target].text));
    if (asked.has_ends) set_ends(model, generator);
    assert_ok(wl_generator_set_detour(generator, asked.detour));
    for (int other = 0; other < model->count; other += 2) {
        assert_ok(wl_generator_skip(generator, model->words[other].text, model->words[0].text));
        taken[0][other] = taken[other][0] = true;
    }
    return generator;
}

static void check_drawing(const world *model, const fixture *engine, request asked) {
    bool taken[WORLD_WORDS][WORLD_WORDS] = {{false}};
    wl_generator *const generator = generator_for(model, engine, asked, taken);
    for (const wl_puzzle *puzzle;;) {
        assert_ok(wl_generator_next(generator, &puzzle));
        if (!puzzle) break;
        const int from = world_index(model, puzzle->ladder->from),
                  to = world_index(model, puzzle->ladder->to);
        assert_false(taken[from][to]);
        taken[from][to] = taken[to][from] = true;
        assert_int_equal(puzzle->ladder->steps, model->distance[from][to]);
        assert_int_not_equal(puzzle_ladders(model, asked, from, to), 0);
        assert_int_equal(strtol(puzzle->count, NULL, 10), puzzle_ladders(model, asked, from, to));
        for (int i = 0; i <= puzzle->ladder->steps; i++)
            assert_true(model->words[world_index(model, puzzle->ladder->words[i])].common);
    }
    for (int from = 0; from < model->count; from++)
        for (int to = 0; to < model->count; to++)
            assert_true(taken[from][to] || !puzzle_ladders(model, asked, from, to));
    wl_generator_free(generator);
}

static void check_vetting(const world *model, const fixture *engine, request asked) {
    bool taken[WORLD_WORDS][WORLD_WORDS] = {{false}};
    wl_generator *const generator = generator_for(model, engine, asked, taken);
    for (int from = 0; from < model->count; from++)
        for (int to = 0; to < model->count; to++) {
            const wl_puzzle *puzzle;
            wl_flaw flaw;
            assert_ok(
                wl_generator_vet(generator, model->words[from].text, model->words[to].text, &flaw, &puzzle));
            assert_int_equal(flaw == WL_FAIR, !taken[from][to] && puzzle_ladders(model, asked, from, to));
            assert_int_equal(puzzle->ladder->steps, world_steps(model, from, to, false));
            if (flaw == WL_FAIR) taken[from][to] = taken[to][from] = true;
        }
    wl_generator_free(generator);
}

static void check_world(const world *model, const fixture *engine) {
    static random_source random = {1};
    for (int i = 0; i < 20; i++) {
        request asked = {.length = strlen(model->words[0].letters), .least = 1 + i % 5};
        asked.most = asked.least + (random_below(&random, 2) ? 0 : (int)random_below(&random, 4));
        asked.source = random_below(&random, 4) ? ANY : model->count / 3;
        asked.target = random_below(&random, 4) ? ANY : model->count / 2;
        asked.detour = random_below(&random, 4) == 0;
        asked.unique = random_below(&random, 3) == 0;
        asked.has_ends = random_below(&random, 4) == 0;
        check_drawing(model, engine, asked);
        if (i < 3) check_vetting(model, engine, asked);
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
