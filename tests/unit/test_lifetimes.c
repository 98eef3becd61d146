/* Borrowed results, for every ordered pair of calls on one search. The first call's result must survive the
 * second unless that replaces it, and can be the second's arguments either way. AddressSanitizer sees what
 * comparing the text would miss. */
#include "support.h"

/* The strings of a result, where the library put them. */
typedef struct {
    const char *const *array;
    size_t count;
    const char *const *single; /* a field beside the array, or NULL */
} lent;

typedef struct {
    wl_search *search;
    const char *const *words;
    size_t count;
    const char *last; /* never from an array */
    byte_list *said;  /* takes what is not lent */
    const char **digits;
} call;

static void say_number(call in, uint64_t number) {
    assert_ok(bytes_append(in.said, &number, sizeof number));
}

static lent lend_ladder(const wl_ladder *ladder) {
    return (lent){ladder->words, ladder->reason == WL_FOUND ? (size_t)ladder->steps + 1 : 0, &ladder->to};
}

static lent solve(call in) {
    const wl_ladder *ladder;
    assert_ok(wl_search_solve(in.search, in.words[0], in.last, WL_ANY_TARGET, &ladder));
    return lend_ladder(ladder);
}

static lent cheapest(call in) {
    const wl_ladder *ladder;
    assert_ok(wl_search_solve(in.search, in.last, in.words[0], WL_ANY_TARGET | WL_COST_RARITY, &ladder));
    return lend_ladder(ladder);
}

static lent via(call in) {
    const wl_ladder *ladder;
    const char *const backwards[] = {in.last, "aaaa", in.words[0]};
    assert_ok(wl_search_via(in.search, in.count > 1 ? in.words : backwards, in.count > 1 ? in.count : 3,
                            WL_ANY_TARGET, &ladder));
    return lend_ladder(ladder);
}

static lent longest(call in) {
    const wl_ladder *ladder;
    assert_ok(wl_search_longest(in.search, 0, &ladder));
    return lend_ladder(ladder);
}

static lent fill(call in) {
    const wl_ladder *ladder;
    const char *const blanks[] = {in.words[0], NULL, "a___", NULL};
    assert_ok(wl_search_fill(in.search, in.count > 1 ? in.words : blanks,
                             in.count > 1 ? smaller(in.count, WL_MAX_RUNGS) : 4, &ladder));
    return lend_ladder(ladder);
}

static lent neighbors(call in) {
    lent out = {0};
    assert_ok(wl_search_neighbors(in.search, in.words[0], &out.array, &out.count));
    return out;
}

static lent suggest(call in) {
    lent out = {0};
    assert_ok(wl_search_suggest(in.search, in.last, &out.array, &out.count));
    return out;
}

static lent count(call in) {
    assert_ok(wl_search_count(in.search, in.words[0], in.last, WL_ANY_TARGET, in.digits));
    return (lent){in.digits, 1, NULL};
}

static lent hint(call in) {
    const wl_hint *given;
    assert_ok(wl_search_hint(in.search, in.words[0], "aaaa", &given));
    return given->steps > 0 ? (lent){&given->letter, 1, &given->next} : (lent){0};
}

static bool say_ladder(void *said, const wl_ladder *ladder) {
    append_words(said, ladder->words, (size_t)ladder->steps + 1);
    return true;
}

static bool say_step(void *said, int32_t level, const char *from, const char *to) {
    append_words(said, (const char *[]){from, to}, 2);
    return true;
}

static bool say_level(void *said, int32_t steps, const char *const *words, size_t count) {
    append_words(said, words, count);
    return true;
}

static lent lend_nothing(call in) {
    const wl_check *check;
    const wl_stats *stats;
    int32_t steps[512];
    size_t reach;
    assert_ok(wl_search_each_ladder(in.search, in.words[0], in.last, WL_ANY_TARGET, say_ladder, in.said));
    assert_ok(wl_search_each_step(in.search, in.words[0], in.last, WL_ANY_TARGET, say_step, in.said));
    assert_ok(wl_search_each_level(in.search, in.last, say_level, in.said));
    assert_ok(wl_search_each_filling(in.search, in.words, smaller(in.count, 3), say_ladder, in.said));
    assert_ok(wl_search_steps(in.search, in.words[0], in.last, 0, steps));
    assert_ok(wl_search_many(in.search, in.words, in.count / 2, steps + 1));
    assert_ok(bytes_append(in.said, steps, (1 + in.count / 2) * sizeof *steps));
    assert_ok(wl_search_check(in.search, in.words, in.count, &check));
    assert_ok(wl_search_reach(in.search, in.last, &reach));
    assert_ok(wl_search_stats(in.search, 0, &stats));
    say_number(in, check->bad_step);
    say_number(in, reach);
    say_number(in, stats->edges);
    return (lent){0};
}

static const struct {
    lent (*run)(call in);
    int result; /* calls with the same number replace one another's */
} calls[] = {{solve, 0},   {cheapest, 0}, {via, 0},  {longest, 1}, {neighbors, 2},
             {suggest, 3}, {count, 4},    {hint, 5}, {fill, 6},    {lend_nothing, 7}};

static byte_list text_of(lent result) {
    byte_list text = {0};
    append_words(&text, result.array, result.count);
    append(&text, result.single ? *result.single : "");
    return text;
}

/* Runs the call with a result as its arguments, and returns all that it answers. */
static byte_list answer_with(size_t which, wl_search *search, lent arguments) {
    byte_list said = {0};
    const char *digits, *const last =
                            arguments.single ? *arguments.single : arguments.array[arguments.count - 1];
    const byte_list text =
        text_of(calls[which].run((call){search, arguments.array, arguments.count, last, &said, &digits}));
    append(&said, text.items);
    free(text.items);
    return said;
}

static void check_pair(const wl_graph *graph, size_t first, size_t second) {
    wl_search *searches[3];
    lent results[2];
    const char *digits[2];
    for (size_t i = 0; i < COUNT_OF(searches); i++)
        assert_ok(wl_search_new(graph, &searches[i]));
    /* The same result twice: one is passed back to its own search, and one to a search that lent nothing. */
    for (size_t i = 0; i < COUNT_OF(results); i++)
        results[i] =
            calls[first].run((call){searches[i], (const char *[]){"xbcd"}, 1, "dddx", NULL, &digits[i]});
    assert_true(results[0].count > 0);
    const byte_list texts[] = {answer_with(second, searches[0], results[0]),
                               answer_with(second, searches[2], results[1]), text_of(results[1]),
                               text_of(results[calls[first].result == calls[second].result])};
    assert_int_equal(texts[0].count, texts[1].count);
    assert_memory_equal(texts[0].items, texts[1].items, texts[0].count);
    assert_string_equal(texts[2].items, texts[3].items);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free(texts[i].items);
    for (size_t i = 0; i < COUNT_OF(searches); i++)
        wl_search_free(searches[i]);
}

static void results_can_be_kept_and_passed_back(void **state) {
    /* Large enough that a ladder through all of a word's neighbours outgrows any first buffer. */
    const byte_list list = dense_list(23, 4, 2, 1), dense = dense_list(4, 4, 100, 1);
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_add_bytes(builder, WL_LISTED, list.items, list.count));
    assert_ok(wl_builder_add_bytes(builder, WL_COMMON, dense.items, dense.count));
    for (char word[] = "abcd"; word[0] < 'x'; word[0]++)
        assert_ok(wl_builder_add_word(builder, WL_LISTED, word, 0));
    fixture engine = fixture_from_builder(builder, WL_MOVE_CHANGE);
    for (size_t first = 0; calls[first].run != lend_nothing; first++)
        for (size_t second = 0; second < COUNT_OF(calls); second++)
            check_pair(engine.graph, first, second);
    fixture_free(&engine);
    free(list.items);
    free(dense.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(results_can_be_kept_and_passed_back)};
    return RUN_TESTS(tests);
}
