/* Corrections of a typo, and alternatives to a pair without a ladder. */
#include <stdio.h>

#include "brute_force.h"
#include "text/likeness.h"

static fixture built_in(void) {
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_set(builder, WL_SET_MAX_LENGTH, 7));
    assert_ok(wl_builder_add_builtin(builder));
    return fixture_from_builder(builder, WL_MOVE_CHANGE);
}

static void assert_corrections(const fixture *engine, const char *typed, const char *other, unsigned moves,
                               const char *expected) {
    const char *words[WL_MAX_CORRECTIONS];
    size_t count;
    byte_list text = {0};
    assert_ok(wl_lexicon_correct(engine->lexicon, typed, other, moves, words, &count));
    append_words(&text, words, count);
    assert_string_equal(text.items, expected);
    free(text.items);
}

static void puts_the_meant_word_first(void **state) {
    static const char *const typos[][2] = {{"whiet", "white"},  {"wamr", "warm"},   {"whte", "white"},
                                           {"whitte", "white"}, {"draem", "dream"}, {"STOEN", "stone"},
                                           {"chaair", "chair"}, {"blacj", "black"}};
    fixture engine = built_in();
    for (size_t i = 0; i < COUNT_OF(typos); i++) {
        const char *words[WL_MAX_CORRECTIONS];
        size_t count;
        assert_ok(wl_lexicon_correct(engine.lexicon, typos[i][0], NULL, WL_MOVE_CHANGE, words, &count));
        assert_true(count > 0);
        assert_string_equal(words[0], typos[i][1]);
    }
    fixture_free(&engine);
}

static void ranks_by_slip_and_length(void **state) {
    fixture engine = fixture_from_text("back black cold stone 사람 사과", WL_MOVE_CHANGE);
    assert_corrections(&engine, "blck", NULL, WL_MOVE_CHANGE, "black back");
    assert_corrections(&engine, "blck", "cold", WL_MOVE_CHANGE, "back black");
    assert_corrections(&engine, "blck", "cold", WL_MOVE_CHANGE | WL_MOVE_RESIZE, "black back");
    assert_corrections(&engine, "blck", "stne", WL_MOVE_CHANGE, "black back");
    assert_corrections(&engine, "사랑", NULL, WL_MOVE_CHANGE, "사람 사과");
    assert_corrections(&engine, "cold", NULL, WL_MOVE_CHANGE, "");
    fixture_free(&engine);
}

static bool append_pair(void *context, const char *from, const char *to) {
    append_words(context, (const char *const[]){from, to}, 2);
    append(context, ";");
    return true;
}

static void assert_alternatives(const char *list, const char *from, const char *to, const char *expected) {
    fixture engine = fixture_from_text(list, WL_MOVE_CHANGE);
    byte_list text = {0};
    append(&text, "");
    assert_ok(wl_search_each_alternative(engine.search, from, to, append_pair, &text));
    assert_string_equal(text.items, expected);
    free(text.items);
    fixture_free(&engine);
}

static void replaces_one_end_or_else_both(void **state) {
    assert_alternatives("cold cord card dark darn", "cold", "dark", "cold card;");
    assert_alternatives("cold cord card dark darn", "cold", "card", "");
    assert_alternatives("aaaa bbbb aabc babc", "aaaa", "bbbb", "aabc babc;");
    assert_alternatives("aaaa bbbb", "aaaa", "bbbb", "");
}

static bool check_inoffensive(void *context, const char *from, const char *to) {
    wl_entry entry;
    assert_ok(wl_lexicon_find(context, to, &entry));
    assert_false(entry.flags & WL_ENTRY_OFFENSIVE);
    return true;
}

static void never_offers_an_offensive_word(void **state) {
    fixture engine = built_in();
    text_list words = all_words(engine.lexicon);
    size_t offensive = 0;
    for (size_t i = 0; i < words.count; i++) {
        wl_entry entry;
        assert_ok(wl_lexicon_find(engine.lexicon, words.items[i], &entry));
        if (!(entry.flags & WL_ENTRY_OFFENSIVE) || strlen(entry.word) != 5) continue;
        char typo[8];
        const char *meant[WL_MAX_CORRECTIONS];
        size_t count;
        snprintf(typo, sizeof typo, "%.4sq", entry.word);
        assert_ok(wl_lexicon_correct(engine.lexicon, typo, NULL, WL_MOVE_CHANGE, meant, &count));
        for (size_t j = 0; j < count; j++)
            check_inoffensive(engine.lexicon, typo, meant[j]);
        assert_ok(
            wl_search_each_alternative(engine.search, "black", typo, check_inoffensive, engine.lexicon));
        offensive++;
    }
    assert_true(offensive > 0);
    free(words.items);
    fixture_free(&engine);
}

typedef struct {
    const world *model;
    size_t count;
} tally;

static bool check_has_ladder(void *context, const char *from, const char *to) {
    tally *const self = context;
    assert_true(
        world_steps(self->model, world_index(self->model, from), world_index(self->model, to), false) > 0);
    self->count++;
    return true;
}

static void check_every_pair(const world *model, const fixture *engine) {
    for (int from = 0; from < model->count; from++) {
        for (int to = 0; to < model->count; to++) {
            tally offered = {model, 0};
            assert_ok(wl_search_each_alternative(engine->search, model->words[from].text,
                                                 model->words[to].text, check_has_ladder, &offered));
            const bool has_ladder = world_steps(model, from, to, false) != WL_NO_LADDER;
            assert_true(offered.count <= (has_ladder ? 0 : WL_MAX_ALTERNATIVES));
        }
    }
}

static void every_alternative_has_a_ladder(void **state) {
    for_each_world(60, check_every_pair);
}

static size_t edits_by_full_table(const char *a, const char *b) {
    size_t table[8][8] = {{0}};
    for (size_t i = 0; i <= strlen(a); i++) {
        for (size_t j = 0; j <= strlen(b); j++) {
            table[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            table[i][j] = smaller(table[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                                  smaller(table[i - 1][j], table[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                table[i][j] = smaller(table[i][j], table[i - 2][j - 2] + 1);
        }
    }
    return table[strlen(a)][strlen(b)];
}

/* Each number from 1 is a different word over a, b and c. */
static void spell_number(size_t number, char *text) {
    for (; number > 0; number = (number - 1) / 3)
        *text++ = (char)('a' + (number - 1) % 3);
    *text = '\0';
}

static void counts_edits_as_the_full_table_does(void **state) {
    enum { UP_TO_FIVE_LETTERS = 363 };
    for (size_t i = 1; i <= UP_TO_FIVE_LETTERS; i++) {
        char a[16] = "", b[16] = ""; /* keys are read eight bytes at a time */
        likeness spelling;
        const size_t most = 1 + i / 3 % 3;
        spell_number(i, a);
        likeness_init(&spelling, a, most);
        for (size_t j = 1; j <= UP_TO_FIVE_LETTERS; j++) {
            spell_number(j, b);
            assert_int_equal(smaller(likeness_edits(&spelling, b), most + 1),
                             smaller(edits_by_full_table(a, b), most + 1));
        }
    }
}

static void refuses_bad_arguments(void **state) {
    fixture engine = fixture_from_text("cold cord", WL_MOVE_CHANGE);
    const char *words[WL_MAX_CORRECTIONS];
    size_t count;
    assert_int_equal(wl_lexicon_correct(engine.lexicon, "c_ld", NULL, 0, words, &count), WL_ERROR_WORD);
    assert_int_equal(wl_lexicon_correct(engine.lexicon, "cold", "", 0, words, &count), WL_ERROR_WORD);
    assert_int_equal(wl_lexicon_correct(engine.lexicon, NULL, NULL, 0, words, &count), WL_ERROR_ARGUMENT);
    assert_int_equal(wl_search_each_alternative(engine.search, "cold", "c d", pass_edge, NULL),
                     WL_ERROR_WORD);
    assert_int_equal(wl_search_each_alternative(engine.search, "cold", "warm", NULL, NULL),
                     WL_ERROR_ARGUMENT);
    fixture_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(puts_the_meant_word_first),
                                       cmocka_unit_test(ranks_by_slip_and_length),
                                       cmocka_unit_test(replaces_one_end_or_else_both),
                                       cmocka_unit_test(never_offers_an_offensive_word),
                                       cmocka_unit_test(every_alternative_has_a_ladder),
                                       cmocka_unit_test(counts_edits_as_the_full_table_does),
                                       cmocka_unit_test(refuses_bad_arguments)};
    return RUN_TESTS(tests);
}
