/* Filling rungs, and the levels around a word, against brute force. */
#include "brute_force.h"

enum { MOST_RUNGS = 6 };

typedef struct {
    const world *model;
    size_t count;
    char letters[MOST_RUNGS][8]; /* as a world_word's, with '_'; empty for any word */
    int path[MOST_RUNGS];
    byte_list all, only_common; /* a line each, in alphabetical order */
} question;

static bool is_given(const question *self, size_t rung) {
    return self->letters[rung][0] && !strchr(self->letters[rung], '_');
}

static bool can_stand(const question *self, size_t rung, int word) {
    const char *const pattern = self->letters[rung], *const letters = self->model->words[word].letters;
    if (!self->model->words[word].listed && (rung > 0 || !is_given(self, 0))) return false;
    if (rung > 0 && !self->model->adjacent[self->path[rung - 1]][word]) return false;
    if (pattern[0] && strlen(pattern) != strlen(letters)) return false;
    for (size_t i = 0; pattern[i]; i++)
        if (pattern[i] != '_' && pattern[i] != letters[i]) return false;
    for (size_t i = 0; i < rung; i++)
        if (self->path[i] == word) return false;
    return true;
}

static bool say_ladder(void *said, const wl_ladder *ladder) {
    append_words(said, ladder->words, (size_t)ladder->steps + 1);
    append(said, "\n");
    return true;
}

static void record(question *self) {
    const char *texts[MOST_RUNGS] = {0};
    bool is_common = true;
    for (size_t i = 0; i < self->count; i++) {
        texts[i] = self->model->words[self->path[i]].text;
        is_common = is_common && (is_given(self, i) || self->model->words[self->path[i]].common);
    }
    const wl_ladder ladder = {.steps = (int32_t)self->count - 1, .words = texts};
    say_ladder(&self->all, &ladder);
    if (is_common) say_ladder(&self->only_common, &ladder);
}

/* NOLINTNEXTLINE(misc-no-recursion): worlds are tiny, and the plainest form is the point */
static void try_every_word(question *self, size_t rung) {
    if (rung == self->count) record(self);
    for (int word = 0; rung < self->count && word < self->model->count; word++) {
        if (!can_stand(self, rung, word)) continue;
        self->path[rung] = word;
        try_every_word(self, rung + 1);
    }
}

static size_t fillable_questions, unfillable_questions;

static void check_question(const world *model, const fixture *engine, random_source *random) {
    question asked = {.model = model, .count = 1 + random_below(random, MOST_RUNGS)};
    byte_list texts[MOST_RUNGS] = {{0}}, listed = {0}, chosen = {0};
    for (size_t rung = 0; rung < asked.count; rung++) {
        const bool is_end = rung == 0 || rung + 1 == asked.count;
        const size_t blanks_in_four = random_below(random, 5) + (is_end ? 0 : 2);
        const char *const letters = model->words[random_below(random, (size_t)model->count)].letters;
        for (size_t i = 0; blanks_in_four < 5 && letters[i]; i++) {
            const bool is_blank = random_below(random, 4) + 1 < blanks_in_four;
            asked.letters[rung][i] = (char)(is_blank ? '_' : letters[i]);
            append(&texts[rung], is_blank ? "_" : world_letter(model, letters[i]));
        }
    }
    const char *rungs[MOST_RUNGS];
    for (size_t rung = 0; rung < MOST_RUNGS; rung++)
        rungs[rung] = texts[rung].items;
    byte_list *const lines[] = {&asked.all, &asked.only_common, &listed, &chosen};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        append(lines[i], "\n");
    try_every_word(&asked, 0);

    const wl_ladder *ladder;
    assert_ok(wl_search_each_filling(engine->search, rungs, asked.count, say_ladder, &listed));
    assert_string_equal(listed.items, asked.all.items);
    assert_ok(wl_search_fill(engine->search, rungs, asked.count, &ladder));
    assert_int_equal(ladder->reason == WL_FOUND, strlen(asked.all.items) > 1);
    if (ladder->reason == WL_FOUND) say_ladder(&chosen, ladder);
    assert_non_null(
        strstr(asked.only_common.items[1] ? asked.only_common.items : asked.all.items, chosen.items));
    ++*(ladder->reason == WL_FOUND ? &fillable_questions : &unfillable_questions);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        free(lines[i]->items);
    for (size_t rung = 0; rung < MOST_RUNGS; rung++)
        free(texts[rung].items);
}

static void check_questions(const world *model, const fixture *engine) {
    static random_source random = {1};
    for (int i = 0; i < 12; i++)
        check_question(model, engine, &random);
}

static void finds_exactly_the_fillings(void **state) {
    for_each_world(400, check_questions);
    assert_true(fillable_questions > 1000 && unfillable_questions > 1000);
}

static void fills_the_most_rungs(void **state) {
    const byte_list list = dense_list(4, 4, 50, 1);
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
    const char *rungs[WL_MAX_RUNGS + 1] = {"a___"};
    const wl_ladder *ladder;
    const wl_check *check;
    rungs[WL_MAX_RUNGS - 1] = "___d";
    assert_int_equal(wl_search_fill(engine.search, rungs, WL_MAX_RUNGS + 1, &ladder), WL_ERROR_ARGUMENT);
    assert_ok(wl_search_fill(engine.search, rungs, WL_MAX_RUNGS, &ladder));
    assert_ok(wl_search_check(engine.search, ladder->words, WL_MAX_RUNGS, &check));
    assert_true(check->fault == WL_VALID && ladder->from[0] == 'a' && ladder->to[3] == 'd');
    for (size_t i = 0; i < WL_MAX_RUNGS; i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_string_not_equal(ladder->words[i], ladder->words[earlier]);
    free(list.items);
    fixture_free(&engine);
}

static void names_the_rung_at_fault(void **state) {
    fixture engine = fixture_from_text("hot dot dog lot log cog", WL_MOVE_CHANGE);
    const wl_ladder *ladder;
    size_t length;
    assert_ok(wl_search_fill(engine.search, (const char *[]){"hit", "___", "dat", "___"}, 4, &ladder));
    assert_true(ladder->reason == WL_UNKNOWN_TARGET && ladder->failed_leg == 1);
    assert_ok(wl_search_fill(engine.search, (const char *[]){"hit", NULL, NULL, "____"}, 4, &ladder));
    assert_true(ladder->reason == WL_DIFFERENT_LENGTHS && ladder->failed_leg == 2);
    assert_ok(wl_search_fill(engine.search, (const char *[]){"hit", NULL, "cog"}, 3, &ladder));
    assert_true(ladder->reason == WL_NO_FILLING && ladder->steps == WL_NO_LADDER);
    assert_ok(wl_rung_length("E\u0301_한", &length));
    assert_int_equal(length, 3);
    assert_int_not_equal(wl_rung_length("a?c", &length), WL_OK);
    assert_int_not_equal(wl_rung_length("", &length), WL_OK);
    fixture_free(&engine);
}

static bool say_level(void *said, int32_t steps, const char *const *words, size_t count) {
    append(said, (char[]){(char)('A' + steps), '\0'});
    append_words(said, words, count);
    return true;
}

static void check_levels(const world *model, const fixture *engine) {
    for (int from = 0; from < model->count; from++) {
        byte_list expected = {0}, got = {0};
        for (int steps = 0; steps < model->count; steps++) {
            const char *words[WORLD_WORDS];
            size_t count = 0;
            for (int to = 0; to < model->count; to++)
                if (world_steps(model, from, to, false) == steps) words[count++] = model->words[to].text;
            if (count > 0) say_level(&expected, steps, words, count);
        }
        assert_ok(wl_search_each_level(engine->search, model->words[from].text, say_level, &got));
        assert_string_equal(got.items, expected.items);
        free(expected.items);
        free(got.items);
    }
}

static void gives_every_level(void **state) {
    for_each_world(200, check_levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_exactly_the_fillings), cmocka_unit_test(fills_the_most_rungs),
        cmocka_unit_test(names_the_rung_at_fault), cmocka_unit_test(gives_every_level)};
    return RUN_TESTS(tests);
}
