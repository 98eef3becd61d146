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

static fixture built_in(unsigned list) {
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_add_builtin_list(builder, list));
    return fixture_from_builder(builder, WL_MOVE_CHANGE);
}

static bool is_in_game_as_in_standard(void *game, const wl_entry *entry) {
    const wl_entry there = find(game, entry->word);
    assert_true(entry->flags == WL_ENTRY_OFFENSIVE ? !there.word : there.word && there.flags == entry->flags);
    return true;
}

static void has_the_built_in_lists(void **state) {
    fixture standard = built_in(WL_BUILTIN_STANDARD), game = built_in(WL_BUILTIN_GAME);
    assert_int_equal(wl_lexicon_size(standard.lexicon, 0), 111593);
    assert_int_equal(find(&standard, "cold").flags, WL_ENTRY_COMMON);
    assert_int_equal(find(&standard, "noose").flags, 0);
    assert_int_equal(find(&standard, "whore").flags, WL_ENTRY_OFFENSIVE);
    assert_true(find(&standard, "cold").weight > find(&standard, "wold").weight);
    assert_true(!find(&standard, "grey").word && find(&game, "grey").word);
    assert_ok(wl_lexicon_each(standard.lexicon, 0, is_in_game_as_in_standard, &game));
    assert_int_equal(wl_builtin_lists_with("COLD"), WL_BUILTIN_STANDARD | WL_BUILTIN_GAME);
    assert_int_equal(wl_builtin_lists_with("whore"), WL_BUILTIN_STANDARD);
    assert_int_equal(wl_builtin_lists_with("grey"), WL_BUILTIN_GAME);
    assert_int_equal(wl_builtin_lists_with("cxld") | wl_builtin_lists_with("c ld"), 0);
    fixture_free(&standard);
    fixture_free(&game);
}

static void ignores_accents_but_those_kept(void **state) {
    static const char list[] = "Été\nete\nniño\nйод\nёж\nοδός\nsøn\nが\n한\nकि\n";
    static const char *const spellings[][2] = {{"E\u0301tè", "ete"}, {"NIÑO", "niño"}, {"йод", "йод"},
                                               {"ЁЖ", "еж"},         {"οδοσ", "οδος"}, {"søn", "søn"},
                                               {"が", "が"},         {"한", "한"},     {"कि", "कि"}};
    wl_builder *builder;
    char spelt[WL_WORD_SIZE];
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_ignore_accents(builder, "Ñй"));
    assert_ok(wl_builder_add_bytes(builder, WL_LISTED, list, strlen(list)));
    fixture engine = fixture_from_builder(builder, WL_MOVE_CHANGE);
    assert_int_equal(wl_lexicon_size(engine.lexicon, 0), COUNT_OF(spellings));
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(find(&engine, spellings[i][0]).word, spellings[i][1]);
    assert_null(find(&engine, "nino").word);
    assert_ok(wl_lexicon_spell(engine.lexicon, "Çà", spelt));
    assert_string_equal(spelt, "ca");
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

static void a_length_is_taken_out(void **state) {
    wl_builder *builder;
    wl_lexicon *whole, *part, *none;
    wl_entry entry;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_ignore_accents(builder, "ñ"));
    const char *const list = "at 1\ncat 2\naño 8\ncold 3\n";
    assert_ok(wl_builder_add_bytes(builder, WL_LISTED, list, strlen(list)));
    assert_ok(wl_builder_finish(builder, 1, &whole));
    assert_ok(wl_lexicon_take_length(whole, 3, &part));
    assert_ok(wl_lexicon_take_length(whole, 9, &none));
    assert_true(wl_lexicon_size(whole, 0) == 2 && wl_lexicon_size(whole, 3) == 0);
    assert_true(wl_lexicon_size(part, 0) == 2 && wl_lexicon_size(none, 0) == 0);
    assert_ok(wl_lexicon_find(whole, "cold", &entry));
    assert_string_equal(entry.word, "cold");
    wl_lexicon_free(none);
    assert_int_equal(wl_lexicon_take_length(whole, 0, &none), WL_ERROR_ARGUMENT);
    wl_lexicon_free(whole);
    assert_ok(wl_lexicon_find(part, "cát", &entry));
    assert_int_equal(entry.rarity, 3);
    assert_ok(wl_lexicon_find(part, "año", &entry));
    assert_string_equal(entry.word, "año");
    wl_lexicon_free(part);
    wl_builder_free(builder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_length_is_taken_out),
        cmocka_unit_test(solves_the_exercise),
        cmocka_unit_test(rarity_counts_halvings),
        cmocka_unit_test(filters_apply_in_order),
        cmocka_unit_test(marks_names_only_in_lower_case_lists),
        cmocka_unit_test(has_the_built_in_lists),
        cmocka_unit_test(ignores_accents_but_those_kept),
        cmocka_unit_test(refuses_bad_arguments),
    };
    return RUN_TESTS(tests);
}
