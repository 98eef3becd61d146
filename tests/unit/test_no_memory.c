/* Fails each allocation in turn, through loading, building and every kind of search. The library must report
 * it and leak nothing. The linker routes the allocator through the __wrap_ functions below. */
#include <errno.h>

#include "support.h"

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
} objects;

static byte_list dense, chain, cube;

static wl_status load(objects *made, unsigned moves) {
    static const char gzip[] = "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\xCB\xC8\x2F\xE1\x4A\x01\x62\x00\xB8"
                               "\xB6\x98\x9D\x08\x00\x00\x00"; /* hot, dot */
    static const char *const texts[] = {"word,count\nhot,2\nlot,9\n", "[\"d\\u00f6t\", \"log\"]",
                                        "οδος οδοι"};
    TRY(wl_builder_new(&made->builder));
    TRY(wl_builder_set(made->builder, WL_SET_TOP, 1000));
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

static bool pass_edge(void *context, const char *first, const char *second) {
    (void)context, (void)first, (void)second;
    return true;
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
    return wl_search_many(engine->search, ends, PAIRS, steps);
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
    TRY(wl_search_via(search, (const char *[]){"xbcd", "aaaa", "xddd"}, 3, WL_ANY_TARGET, &ladder));
    TRY(wl_search_solve(search, "xbcd", "aaaa", moves == WL_MOVE_CHANGE ? WL_COST_ALPHABET : WL_COST_RARITY,
                        &ladder));
    TRY(wl_search_count(search, "xbcd", "aaaa", 0, &digits));
    TRY(wl_search_each_ladder(search, "xbcd", "aaaa", 0, stop_at_ladder, NULL));
    TRY(wl_search_neighbors(search, "aaaa", &words, &count));
    TRY(wl_search_hint(search, "hit", "lot", &hint));
    TRY(ask_many(&made->engine, 4));
    TRY(ask_many(&made->engine, 2));
    TRY(wl_search_stats(search, 0, &stats));
    TRY(wl_search_longest(search, moves == WL_MOVE_CHANGE ? 8 : 0, &ladder));
    TRY(wl_graph_each_edge(made->engine.graph, 0, pass_edge, NULL));
    TRY(wl_generator_new(made->engine.graph, 4, 3, 0, 1, &made->generator));
    TRY(wl_generator_next(made->generator, &puzzle));
    assert_non_null(puzzle);
    return wl_min_steps("hit", "hot", (const char *[]){"hot", "dot"}, 2, &steps);
}

static void fail_each_allocation(unsigned moves) {
    for (long failing = 0;; failing++) {
        objects made = {0};
        const long live_before = live_blocks;
        allocations_left = failing;
        wl_status status = load(&made, moves);
        if (status == WL_OK) status = search(&made, moves);
        const bool has_failed = allocations_left < 0;
        allocations_left = -1;
        wl_generator_free(made.generator);
        fixture_free(&made.engine);
        wl_builder_free(made.builder);
        if (status != (has_failed ? WL_ERROR_MEMORY : WL_OK))
            fail_msg("allocation %ld: %s", failing, wl_status_text(status));
        assert_int_equal(live_blocks, live_before);
        if (has_failed) continue;
        assert_true(failing > 100);
        return;
    }
}

static void survives_every_failed_allocation(void **state) {
    dense = dense_list(5, 4, 60, 1);
    chain = chain_list(200);
    cube = dense_list(2, 8, 100, 0);
    fail_each_allocation(WL_MOVE_CHANGE);
    fail_each_allocation(WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(survives_every_failed_allocation)};
    return RUN_TESTS(tests);
}
