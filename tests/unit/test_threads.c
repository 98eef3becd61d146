/* Results must not depend on threads, and threads must be able to share a graph. */
#include <pthread.h>

#include "graph/graph.h"
#include "support.h"

enum { THREADS = 4, PAIRS = 8000, SEARCHED_PAIRS = 300 };

typedef struct {
    byte_list list;
    fixture engine;
    const char *ends[2 * PAIRS];
    int32_t steps[PAIRS];
} shared_world;

static int set_up(void **state) {
    static shared_world self;
    self.list = dense_list(6, 5, 20, 1);
    self.engine = fixture_from_text(self.list.items, WL_MOVE_CHANGE);
    const text_list words = all_words(self.engine.lexicon);
    random_source random = {1};
    for (size_t i = 0; i < COUNT_OF(self.ends); i++)
        self.ends[i] = i % 50 ? words.items[random_below(&random, words.count)] : "abcdx";
    free(words.items);
    *state = &self;
    return wl_search_many(self.engine.search, self.ends, PAIRS, self.steps) != WL_OK;
}

static int tear_down(void **state) {
    shared_world *const self = *state;
    fixture_free(&self->engine);
    free(self->list.items);
    return 0;
}

/* Returns NULL if any answer is wrong; cmocka's assertions are for the main thread. */
static void *search_pairs(void *context) {
    const shared_world *const self = context;
    wl_search *search;
    bool all_right = wl_search_new(self->engine.graph, &search) == WL_OK;
    for (size_t pair = 0; pair < SEARCHED_PAIRS && all_right; pair++) {
        const wl_ladder *ladder;
        all_right =
            wl_search_solve(search, self->ends[2 * pair], self->ends[2 * pair + 1], 0, &ladder) == WL_OK &&
            ladder->steps == self->steps[pair];
    }
    wl_search_free(search);
    return all_right ? context : NULL;
}

static void threads_share_one_graph(void **state) {
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, search_pairs, *state), 0);
    for (size_t i = 0; i < THREADS; i++) {
        void *result;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_non_null(result);
    }
}

static void many_pairs_ignore_the_thread_count(void **state) {
    const shared_world *const self = *state;
    static int32_t steps[PAIRS];
    assert_ok(wl_search_set_threads(self->engine.search, THREADS));
    for (size_t count = 250; count <= PAIRS; count *= 2) {
        assert_ok(wl_search_many(self->engine.search, self->ends, count, steps));
        assert_memory_equal(steps, self->steps, count * sizeof *steps);
    }
}

static bool append_ladder(void *context, const wl_ladder *ladder) {
    append_words(context, ladder->words, (size_t)ladder->steps + 1);
    append(context, "\n");
    return true;
}

static void many_ladders_ignore_the_thread_count(void **state) {
    const shared_world *const self = *state;
    byte_list texts[2] = {{0}};
    for (size_t i = 0; i < 2; i++) {
        assert_ok(wl_search_set_threads(self->engine.search, i ? THREADS : 1));
        assert_ok(wl_search_solve_many(self->engine.search, self->ends, PAIRS, append_ladder, &texts[i]));
    }
    assert_string_equal(texts[0].items, texts[1].items);
    free(texts[0].items);
    free(texts[1].items);
}

static void compare_builds(const char *list, unsigned moves) {
    fixture alone = fixture_from_text(list, moves), together = {0};
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_add_bytes(builder, WL_LISTED, list, strlen(list)));
    assert_ok(wl_builder_finish(builder, THREADS, &together.lexicon));
    assert_ok(wl_graph_new(together.lexicon, moves, THREADS, &together.graph));
    assert_int_equal(together.graph->bucket_count, alone.graph->bucket_count);
    assert_memory_equal(together.graph->members, alone.graph->members,
                        alone.graph->first_member[alone.graph->bucket_count] * sizeof(uint32_t));
    wl_builder_free(builder);
    fixture_free(&alone);
    fixture_free(&together);
}

static void graphs_ignore_the_thread_count(void **state) {
    byte_list list = dense_list(7, 6, 50, 1);
    const byte_list more[] = {dense_list(9, 5, 80, 2), dense_list(5, 7, 60, 3)};
    compare_builds(list.items, WL_MOVE_CHANGE | WL_MOVE_SWAP);
    for (size_t i = 0; i < COUNT_OF(more); i++) {
        append(&list, more[i].items);
        free(more[i].items);
    }
    compare_builds(list.items, WL_MOVE_CHANGE);
    free(list.items);
}

static void longest_ignores_the_thread_count(void **state) {
    const byte_list list = dense_list(6, 4, 97, 1);
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
    const wl_ladder *ladder;
    assert_ok(wl_search_longest(engine.search, 4, &ladder));
    const wl_ladder alone = *ladder;
    assert_ok(wl_search_set_threads(engine.search, THREADS));
    assert_ok(wl_search_longest(engine.search, 4, &ladder));
    assert_true(ladder->from == alone.from && ladder->to == alone.to);
    free(list.items);
    fixture_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_one_graph), cmocka_unit_test(many_pairs_ignore_the_thread_count),
        cmocka_unit_test(many_ladders_ignore_the_thread_count),
        cmocka_unit_test(graphs_ignore_the_thread_count), cmocka_unit_test(longest_ignores_the_thread_count)};
    return cmocka_run_group_tests(tests, set_up, tear_down) != 0;
}
