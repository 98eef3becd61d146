/* Fails each allocation in turn, through loading, building, every kind of search, and practice. The library
 * must report it and leak nothing. The linker routes the allocator through the __wrap_ functions below. */
#include <errno.h>

#include "support.h"
#include "wordladder_options.h"
#include "wordladder_practice.h"

static long allocations_left = -1, live_blocks;

static bool may_allocate(void) {
    return allocations_left-- != 0;
}

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the linker chooses these names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
int __real_posix_memalign(void **block, size_t alignment, size_t size);
int __wrap_posix_memalign(void **block, size_t alignment, size_t size);
void __real_free(void *block), __wrap_free(void *block);

void *__wrap_malloc(size_t size) {
    return may_allocate() ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return may_allocate() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
    if (!block) return __wrap_malloc(size);
    return may_allocate() ? __real_realloc(block, size) : NULL;
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t size) {
    const int result = may_allocate() ? __real_posix_memalign(block, alignment, size) : ENOMEM;
    live_blocks += result == 0;
    return result;
}

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

typedef struct {
    wl_builder *builder;
    fixture engine;
    wl_generator *generator;
    wl_game *game;
    wl_clues *clues;
    wl_paste *paste;
    wl_hunt *hunt;
    wl_trace *trace;
    wl_grade *grade;
    wl_run *run;
    wl_listing *listing;
    wl_graph *part, *listed_part;
    wl_options *options;
    wl_schedule *schedule;
} objects;

static byte_list dense, chain, cube;

static wl_status load(objects *made, unsigned moves) {
    static const char gzip[] = "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\xCB\xC8\x2F\xE1\x4A\x01\x62\x00\xB8"
                               "\xB6\x98\x9D\x08\x00\x00\x00"; /* hot, dot */
    static const char *const texts[] = {"word,count\nhot,2\nlot,9\n", "[\"d\\u00f6t\", \"log\"]", "οδος οδοι",
                                        "{\"words\": {\"hot\": [\"dot\"], \"dot\": [\"hot\"]}}"};
    TRY(wl_builder_new(&made->builder));
    if (moves & WL_MOVE_ANAGRAM) TRY(wl_builder_ignore_accents(made->builder, "ñ"));
    TRY(wl_builder_set(made->builder, WL_SET_TOP, 1000));
    TRY(wl_builder_add_key(made->builder, "words"));
    TRY(wl_builder_add_bytes(made->builder, WL_LISTED, gzip, sizeof gzip - 1));
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        TRY(wl_builder_add_bytes(made->builder, WL_LISTED, texts[i], strlen(texts[i])));
    TRY(wl_builder_add_bytes(made->builder, WL_COMMON, dense.items, dense.count));
    TRY(wl_builder_add_bytes(made->builder, WL_LISTED, chain.items, chain.count));
    TRY(wl_builder_add_bytes(made->builder, WL_LISTED, cube.items, cube.count));
    TRY(wl_builder_set_encoding(made->builder, "latin1"));
    TRY(wl_builder_add_bytes(made->builder, WL_EXCLUDED, "d\xF6t\n", 4));
    TRY(wl_builder_set(made->builder, WL_SET_MAX_LENGTH, 1));
    TRY(wl_builder_add_builtin(made->builder));
    TRY(wl_builder_finish(made->builder, 1, &made->engine.lexicon));
    TRY(wl_graph_new(made->engine.lexicon, moves, 1, &made->engine.graph));
    return wl_search_new(made->engine.graph, &made->engine.search);
}

static bool stop_at_ladder(void *context, const wl_ladder *ladder) {
    (void)context, (void)ladder;
    return false;
}

static bool gather_ends(void *context, const wl_entry *entry) {
    text_list *const ends = context;
    ends->items[ends->count++] = entry->word;
    return true;
}

static wl_status ask_many(const fixture *engine, size_t length) {
    enum { PAIRS = 1500 };
    static const char *words[1000], *ends[2 * PAIRS];
    static int32_t steps[PAIRS];
    text_list listed = {.items = words};
    random_source random = {1};
    TRY(wl_lexicon_each(engine->lexicon, length, gather_ends, &listed));
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        ends[i] = words[random_below(&random, listed.count)];
    for (size_t i = 0; length == 4 && i < COUNT_OF(ends); i += 4)
        ends[i] = "xbcd";
    TRY(wl_search_many(engine->search, ends, PAIRS, steps));
    return wl_search_solve_many(engine->search, ends, length == 4 ? PAIRS / 3 : 10, stop_at_ladder, NULL);
}

static wl_status search(objects *made, unsigned moves) {
    wl_search *const search = made->engine.search;
    const wl_ladder *ladder;
    const wl_stats *stats;
    const wl_hint *hint;
    const wl_puzzle *puzzle;
    const char *const *words, *digits;
    size_t count;
    int32_t steps;
    wl_flaw flaw;
    TRY(wl_search_via(search, (const char *[]){"xbcd", "aaaa", "xddd"}, 3, WL_ANY_TARGET, &ladder));
    TRY(wl_search_solve(search, "xbcd", "aaaa", moves == WL_MOVE_CHANGE ? WL_COST_ALPHABET : WL_COST_RARITY,
                        &ladder));
    TRY(wl_search_count(search, "xbcd", "aaaa", 0, &digits));
    TRY(wl_search_each_ladder(search, "xbcd", "aaaa", 0, stop_at_ladder, NULL));
    TRY(wl_search_each_best(search, "xbcd", "aaaa", 0, 3, stop_at_ladder, NULL));
    TRY(wl_listing_new(made->engine.graph, "xbcd", "aaaa", 0, &made->listing));
    TRY(wl_search_neighbors(search, "aaaa", &words, &count));
    TRY(wl_search_each_level(search, "xbcd", pass_level, NULL));
    TRY(wl_search_fill(search, (const char *[]){"xbcd", NULL, "a___", NULL, "____"}, 5, &ladder));
    TRY(wl_search_hint(search, "hit", "lot", &hint));
    TRY(wl_search_stats(search, 0, &stats));
    TRY(wl_search_longest(search, moves == WL_MOVE_CHANGE ? 8 : 0, &ladder));
    TRY(wl_graph_each_edge(made->engine.graph, 0, pass_edge, NULL));
    TRY(wl_generator_new(made->engine.graph, 4, 3, 0, 1, &made->generator));
    TRY(wl_generator_set_ends(made->generator, made->engine.lexicon));
    TRY(wl_generator_next(made->generator, &puzzle));
    assert_non_null(puzzle);
    TRY(wl_generator_vet(made->generator, puzzle->ladder->to, puzzle->ladder->words[1], &flaw, &puzzle));
    TRY(wl_graph_new_between(made->engine.lexicon, moves, 1, "xbcd", "abcd", 0, &made->part));
    TRY(wl_graph_new_between(made->engine.lexicon, moves, 1, "hot", "lot", 0, &made->listed_part));
    return wl_min_steps("hit", "hot", (const char *[]){"hot", "döt"}, 2, &steps);
}

static wl_status load_and_search(objects *made, unsigned moves) {
    TRY(load(made, moves));
    return search(made, moves);
}

/* Apart from the other searches, because every later allocation would repeat this slow work. */
static wl_status load_and_ask_many(objects *made, unsigned moves) {
    TRY(load(made, moves));
    TRY(ask_many(&made->engine, 2));
    return ask_many(&made->engine, 4);
}

static wl_status play_and_explain(objects *made, unsigned method) {
    static const char list[] = "hot dot dog lot log cog";
    const wl_hint *hint;
    const char *const *words;
    size_t count;
    wl_fault fault;
    TRY(wl_builder_new(&made->builder));
    TRY(wl_builder_add_bytes(made->builder, WL_LISTED, list, strlen(list)));
    TRY(wl_builder_finish(made->builder, 1, &made->engine.lexicon));
    TRY(wl_graph_new(made->engine.lexicon, WL_MOVE_CHANGE, 1, &made->engine.graph));
    TRY(wl_search_new(made->engine.graph, &made->engine.search));
    TRY(wl_search_suggest(made->engine.search, "hog", &words, &count));
    const char *meant[WL_MAX_CORRECTIONS];
    TRY(wl_lexicon_correct(made->engine.lexicon, "hog", "hit", WL_MOVE_CHANGE, meant, &count));
    TRY(wl_search_each_alternative(made->engine.search, "hit", "cat", pass_edge, NULL));
    TRY(wl_search_each_alternative(made->engine.search, "hxx", "cxx", pass_edge, NULL));
    TRY(wl_game_draw(made->engine.graph, 0, 0, 1, &made->game));
    TRY(wl_game_hint(made->game, &hint));
    TRY(wl_game_hint_common(made->game, &hint));
    TRY(wl_game_move(made->game, wl_game_view(made->game)->best->words[1], &fault));
    return wl_trace_new(made->engine.graph, method, "hit", "cog", &made->trace);
}

static wl_status generate_by_options(objects *made, unsigned purpose) {
    static const char *const given[][2] = {{"words", ""},          {"encoding", "latin1"},
                                           {"ignore-accents", ""}, {"keep-letters", "ñ"},
                                           {"steps", "1,2-3"},     {"from", "hot"}};
    static const char list[] = "hot dot dog lot log cog",
                      earlier[] = "hot\tdot\t1\thot dot\t2030-01-01\n{\"from\":\"hot\",\"to\":\"cog\"}";
    const wl_options_summary *summary;
    const wl_puzzle *puzzle;
    TRY(wl_options_new(&made->options));
    for (size_t i = 0; i < COUNT_OF(given); i++)
        TRY(wl_options_set(made->options, given[i][0], "label", given[i][1]));
    TRY(wl_options_check(made->options, &summary));
    TRY(wl_builder_new(&made->builder));
    TRY(wl_builder_configure(made->builder, made->options, purpose));
    TRY(wl_builder_add_bytes(made->builder, WL_LISTED, list, strlen(list)));
    TRY(wl_builder_finish(made->builder, 1, &made->engine.lexicon));
    TRY(wl_graph_new(made->engine.lexicon, summary->moves, 1, &made->engine.graph));
    TRY(wl_generator_new(made->engine.graph, 0, 1, 0, 1, &made->generator));
    TRY(wl_generator_configure(made->generator, made->options));
    TRY(wl_schedule_new(earlier, strlen(earlier), 0, &made->schedule));
    assert_non_null(wl_schedule_pair(made->schedule, 1));
    return wl_generator_next(made->generator, &puzzle);
}

static wl_status generate_with_clues(objects *made, unsigned unused) {
    static const char list[] = "cat cot dot dog", table[] = "word,clue\ncot,\"A bed, folded\"\ndot,A spot\n";
    const wl_puzzle *puzzle;
    const wl_word_clue *clue;
    TRY(wl_clues_new(&made->clues));
    TRY(wl_clues_read(made->clues, table, strlen(table)));
    TRY(wl_clues_find(made->clues, "corms", &clue));
    TRY(wl_builder_new(&made->builder));
    TRY(wl_builder_add_bytes(made->builder, WL_LISTED, list, strlen(list)));
    TRY(wl_builder_finish(made->builder, 1, &made->engine.lexicon));
    TRY(wl_graph_new(made->engine.lexicon, WL_MOVE_CHANGE, 1, &made->engine.graph));
    TRY(wl_generator_new(made->engine.graph, 0, 3, 0, 1, &made->generator));
    TRY(wl_generator_set_related(made->generator));
    TRY(wl_generator_set_clues(made->generator, made->clues));
    TRY(wl_generator_next(made->generator, &puzzle));
    assert_non_null(puzzle);
    return WL_OK;
}

static wl_status read_paste(objects *made, unsigned judge) {
    const char *const text =
        judge ? "1\nat\nit\nin\n*\nat in\nit at\n"
              : "begin,target,words\nhit,cog,[hot dot dog cog]\n// hit hot [hot]\n"
                "findLadders(\"ab\", \"cd\", [\"ad\", \"cb\", \"cd\"]) == [[\"ab\", \"ad\", \"cd\"]]";
    const wl_pasted_case *pasted;
    TRY(wl_paste_new(text, strlen(text), judge, &made->paste));
    TRY(wl_paste_case(made->paste, 0, &pasted));
    TRY(wl_paste_case(made->paste, 1, &pasted));
    TRY(wl_run_new(judge ? "Time Limit Exceeded" : "[[ab, ad, cd]]", &made->run));
    return wl_grade_new(WL_UVA_10150, &pasted->grade->given, NULL, &made->grade);
}

/* The solution is right only on the first case after a fresh start. */
static wl_status hunt(objects *made, unsigned judge) {
    const wl_request *request;
    const wl_finding *finding;
    TRY(wl_hunt_new(judge, 2, 1, 1, &made->hunt));
    if (judge == WL_LEETCODE_433) TRY(wl_hunt_diagnose(made->hunt));
    for (;;) {
        TRY(wl_hunt_next(made->hunt, &request));
        if (!request) return wl_hunt_finding(made->hunt, &finding);
        wl_grade_free(made->grade);
        TRY(wl_grade_new(judge, &request->given, NULL, &made->grade));
        TRY(wl_hunt_report(made->hunt,
                           &(wl_run){.text = request->fresh ? made->grade->expected : "[[\"a\"]]"}));
    }
}

static wl_status check_itself(objects *made, unsigned language) {
    wl_selfcheck *check;
    wl_selfcheck_result *result;
    TRY(wl_selfcheck_new("import a;\nclass A { int minMutation(a, b, c) {} }", language, WL_NO_JUDGE, 0,
                         &check));
    wl_selfcheck_free(check);
    static const char line[] = "wordladder:1:leetcode433:7bf14849:0:..........0000000........................"
                               "....0.0...0.....0.:e42c4425";
    TRY(wl_selfcheck_result_new(line, strlen(line), &result));
    assert_true(result->finding->diagnosis_count == 1);
    wl_selfcheck_result_free(result);
    return WL_OK;
}

static void fail_each_allocation(wl_status (*work)(objects *made, unsigned variant), unsigned variant) {
    for (long failing = 0;; failing++) {
        objects made = {0};
        const long live_before = live_blocks;
        allocations_left = failing;
        const wl_status status = work(&made, variant);
        const bool has_failed = allocations_left < 0;
        allocations_left = -1;
        wl_generator_free(made.generator);
        wl_game_free(made.game);
        wl_clues_free(made.clues);
        wl_listing_free(made.listing);
        wl_graph_free(made.part);
        wl_graph_free(made.listed_part);
        wl_options_free(made.options);
        wl_schedule_free(made.schedule);
        wl_paste_free(made.paste);
        wl_hunt_free(made.hunt);
        wl_trace_free(made.trace);
        wl_grade_free(made.grade);
        wl_run_free(made.run);
        fixture_free(&made.engine);
        wl_builder_free(made.builder);
        if (status != (has_failed ? WL_ERROR_MEMORY : WL_OK))
            fail_msg("allocation %ld: %s", failing, wl_status_text(status));
        assert_int_equal(live_blocks, live_before);
        if (has_failed) continue;
        assert_true(failing > 50);
        return;
    }
}

static void survives_every_failed_allocation(void **state) {
    dense = dense_list(5, 4, 60, 1);
    chain = chain_list(200);
    cube = dense_list(2, 8, 100, 0);
    fail_each_allocation(load_and_search, WL_MOVE_CHANGE);
    fail_each_allocation(load_and_search, WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP);
    fail_each_allocation(load_and_search, WL_MOVE_CHANGE | WL_MOVE_ANAGRAM);
    fail_each_allocation(load_and_ask_many, WL_MOVE_CHANGE);
    fail_each_allocation(load_and_ask_many, WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP);
    fail_each_allocation(play_and_explain, WL_METHOD_BUCKETS);
    fail_each_allocation(play_and_explain, WL_METHOD_SEEN_LETTERS);
    fail_each_allocation(generate_by_options, WL_FOR_GENERATING);
    fail_each_allocation(generate_with_clues, 0);
    fail_each_allocation(read_paste, WL_NO_JUDGE);
    fail_each_allocation(read_paste, WL_UVA_429);
    fail_each_allocation(hunt, WL_LEETCODE_126);
    fail_each_allocation(hunt, WL_LEETCODE_433);
    fail_each_allocation(check_itself, WL_JAVA);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(survives_every_failed_allocation)};
    return RUN_TESTS(tests);
}
