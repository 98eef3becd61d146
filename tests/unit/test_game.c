/* The game, hint levels and suggestions. */
#include "support.h"

#define SAMPLE "hot dot dog lot log cog"

static wl_fault move(wl_game *game, const char *word) {
    wl_fault fault;
    assert_ok(wl_game_move(game, word, &fault));
    return fault;
}

/* How many of position, letter and word the next hint reveals. */
static int revealed(wl_game *game) {
    const wl_hint *hint;
    assert_ok(wl_game_hint(game, &hint));
    return (hint->move != 0) + (hint->letter != NULL) + (hint->next != NULL);
}

static void plays_to_a_win(void **state) {
    fixture engine = fixture_from_text(SAMPLE, WL_MOVE_CHANGE);
    wl_game *game;
    wl_fault fault;
    assert_ok(wl_game_new(engine.graph, "HIT", "cog", &game));
    const wl_game_state *const view = wl_game_view(game);
    assert_int_equal(move(game, "cog"), WL_NOT_ONE_STEP);
    assert_int_equal(move(game, "hat"), WL_UNKNOWN_WORD);
    assert_int_equal(wl_game_move(game, "h t", &fault), WL_ERROR_WORD);
    assert_int_equal(wl_game_undo(game, 1), WL_ERROR_ARGUMENT);
    for (int i = 0; i < 6; i++)
        assert_int_equal(revealed(game), i < 3 ? i : 3);
    assert_int_equal(move(game, "HOT"), WL_VALID);
    assert_int_equal(revealed(game), 0);
    assert_int_equal(move(game, "dot"), WL_VALID);
    assert_ok(wl_game_undo(game, 1));
    assert_string_equal(view->words[view->steps], "hot");
    assert_true(move(game, "lot") == WL_VALID && move(game, "log") == WL_VALID && !view->won);
    assert_true(move(game, "cog") == WL_VALID && view->won && view->steps == 4 && view->hints_taken == 7);
    assert_string_equal(view->best->words[2], "dot");
    assert_int_equal(wl_game_move(game, "dog", &fault), WL_ERROR_ARGUMENT);
    wl_game_free(game);
    fixture_free(&engine);
}

static void hints_name_no_letter_with_other_moves(void **state) {
    fixture engine = fixture_from_text(SAMPLE, WL_MOVE_CHANGE | WL_MOVE_RESIZE);
    wl_game *game;
    const wl_hint *hint;
    assert_ok(wl_game_new(engine.graph, "ho", "cog", &game));
    assert_int_equal(revealed(game), 0);
    assert_ok(wl_game_hint(game, &hint));
    assert_true(hint->move == 0 && !hint->letter && strcmp(hint->next, "hot") == 0);
    assert_int_equal(wl_search_hint_at(engine.search, "ho", "cog", WL_HINT_LETTER, &hint), WL_ERROR_ARGUMENT);
    wl_game_free(game);
    fixture_free(&engine);
}

static void equal_ends_are_a_win(void **state) {
    fixture engine = fixture_from_text(SAMPLE, WL_MOVE_CHANGE);
    wl_game *game;
    assert_ok(wl_game_new(engine.graph, "οδοσ", "οδος", &game));
    assert_true(wl_game_view(game)->won);
    wl_game_free(game);
    fixture_free(&engine);
}

static void draws_the_nearest_size_that_exists(void **state) {
    fixture engine = fixture_from_text(SAMPLE, WL_MOVE_CHANGE);
    wl_game *game;
    assert_ok(wl_game_draw(engine.graph, 0, 0, 1, &game));
    assert_int_equal(wl_game_view(game)->best->steps, 3);
    wl_game_free(game);
    assert_ok(wl_game_draw(engine.graph, 0, 4, 1, &game));
    assert_null(game);
    assert_ok(wl_game_draw(engine.graph, 4, 0, 1, &game));
    assert_null(game);
    fixture_free(&engine);
}

static void suggests_common_words_first(void **state) {
    wl_builder *builder;
    const char *const *words;
    size_t count;
    byte_list text = {0};
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_add_bytes(builder, WL_LISTED, SAMPLE, strlen(SAMPLE)));
    assert_ok(wl_builder_add_word(builder, WL_COMMON, "log", 0));
    fixture engine = fixture_from_builder(builder, WL_MOVE_CHANGE);
    assert_ok(wl_search_suggest(engine.search, "hog", &words, &count));
    append_words(&text, words, count);
    assert_string_equal(text.items, "log cog dog hot");
    free(text.items);
    fixture_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plays_to_a_win), cmocka_unit_test(hints_name_no_letter_with_other_moves),
        cmocka_unit_test(equal_ends_are_a_win), cmocka_unit_test(draws_the_nearest_size_that_exists),
        cmocka_unit_test(suggests_common_words_first)};
    return RUN_TESTS(tests);
}
