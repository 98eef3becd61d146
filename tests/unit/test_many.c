/* Many pairs at once must equal one at a time, on shapes that lead to each way of sharing searches. */
#include "brute_force.h"
#include "search/search.h"

typedef struct {
    wl_search *single;
    const char *const *ends;
    size_t visits, most_visits;
} comparer;

static bool equals_single(void *context, const wl_ladder *got) {
    comparer *const self = context;
    const wl_ladder *wanted;
    assert_ok(wl_search_solve(self->single, self->ends[2 * self->visits], self->ends[2 * self->visits + 1], 0,
                              &wanted));
    assert_true(got->steps == wanted->steps && got->reason == wanted->reason && got->cost == wanted->cost);
    assert_string_equal(got->from, wanted->from);
    assert_string_equal(got->to, wanted->to);
    for (int32_t i = 0; i <= got->steps; i++)
        assert_string_equal(got->words[i], wanted->words[i]);
    return ++self->visits < self->most_visits;
}

static void compare_ladders(const fixture *engine, const char *const *ends, size_t count,
                            size_t most_visits) {
    comparer state = {.ends = ends, .most_visits = most_visits};
    assert_ok(wl_search_new(engine->graph, &state.single));
    assert_ok(wl_search_solve_many(engine->search, ends, count, equals_single, &state));
    assert_int_equal(state.visits, smaller(count, most_visits));
    wl_search_free(state.single);
}

static void check_world(const world *model, const fixture *engine) {
    const char *ends[2 * WORLD_WORDS * WORLD_WORDS] = {NULL};
    int32_t steps[WORLD_WORDS * WORLD_WORDS];
    const size_t size = (size_t)model->count;
    for (size_t pair = 0; pair < size * size; pair++) {
        ends[2 * pair] = model->words[pair / size].text;
        ends[2 * pair + 1] = model->words[pair % size].text;
    }
    assert_ok(wl_search_many(engine->search, ends, size * size, steps));
    for (size_t pair = 0; pair < size * size; pair++)
        assert_int_equal(steps[pair], world_steps(model, (int)(pair / size), (int)(pair % size), false));
    compare_ladders(engine, ends, size * size, SIZE_MAX);
}

static void agrees_with_brute_force(void **state) {
    for_each_world(300, check_world);
}

/* The same list with a few different weights, so that the tie-break has work to do. */
static byte_list with_weights(byte_list list) {
    byte_list table = {0};
    random_source random = {1};
    for (span rest = bytes_span(&list); rest.size > 0;) {
        const span line = span_take_line(&rest);
        assert_ok(bytes_append(&table, line.data, line.size));
        append(&table, (const char *[]){",1\n", ",2\n", ",9\n"}[random_below(&random, 3)]);
    }
    free(list.items);
    return table;
}

static void assert_mostly(wl_search *search, query_strategy expected) {
    size_t *const answered = search->queries_by_strategy;
    for (query_strategy other = 0; other < STRATEGIES; other++)
        assert_true(other == expected || answered[other] < answered[expected]);
    memset(answered, 0, sizeof search->queries_by_strategy);
}

/* The first words of the pairs come from `askers`, and so need not be listed. STRATEGIES expects none in
 * particular. */
static void compare_with_single(byte_list list, byte_list askers, size_t count, size_t targets,
                                query_strategy expected) {
    enum { MOST_COMPARED = 3000 };
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE),
            others = fixture_from_text(askers.items, WL_MOVE_CHANGE);
    const text_list words = all_words(engine.lexicon), firsts = all_words(others.lexicon);
    const char **const ends = allocate(2 * count, sizeof *ends);
    int32_t *const steps = allocate(count, sizeof *steps);
    random_source random = {count};
    for (size_t pair = 0; pair < count; pair++) {
        ends[2 * pair] = firsts.items[random_below(&random, firsts.count)];
        ends[2 * pair + 1] = words.items[random_below(&random, smaller(targets, words.count))];
    }
    assert_ok(wl_search_many(engine.search, ends, count, steps));
    if (expected != STRATEGIES) assert_mostly(engine.search, expected);
    compare_ladders(&engine, ends, count, MOST_COMPARED);
    if (expected != STRATEGIES) assert_mostly(engine.search, expected);
    /* Ladders that do not fit make the rounds smaller. */
    engine.search->most_ladder_words = 900;
    compare_ladders(&engine, ends, smaller(count, 400), SIZE_MAX);
    for (size_t pair = 0; pair < count; pair++) {
        int32_t single;
        assert_ok(wl_search_steps(engine.search, ends[2 * pair], ends[2 * pair + 1], 0, &single));
        assert_int_equal(steps[pair], single);
    }
    void *const blocks[] = {ends, steps, words.items, firsts.items, list.items, askers.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    fixture_free(&engine);
    fixture_free(&others);
}

static void sweeps_dense_and_sparse_graphs(void **state) {
    compare_with_single(dense_list(12, 3, 50, 1), dense_list(13, 3, 50, 1), 20000, SIZE_MAX, SWEEP_SOURCES);
    compare_with_single(dense_list(5, 6, 10, 2), dense_list(5, 6, 20, 2), 20000, SIZE_MAX, SWEEP_SOURCES);
    compare_with_single(with_weights(dense_list(7, 5, 12, 2)), dense_list(7, 5, 15, 2), 20000, SIZE_MAX,
                        SWEEP_SOURCES);
}

static void searches_long_chains_by_source(void **state) {
    compare_with_single(chain_list(1500), chain_list(1502), 6000, SIZE_MAX, SEARCH_EACH_SOURCE);
}

static void shares_one_target(void **state) {
    compare_with_single(dense_list(6, 5, 20, 3), dense_list(6, 5, 20, 3), 3000, 1, SEARCH_EACH_SOURCE);
    compare_with_single(with_weights(dense_list(6, 5, 20, 3)), dense_list(6, 5, 30, 3), 3000, 1,
                        SEARCH_EACH_SOURCE);
}

static byte_list many_single_letters(void) {
    byte_list list = chain_list(200);
    for (char *line = list.items; *line; line += sizeof "一二")
        line[3] = line[4] = line[5] = '\n';
    return list;
}

static void answers_few_pairs_singly(void **state) {
    for (size_t count = 70; count < 2000; count *= 3)
        compare_with_single(dense_list(6, 6, 15, 4), dense_list(6, 6, 20, 4), count, SIZE_MAX, STRATEGIES);
    /* This first word has more seeds than can be kept for every pair. */
    byte_list unlisted = {0};
    append(&unlisted, "z");
    compare_with_single(many_single_letters(), unlisted, 2500, SIZE_MAX, STRATEGIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),        cmocka_unit_test(sweeps_dense_and_sparse_graphs),
        cmocka_unit_test(searches_long_chains_by_source), cmocka_unit_test(shares_one_target),
        cmocka_unit_test(answers_few_pairs_singly),
    };
    return RUN_TESTS(tests);
}
