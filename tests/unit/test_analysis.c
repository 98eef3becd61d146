/* Statistics, edges and longest ladders. */
#include "brute_force.h"

typedef struct {
    const world *model;
    size_t count;
} edge_check;

static bool check_edge(void *context, const char *first, const char *second) {
    edge_check *const self = context;
    assert_true(strcmp(first, second) < 0);
    assert_true(self->model->adjacent[world_index(self->model, first)][world_index(self->model, second)]);
    self->count++;
    return true;
}

static void check_world(const world *model, const fixture *engine) {
    uint64_t words = 0, arcs = 0, components = 0, largest = 0, by_degree[WORLD_WORDS] = {0};
    int diameter = 0;
    for (int a = 0; a < model->count; a++) {
        if (!model->words[a].listed) continue;
        uint64_t degree = 0, group = 0, earlier = 0;
        for (int b = 0; b < model->count; b++) {
            if (!model->words[b].listed || model->distance[a][b] >= FAR) continue;
            degree += model->adjacent[a][b];
            group++;
            earlier += b < a;
            diameter = model->distance[a][b] > diameter ? model->distance[a][b] : diameter;
        }
        words++;
        arcs += degree;
        by_degree[degree]++;
        components += earlier == 0;
        largest = group > largest ? group : largest;
    }
    const wl_stats *stats;
    assert_ok(wl_search_stats(engine->search, 0, &stats));
    const uint64_t got[] = {stats->words, stats->edges, stats->components, stats->isolated,
                            stats->largest_component};
    const uint64_t wanted[] = {words, arcs / 2, components, by_degree[0], largest};
    assert_memory_equal(got, wanted, sizeof got);
    assert_memory_equal(stats->words_by_neighbors, by_degree,
                        (stats->most_neighbors + 1) * sizeof *by_degree);

    edge_check edges = {.model = model};
    assert_ok(wl_graph_each_edge(engine->graph, 0, check_edge, &edges));
    assert_int_equal(edges.count, arcs / 2);

    const wl_ladder *ladder;
    assert_ok(wl_search_longest(engine->search, 0, &ladder));
    assert_int_equal(ladder ? ladder->steps : -1, words ? diameter : -1);
}

static void agrees_with_brute_force(void **state) {
    for_each_world(2000, check_world);
}

static int32_t longest_of(const fixture *engine) {
    const wl_ladder *ladder;
    assert_ok(wl_search_longest(engine->search, 0, &ladder));
    return ladder->steps;
}

static void longest_equals_the_furthest_pair(void **state) {
    for (unsigned seed = 0; seed < 24; seed++) {
        const byte_list list =
            seed % 2 ? dense_list(4, 5, 10 + seed / 2, seed) : dense_list(14, 2, 10 + 2 * seed, seed);
        fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
        const text_list words = all_words(engine.lexicon);
        int32_t furthest = 0, steps;
        for (size_t a = 0; a < words.count; a++) {
            for (size_t b = 0; b < a; b++) {
                assert_ok(wl_search_steps(engine.search, words.items[a], words.items[b], 0, &steps));
                furthest = steps > furthest ? steps : furthest;
            }
        }
        assert_int_equal(longest_of(&engine), furthest);
        free(words.items);
        free(list.items);
        fixture_free(&engine);
    }
}

static void longest_copes_where_all_words_are_alike(void **state) {
    const byte_list lists[] = {dense_list(2, 10, 100, 0), dense_list(10, 3, 100, 0), chain_list(20000)};
    const int32_t wanted[] = {10, 3, 19999};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        fixture engine = fixture_from_text(lists[i].items, WL_MOVE_CHANGE);
        assert_int_equal(longest_of(&engine), wanted[i]);
        free(lists[i].items);
        fixture_free(&engine);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_brute_force),
                                       cmocka_unit_test(longest_equals_the_furthest_pair),
                                       cmocka_unit_test(longest_copes_where_all_words_are_alike)};
    return RUN_TESTS(tests);
}
