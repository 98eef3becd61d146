/* Every way of finding neighbours must find the same ones, whatever the seed. */
#include "graph/edits.h"
#include "graph/grouping.h"
#include "lexicon/builder.h"
#include "support.h"

/* These pack, in runs of ASCII and one by one; the last has letters that do not. */
static const char *const scripts[][4] = {
    {"a", "b", "c", "z"}, {"a", "ż", "ó", "z"}, {"к", "о", "т", "я"}, {"a", "ż", "한", "q\u0307"}};

/* Each word is one change from an earlier one, or one letter shorter than that. */
static byte_list related_words(const char *const *script, size_t length, size_t count) {
    random_source random = {length};
    uint8_t *const letters = allocate_zeroed(count, length);
    byte_list list = {0};
    for (size_t i = 1; i < count; i++) {
        uint8_t *const own =
            memcpy(letters + i * length, letters + random_below(&random, i) * length, length);
        own[random_below(&random, length)] = (uint8_t)random_below(&random, 4);
        for (size_t at = length > 1 && i % 5 == 0; at < length; at++)
            append(&list, script[own[at]]);
        append(&list, "\n");
    }
    free(letters);
    return list;
}

static fixture fixture_with_seed(const byte_list *list, unsigned moves, uint64_t seed) {
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    builder->seed = seed;
    assert_ok(wl_builder_add_bytes(builder, WL_LISTED, list->items, list->count));
    return fixture_from_builder(builder, moves);
}

static void assert_same_ids(id_list *got, const id_list *wanted) {
    ids_sort(got->items, got->count);
    assert_int_equal(got->count, wanted->count);
    for (size_t i = 0; i < got->count; i++)
        assert_int_equal(got->items[i], wanted->items[i]);
    got->count = 0;
}

/* Every word goes through the patterns, so that they come to be filed. A few are compared with all others. */
static void check_neighbors(const wl_graph *graph) {
    pattern_finder patterns = {0};
    id_list wanted = {0}, got = {0};
    for (uint32_t id = 0; id < graph->word_count; id++) {
        const char *const key = lexicon_key(graph->lexicon, id);
        wanted.count = 0;
        assert_ok(graph_neighbors(graph, id, &wanted));
        ids_sort(wanted.items, wanted.count);
        assert_ok(edits_neighbors(graph, span_of(key), lexicon_length(graph->lexicon, id), &patterns, &got));
        assert_same_ids(&got, &wanted);
        if (id % 200) continue;
        size_t position;
        for (uint32_t other = 0; other < graph->word_count; other++)
            if (key_move(key, lexicon_key(graph->lexicon, other), graph->moves, &position))
                assert_ok(ARRAY_PUSH(got, other));
        assert_same_ids(&got, &wanted);
    }
    assert_true(graph->word_count < 100 || patterns.by_length.items[graph->lexicon->longest].slot_count > 0);
    patterns_free(&patterns);
    free(wanted.items);
    free(got.items);
}

static void buckets_and_patterns_agree(void **state) {
    static const size_t lengths[] = {1, 3, 8, 9, 14, 21};
    for (size_t script = 0; script < COUNT_OF(scripts); script++) {
        for (size_t i = 0; i < COUNT_OF(lengths); i++) {
            const byte_list list = related_words(scripts[script], lengths[i], 2200);
            fixture engine = fixture_with_seed(&list, WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP, i);
            check_neighbors(engine.graph);
            fixture_free(&engine);
            free(list.items);
        }
    }
}

static void too_many_letters_to_pack(void **state) {
    byte_list list = {0};
    /* Cyrillic and Armenian give over 128 small letters of two bytes. */
    for (unsigned code = 0x430; code <= 0x586; code++) {
        const char letter[] = {(char)(0xC0 | code >> 6), (char)(0x80 | (code & 63)), 'a', '\0'};
        if (wl_word_normalize(letter, NULL, NULL) != WL_OK) continue;
        append(&list, letter);
        append(&list, "\n");
    }
    fixture engine = fixture_from_text(list.items, WL_MOVE_CHANGE);
    assert_true(engine.graph->word_count > 128);
    assert_int_equal(engine.graph->bucket_count, 1);
    assert_int_equal(graph_degree(engine.graph, 0), engine.graph->word_count - 1);
    fixture_free(&engine);
    free(list.items);
}

static void the_graph_does_not_depend_on_the_seed(void **state) {
    for (size_t script = 0; script < COUNT_OF(scripts); script++) {
        const byte_list list = related_words(scripts[script], 9, 3000);
        fixture one = fixture_with_seed(&list, WL_MOVE_CHANGE | WL_MOVE_ANAGRAM, 1),
                other = fixture_with_seed(&list, WL_MOVE_CHANGE | WL_MOVE_ANAGRAM, 2);
        const word_set *const words = lexicon_words(one.lexicon, 9);
        assert_true(memcmp(words->slots, lexicon_words(other.lexicon, 9)->slots,
                           words->slot_count * sizeof *words->slots) != 0);
        assert_int_equal(one.graph->bucket_count, other.graph->bucket_count);
        assert_memory_equal(one.graph->members, other.graph->members,
                            one.graph->first_member[one.graph->bucket_count] * sizeof(uint32_t));
        fixture_free(&one);
        fixture_free(&other);
        free(list.items);
    }
}

static void each_list_has_its_own_seed(void **state) {
    fixture one = fixture_from_text("hot", WL_MOVE_CHANGE), other = fixture_from_text("hot", WL_MOVE_CHANGE);
    assert_true(one.lexicon->seed != other.lexicon->seed);
    fixture_free(&one);
    fixture_free(&other);
}

static bool are_alike_modulo_3(const void *context, uint32_t first, uint32_t second) {
    return first % 3 == second % 3;
}

static void equal_hashes_are_not_trusted(void **state) {
    static const uint32_t members[] = {10, 13, 16, 11, 14, 12, 15}, ends[] = {3, 5, 7};
    grouping groups;
    bucket_list out = {0};
    assert_ok(grouping_init(&groups, COUNT_OF(members), 1));
    memset(groups.values, 0, groups.count * sizeof *groups.values);
    groups.confirm = are_alike_modulo_3;
    grouping_split(&groups, UINT64_MAX);
    assert_ok(grouping_run(&groups, UINT64_MAX, 10, &out));
    assert_int_equal(out.ends.count, COUNT_OF(ends));
    assert_memory_equal(out.members.items, members, sizeof members);
    assert_memory_equal(out.ends.items, ends, sizeof ends);
    grouping_free(&groups);
    bucket_list_free(&out);
}

/* All that wl_graph_new_between() promises to keep. */
static byte_list describe_question(wl_search *search, const char *const ends[2], unsigned flags) {
    byte_list text = {0};
    const wl_ladder *ladder;
    const char *digits, *const *words;
    assert_ok(wl_search_solve(search, ends[0], ends[1], flags, &ladder));
    assert_ok(wl_search_count(search, ends[0], ends[1], flags, &digits));
    append(&text, (char[]){(char)('A' + ladder->reason), '\0'});
    append(&text, digits);
    append_words(&text, ladder->words, (size_t)ladder->steps + 1);
    for (size_t i = 0; i < 2; i++) {
        size_t count;
        assert_ok(wl_search_neighbors(search, ends[i], &words, &count));
        append_words(&text, words, count);
        if (ladder->reason == WL_DISCONNECTED) assert_ok(wl_search_reach(search, ends[i], &count));
        assert_ok(bytes_append(&text, &count, sizeof count));
    }
    return text;
}

/* Says whether the graph for this question left steps out. */
static bool answer_alike(const fixture *whole, const char *const ends[2], unsigned flags, unsigned threads) {
    fixture part = {0};
    assert_ok(wl_graph_new_between(whole->lexicon, whole->graph->moves, threads, ends[0], ends[1], flags,
                                   &part.graph));
    assert_ok(wl_search_new(part.graph, &part.search));
    const bool is_partial = part.graph->bucket_count < whole->graph->bucket_count;
    const byte_list got = describe_question(part.search, ends, flags),
                    wanted = describe_question(whole->search, ends, flags);
    assert_int_equal(got.count, wanted.count);
    assert_memory_equal(got.items, wanted.items, got.count);
    free(got.items);
    free(wanted.items);
    fixture_free(&part);
    return is_partial;
}

/* Words are drawn from so few letters that most have neighbours. The longest lists are filed on two threads.
 */
static void halves_answer_as_the_whole_graph_does(void **state) {
    enum { QUESTIONS = 12 };
    static const char *const letters[] = {"a", "ł", "b", "q", "я", "ó"};
    random_source random = {1};
    for (size_t length = 3, draws = 150; length <= 8; length++, draws *= 4) {
        wl_builder *builder;
        assert_ok(wl_builder_new(&builder));
        for (size_t i = 0; i < draws; i++) {
            byte_list text = {0};
            for (size_t position = 0; position < length; position++)
                append(&text, letters[random_below(&random, COUNT_OF(letters))]);
            assert_ok(wl_builder_add_word(builder, WL_LISTED, text.items, 0));
            free(text.items);
        }
        fixture whole = fixture_from_builder(builder, WL_MOVE_CHANGE);
        size_t partial = 0;
        for (size_t question = 0; question < QUESTIONS; question++) {
            const char *ends[2];
            for (size_t i = 0; i < 2; i++)
                ends[i] = lexicon_text(whole.lexicon, random_below(&random, whole.lexicon->size));
            partial += answer_alike(&whole, ends, 0, 2);
        }
        assert_true(partial > 0);
        fixture_free(&whole);
    }
}

static void a_graph_for_one_question_answers_it_alike(void **state) {
    enum { QUESTIONS = 60, MOVES = WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP };
    static const char *const unlisted[] = {"cqt", "cqz", "dogq", "qqqqq"};
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_set(builder, WL_SET_MAX_LENGTH, 7));
    assert_ok(wl_builder_add_builtin(builder));
    fixture whole = fixture_from_builder(builder, MOVES);
    random_source random = {1};
    size_t partial = 0;
    for (size_t question = 0; question < QUESTIONS; question++) {
        const char *ends[2];
        for (size_t i = 0; i < 2; i++)
            ends[i] =
                random_below(&random, 4)
                    ? lexicon_text(whole.lexicon, random_below(&random, lexicon_range(whole.lexicon, 5).end))
                    : unlisted[random_below(&random, COUNT_OF(unlisted))];
        if (question < 2) ends[1] = ends[0];
        partial += answer_alike(&whole, ends, question % 2 ? WL_ANY_TARGET : 0, 1);
    }
    assert_true(partial > QUESTIONS / 3 && partial < QUESTIONS);
    wl_graph *graph;
    assert_int_equal(wl_graph_new_between(whole.lexicon, MOVES, 1, "c t", "dog", 0, &graph), WL_ERROR_WORD);
    assert_int_equal(wl_graph_new_between(whole.lexicon, MOVES, 1, "cat", "dog", WL_COST_RARITY, &graph),
                     WL_ERROR_ARGUMENT);
    assert_null(graph);
    fixture_free(&whole);
}

static bool pass_ladder(void *context, const wl_ladder *ladder) {
    (void)context, (void)ladder;
    return true;
}

#define assert_refused(call) assert_int_equal((call), WL_ERROR_ARGUMENT)

static void refuse_other_pairs(wl_search *search) {
    enum { PAIRS = 2000 };
    static const char *ends[2 * PAIRS];
    static int32_t steps[PAIRS];
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        ends[i] = i % 2 ? "sheep" : "sleep";
    const wl_ladder *ladder;
    const wl_hint *hint;
    const wl_check *check;
    const char *digits;
    assert_refused(wl_search_steps(search, "sleep", "sheep", 0, steps));
    assert_refused(wl_search_solve(search, "cold", "sheep", 0, &ladder));
    assert_refused(wl_search_solve(search, "cold", "cord", WL_COST_RARITY, &ladder));
    assert_refused(wl_search_via(search, (const char *[]){"cold", "bolt", "cord"}, 3, 0, &ladder));
    assert_refused(wl_search_count(search, "sleep", "sheep", 0, &digits));
    assert_refused(wl_search_each_ladder(search, "sleep", "sheep", 0, pass_ladder, NULL));
    assert_refused(wl_search_each_best(search, "sleep", "sheep", 0, 1, pass_ladder, NULL));
    assert_refused(wl_search_many(search, ends, PAIRS, steps));
    assert_refused(wl_search_solve_many(search, ends, PAIRS, pass_ladder, NULL));
    assert_refused(wl_search_hint(search, "sleep", "sheep", &hint));
    assert_refused(wl_search_check(search, ends, 2, &check));
    assert_refused(wl_search_fill(search, (const char *[]){"cold", NULL, NULL, "cord"}, 4, &ladder));
}

static void a_graph_for_one_question_refuses_others(void **state) {
    wl_builder *builder;
    fixture part = {0};
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_set(builder, WL_SET_MAX_LENGTH, 6));
    assert_ok(wl_builder_add_builtin(builder));
    assert_ok(wl_builder_finish(builder, 1, &part.lexicon));
    wl_builder_free(builder);
    assert_ok(wl_graph_new_between(part.lexicon, WL_MOVE_CHANGE | WL_MOVE_RESIZE, 1, "cold", "cord", 0,
                                   &part.graph));
    assert_ok(wl_search_new(part.graph, &part.search));
    refuse_other_pairs(part.search);
    const char *const *words;
    const wl_ladder *ladder;
    const wl_stats *stats;
    wl_generator *generator;
    wl_game *game;
    size_t count;
    assert_refused(wl_search_neighbors(part.search, "sleep", &words, &count));
    assert_refused(wl_search_reach(part.search, "cold", &count));
    assert_refused(wl_search_each_level(part.search, "cold", pass_level, NULL));
    assert_refused(wl_search_stats(part.search, 0, &stats));
    assert_refused(wl_search_longest(part.search, 0, &ladder));
    assert_refused(wl_graph_each_edge(part.graph, 0, pass_edge, NULL));
    assert_refused(wl_generator_new(part.graph, 4, 3, 0, 1, &generator));
    assert_refused(wl_game_new(part.graph, "sleep", "sheep", &game));
    assert_refused(wl_game_draw(part.graph, 4, 3, 1, &game));
    assert_ok(wl_search_solve(part.search, "COLD", "cord", 0, &ladder));
    assert_int_equal(ladder->steps, 1);
    fixture_free(&part);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(buckets_and_patterns_agree),
                                       cmocka_unit_test(too_many_letters_to_pack),
                                       cmocka_unit_test(the_graph_does_not_depend_on_the_seed),
                                       cmocka_unit_test(each_list_has_its_own_seed),
                                       cmocka_unit_test(equal_hashes_are_not_trusted),
                                       cmocka_unit_test(halves_answer_as_the_whole_graph_does),
                                       cmocka_unit_test(a_graph_for_one_question_answers_it_alike),
                                       cmocka_unit_test(a_graph_for_one_question_refuses_others)};
    return RUN_TESTS(tests);
}
