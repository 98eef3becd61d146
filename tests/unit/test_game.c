/* The game, hint levels and suggestions. */
#include "brute_force.h"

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

/* The fewest steps with only common words between the ends, or FAR. */
static int common_steps(const world *model, int from, int to) {
    int steps[WORLD_WORDS];
    for (int word = 0; word < model->count; word++)
        steps[word] = word == from ? 0 : FAR;
    for (int round = 0; round < model->count; round++)
        for (int a = 0; a < model->count; a++)
            for (int b = 0; b < model->count; b++) {
                const bool may_enter = model->words[b].listed && (model->words[b].common || b == to);
                if (model->adjacent[a][b] && may_enter && steps[a] + 1 < steps[b]) steps[b] = steps[a] + 1;
            }
    return steps[to];
}

static void check_common_hints(const world *model, const fixture *engine) {
    for (int from = 0, to = model->count - 1; from < to; from++, to--) {
        const int fewest = world_steps(model, from, to, false), common = common_steps(model, from, to);
        wl_game *game;
        const wl_hint *hint;
        assert_ok(wl_game_new(engine->graph, model->words[from].text, model->words[to].text, &game));
        for (int level = 0; level < WL_HINT_WORD; level++)
            assert_ok(wl_game_hint_common(game, &hint));
        assert_int_equal(hint->fewest, fewest);
        assert_int_equal(hint->steps, common == FAR ? fewest : common);
        if (common < FAR)
            assert_int_equal(common_steps(model, world_index(model, hint->next), to), common - 1);
        wl_game_free(game);
    }
}

static void hints_follow_common_words(void **state) {
    for_each_world(150, check_common_hints);
}

static void a_stated_par_must_be_within_reach(void **state) {
    fixture engine = fixture_from_text(SAMPLE, WL_MOVE_CHANGE);
    wl_game *game;
    assert_ok(wl_game_new(engine.graph, "hit", "cog", &game));
    assert_int_equal(wl_game_view(game)->par, 4);
    assert_ok(wl_game_set_par(game, 6));
    assert_int_equal(wl_game_view(game)->par, 6);
    assert_ok(wl_game_set_par(game, 3));
    assert_int_equal(wl_game_view(game)->par, 4);
    wl_game_free(game);
    fixture_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(plays_to_a_win),
                                       cmocka_unit_test(hints_name_no_letter_with_other_moves),
                                       cmocka_unit_test(equal_ends_are_a_win),
                                       cmocka_unit_test(draws_the_nearest_size_that_exists),
                                       cmocka_unit_test(suggests_common_words_first),
                                       cmocka_unit_test(hints_follow_common_words),
                                       cmocka_unit_test(a_stated_par_must_be_within_reach)};
    return RUN_TESTS(tests);
}
