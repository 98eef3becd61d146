/* The builder's rules, and the one-call exercise. */
#include <math.h>

#include "support.h"

static wl_entry find(const fixture *engine, const char *word) {
    wl_entry entry;
    assert_ok(wl_lexicon_find(engine->lexicon, word, &entry));
    return entry;
}

static void add(wl_builder *builder, wl_role role, const char *list) {
    assert_ok(wl_builder_add_bytes(builder, role, list, strlen(list)));
}

static void solves_the_exercise(void **state) {
    static const char *const sample[] = {"hot", "dot", "dog", "lot", "log", "cog"}, *const dense[] = {
                                                                                        "abb", "aaa", "aba"};
    int32_t steps;
    assert_ok(wl_min_steps("hit", "cog", sample, 6, &steps));
    assert_int_equal(steps, 4);
    assert_ok(wl_min_steps("hit", "cog", sample, 5, &steps));
    assert_int_equal(steps, WL_NO_LADDER);
    assert_ok(wl_min_steps("aab", "abb", dense, 3, &steps));
    assert_int_equal(steps, 1);
    assert_ok(wl_min_steps("hit", "HIT", NULL, 0, &steps));
    assert_int_equal(steps, 0);
    assert_int_equal(wl_min_steps("h t", "cog", sample, 6, &steps), WL_ERROR_WORD);
    assert_int_equal(wl_min_steps("hit", "cog", NULL, 6, &steps), WL_ERROR_ARGUMENT);
}

static void rarity_counts_halvings(void **state) {
    fixture engine = fixture_from_text("aa 0.8\nab 0.4\nac 0.41\nad 0.1\nae 0\nabc 999\n", WL_MOVE_CHANGE);
    static const char *const words[] = {"aa", "ab", "ac", "ad", "ae", "abc"};
    static const uint32_t rarities[] = {1, 2, 1, 4, 4, 1};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_int_equal(find(&engine, words[i]).rarity, rarities[i]);
    fixture_free(&engine);
}

static void filters_apply_in_order(void **state) {
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_set(builder, WL_SET_TOP, 2));
    assert_ok(wl_builder_set(builder, WL_SET_ONLY_COMMON, 1));
    add(builder, WL_EXCLUDED, "AA\n");
    add(builder, WL_LISTED, "aa 9\nab 8\nad 5\nac 5\nae 7\n");
    add(builder, WL_COMMON, "aa\nac\nad\nae\nxyz\n");
    fixture engine = fixture_from_builder(builder, WL_MOVE_CHANGE);
    const text_list words = all_words(engine.lexicon);
    byte_list text = {0};
    append_words(&text, words.items, words.count);
    assert_string_equal(text.items, "ad ae xyz");
    free(text.items);
    free(words.items);
    fixture_free(&engine);
}

static void marks_names_only_in_lower_case_lists(void **state) {
    fixture mixed = fixture_from_text("cat\ndog\nRome\nBill\nbill\n", WL_MOVE_CHANGE);
    fixture upper = fixture_from_text("CAT\nDOG\nrome\n", WL_MOVE_CHANGE);
    assert_true(find(&mixed, "rome").flags & WL_ENTRY_NAME);
    assert_false(find(&mixed, "bill").flags & WL_ENTRY_NAME);
    assert_false(find(&upper, "cat").flags & WL_ENTRY_NAME);
    fixture_free(&mixed);
    fixture_free(&upper);
}

static void has_the_built_in_list(void **state) {
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_add_builtin(builder));
    fixture engine = fixture_from_builder(builder, WL_MOVE_CHANGE);
    assert_int_equal(wl_lexicon_size(engine.lexicon, 0), 111593);
    assert_int_equal(find(&engine, "cold").flags, WL_ENTRY_COMMON);
    assert_int_equal(find(&engine, "whore").flags, 0);
    assert_true(find(&engine, "cold").weight > find(&engine, "wold").weight);
    fixture_free(&engine);
}

static void refuses_bad_arguments(void **state) {
    wl_builder *builder;
    wl_graph *graph;
    const wl_ladder *ladder;
    const wl_stats *stats;
    assert_ok(wl_builder_new(&builder));
    assert_int_equal(wl_builder_set(builder, (wl_setting)99, 1), WL_ERROR_ARGUMENT);
    assert_int_equal(wl_builder_set_encoding(builder, "utf-8//IGNORE"), WL_ERROR_ENCODING);
    assert_int_equal(wl_builder_add_word(builder, WL_LISTED, "cat", NAN), WL_ERROR_ARGUMENT);
    assert_int_equal(wl_builder_add_word(builder, WL_LISTED, "c t", 0), WL_ERROR_WORD);
    fixture empty = fixture_from_builder(builder, WL_MOVE_RESIZE);
    assert_int_equal(wl_graph_new(empty.lexicon, 0, 1, &graph), WL_ERROR_ARGUMENT);
    assert_int_equal(wl_search_solve(empty.search, "a", "b", WL_COST_ALPHABET, &ladder), WL_ERROR_ARGUMENT);
    assert_int_equal(wl_search_stats(empty.search, 3, &stats), WL_ERROR_ARGUMENT);
    assert_ok(wl_search_solve(empty.search, "a", "b", 0, &ladder));
    assert_int_equal(ladder->reason, WL_UNKNOWN_TARGET);
    fixture_free(&empty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solves_the_exercise),    cmocka_unit_test(rarity_counts_halvings),
        cmocka_unit_test(filters_apply_in_order), cmocka_unit_test(marks_names_only_in_lower_case_lists),
        cmocka_unit_test(has_the_built_in_list),  cmocka_unit_test(refuses_bad_arguments),
    };
    return RUN_TESTS(tests);
}
