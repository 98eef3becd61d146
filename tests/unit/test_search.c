/* Every question about one pair, on every pair of many small worlds, against brute force. */
#include "brute_force.h"
#include "search/search.h"

enum { WORLDS = 500 };

typedef struct {
    const world *model;
    wl_search *search;
    int from, to;
    const char *from_text, *to_text;
    unsigned flags;
} question;

static size_t neighbor_count(const world *model, int index) {
    size_t count = 0;
    for (int other = 0; other < model->count; other++)
        count += model->adjacent[index][other] && model->words[other].listed;
    return count;
}

static wl_reason expected_reason(const question *asked) {
    const world *const model = asked->model;
    const bool lengths_differ =
        strlen(model->words[asked->from].letters) != strlen(model->words[asked->to].letters);
    if (lengths_differ && !(model->moves & WL_MOVE_RESIZE)) return WL_DIFFERENT_LENGTHS;
    if (!model->words[asked->to].listed && !asked->flags) return WL_UNKNOWN_TARGET;
    return neighbor_count(model, asked->from) && neighbor_count(model, asked->to) ? WL_DISCONNECTED
                                                                                  : WL_NO_NEIGHBORS;
}

static void check_best(const question *asked, unsigned cost_flag, bool exists) {
    const wl_ladder *ladder;
    assert_ok(
        wl_search_solve(asked->search, asked->from_text, asked->to_text, asked->flags | cost_flag, &ladder));
    assert_int_equal(ladder->reason, exists ? WL_FOUND : expected_reason(asked));
    assert_int_equal(ladder->start_is_isolated,
                     ladder->reason == WL_NO_NEIGHBORS && !neighbor_count(asked->model, asked->from));
    if (!exists) return;
    world_ladders wanted = world_list(asked->model, asked->from, asked->to, cost_flag);
    byte_list got = {0};
    append_words(&got, ladder->words, (size_t)ladder->steps + 1);
    assert_string_equal(got.items, wanted.best.items);
    assert_int_equal(ladder->cost, wanted.best_cost);
    free(got.items);
    world_ladders_free(&wanted);
}

static bool collect_ladder(void *context, const wl_ladder *ladder) {
    append_words(context, ladder->words, (size_t)ladder->steps + 1);
    append(context, "\n");
    return true;
}

typedef struct {
    const question *asked;
    bool taken[WORLD_WORDS][WORLD_WORDS];
} step_record;

static bool collect_step(void *context, int32_t level, const char *from, const char *to) {
    step_record *const self = context;
    const int first = world_index(self->asked->model, from), second = world_index(self->asked->model, to);
    assert_int_equal(level, self->asked->model->distance[self->asked->from][first]);
    assert_false(self->taken[first][second]);
    return self->taken[first][second] = true;
}

static void check_all(const question *asked, bool exists) {
    world_ladders wanted = exists ? world_list(asked->model, asked->from, asked->to, 0) : (world_ladders){0};
    byte_list got = {0};
    step_record steps = {.asked = asked};
    const char *digits;
    append(&got, "");
    assert_ok(wl_search_each_ladder(asked->search, asked->from_text, asked->to_text, asked->flags,
                                    collect_ladder, &got));
    assert_string_equal(got.items, exists ? wanted.all.items : "");
    assert_ok(wl_search_count(asked->search, asked->from_text, asked->to_text, asked->flags, &digits));
    assert_int_equal(strtol(digits, NULL, 10), wanted.count);
    assert_ok(wl_search_each_step(asked->search, asked->from_text, asked->to_text, asked->flags, collect_step,
                                  &steps));
    assert_memory_equal(steps.taken, wanted.takes_step, sizeof steps.taken);
    free(got.items);
    world_ladders_free(&wanted);
}

typedef struct {
    const world *model;
    const char *all; /* the shortest ladders, a line each */
    byte_list lines;
    int count, uncommon;
} ranking_record;

static bool collect_ranked(void *context, const wl_ladder *ladder) {
    ranking_record *const self = context;
    byte_list line = {0};
    collect_ladder(&line, ladder);
    assert_non_null(strstr(self->all, line.items));
    assert_null(strstr(self->lines.items, line.items));
    append(&self->lines, line.items);
    free(line.items);
    int uncommon = 0;
    for (int32_t i = 1; i < ladder->steps; i++)
        uncommon += !self->model->words[world_index(self->model, ladder->words[i])].common;
    assert_true(uncommon >= self->uncommon);
    self->uncommon = uncommon;
    self->count++;
    return true;
}

static void check_ranking(const question *asked) {
    static const int limits[] = {2, WL_MAX_BEST};
    world_ladders wanted = world_list(asked->model, asked->from, asked->to, 0);
    ranking_record got[COUNT_OF(limits)];
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        got[i] = (ranking_record){asked->model, .all = wanted.all.items};
        append(&got[i].lines, "");
        assert_ok(wl_search_each_best(asked->search, asked->from_text, asked->to_text, asked->flags,
                                      (size_t)limits[i], collect_ranked, &got[i]));
        assert_int_equal(got[i].count, wanted.count < limits[i] ? wanted.count : limits[i]);
    }
    assert_memory_equal(got[0].lines.items, wanted.best.items, wanted.best.count);
    assert_memory_equal(got[1].lines.items, got[0].lines.items, got[0].lines.count);
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        free(got[i].lines.items);
    world_ladders_free(&wanted);
}

static void check_pairs(const world *model, const fixture *engine) {
    for (int pair = 0; pair < model->count * model->count; pair++) {
        const int from = pair / model->count, to = pair % model->count;
        const question asked = {model,
                                engine->search,
                                from,
                                to,
                                model->words[from].text,
                                model->words[to].text,
                                (from + to) % 3 ? WL_ANY_TARGET : 0};
        int32_t steps;
        assert_ok(wl_search_steps(asked.search, asked.from_text, asked.to_text, asked.flags, &steps));
        assert_int_equal(steps, world_steps(model, from, to, asked.flags));
        if (pair % 3 != model->count % 3 && model->words[from].listed && model->words[to].listed) continue;
        check_best(&asked, 0, steps != WL_NO_LADDER);
        check_best(&asked, WL_COST_RARITY, steps != WL_NO_LADDER);
        if (model->moves == WL_MOVE_CHANGE) check_best(&asked, WL_COST_ALPHABET, steps != WL_NO_LADDER);
        check_all(&asked, steps != WL_NO_LADDER);
        if (steps != WL_NO_LADDER) check_ranking(&asked);
    }
}

static void pairs_agree_with_brute_force(void **state) {
    for_each_world(WORLDS, check_pairs);
}

static void check_words(const world *model, const fixture *engine) {
    for (int index = 0; index < model->count; index++) {
        const char *const *neighbors;
        size_t count, reach = 0;
        assert_ok(wl_search_neighbors(engine->search, model->words[index].text, &neighbors, &count));
        assert_int_equal(count, neighbor_count(model, index));
        for (int other = 0, next = 0; other < model->count; other++) {
            if (!model->words[other].listed) continue;
            if (model->adjacent[index][other])
                assert_string_equal(neighbors[next++], model->words[other].text);
            reach += model->distance[index][other] < FAR;
        }
        assert_ok(wl_search_reach(engine->search, model->words[index].text, &count));
        assert_int_equal(count, reach);
    }
}

static void neighbors_agree_with_brute_force(void **state) {
    for_each_world(WORLDS, check_words);
}

/* Worlds are too small for the path that tries each letter instead of comparing with each word. */
static void unlisted_words_find_neighbors_in_large_lists(void **state) {
    byte_list list = dense_list(4, 5, 50, 1), longer = dense_list(4, 6, 30, 2);
    append(&list, longer.items);
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP);
    const text_list words = all_words(engine.lexicon);
    static const char *const queries[] = {"aabbx", "aaaa", "abba", "abcdda", "dddcd", "bbbbb", "aabbccd"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const char *const *neighbors;
        size_t count, found = 0;
        assert_ok(wl_search_neighbors(engine.search, queries[i], &neighbors, &count));
        for (size_t j = 0; j < words.count; j++) {
            unsigned move;
            assert_ok(wl_word_step(queries[i], words.items[j], &move, NULL));
            if (move) assert_true(found < count && neighbors[found++] == words.items[j]);
        }
        assert_int_equal(count, found);
    }
    free(words.items);
    free(list.items);
    free(longer.items);
    fixture_free(&engine);
}

static void passes_through_stops(void **state) {
    fixture engine = fixture_from_text("hot dot dog lot log cog", WL_MOVE_CHANGE);
    const wl_ladder *ladder;
    byte_list got = {0};
    assert_ok(wl_search_via(engine.search, (const char *[]){"hit", "log", "dot", "cat"}, 3, 0, &ladder));
    append_words(&got, ladder->words, (size_t)ladder->steps + 1);
    assert_string_equal(got.items, "hit hot lot log dog dot");
    assert_ok(wl_search_via(engine.search, (const char *[]){"hit", "hot", "hat", "hut"}, 4, WL_ANY_TARGET,
                            &ladder));
    assert_int_equal(ladder->reason, WL_UNKNOWN_TARGET);
    assert_int_equal(ladder->failed_leg, 1);
    free(got.items);
    fixture_free(&engine);
}

/* Any order of the 14 changes is a ladder. */
static void counts_past_one_limb(void **state) {
    const byte_list list = dense_list(2, 14, 100, 0);
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
    const char *digits;
    assert_ok(wl_search_count(engine.search, "aaaaaaaaaaaaaa", "bbbbbbbbbbbbbb", 0, &digits));
    assert_string_equal(digits, "87178291200");
    free(list.items);
    fixture_free(&engine);
}

static void survives_the_marks_wrapping_round(void **state) {
    enum { SEARCHES_PER_TURN = UINT8_MAX / 2 };
    fixture engine = fixture_from_text("hot dot dog lot log cog", WL_MOVE_CHANGE);
    engine.search->walk.epoch = UINT32_MAX - 4 * STAMPS_PER_SEARCH + 1;
    for (int round = 0; round < 600; round++) {
        const wl_ladder *ladder;
        int32_t steps;
        assert_ok(
            wl_search_steps(engine.search, "hit", round % SEARCHES_PER_TURN ? "hot" : "cog", 0, &steps));
        assert_int_equal(steps, round % SEARCHES_PER_TURN ? 1 : 4);
        assert_ok(wl_search_solve(engine.search, "hit", "cog", 0, &ladder));
        assert_int_equal(ladder->steps, 4);
    }
    fixture_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_agree_with_brute_force),
        cmocka_unit_test(neighbors_agree_with_brute_force),
        cmocka_unit_test(unlisted_words_find_neighbors_in_large_lists),
        cmocka_unit_test(passes_through_stops),
        cmocka_unit_test(counts_past_one_limb),
        cmocka_unit_test(survives_the_marks_wrapping_round),
    };
    return RUN_TESTS(tests);
}
