/* Many pairs at once must equal one at a time, on shapes that lead to each way of sharing searches. */
#include "brute_force.h"
#include "search/search.h"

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
}

static void agrees_with_brute_force(void **state) {
    for_each_world(300, check_world);
}

/* The first words of the pairs come from `askers`, and so need not be listed. */
static void compare_with_single(byte_list list, byte_list askers, size_t count, size_t targets,
                                query_strategy expected) {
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
    const size_t *const answered = engine.search->queries_by_strategy;
    for (query_strategy other = 0; other < STRATEGIES; other++)
        assert_true(other == expected || answered[other] < answered[expected]);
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
}

static void searches_long_chains_by_source(void **state) {
    compare_with_single(chain_list(1500), chain_list(1502), 6000, SIZE_MAX, SEARCH_EACH_SOURCE);
}

static void shares_one_target(void **state) {
    compare_with_single(dense_list(6, 5, 20, 3), dense_list(6, 5, 20, 3), 3000, 1, SEARCH_EACH_SOURCE);
}

static void answers_few_pairs_singly(void **state) {
    for (size_t count = 70; count < 200; count *= 2)
        compare_with_single(dense_list(6, 6, 15, 4), dense_list(6, 6, 15, 4), count, SIZE_MAX,
                            SEARCH_EACH_PAIR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),        cmocka_unit_test(sweeps_dense_and_sparse_graphs),
        cmocka_unit_test(searches_long_chains_by_source), cmocka_unit_test(shares_one_target),
        cmocka_unit_test(answers_few_pairs_singly),
    };
    return RUN_TESTS(tests);
}
