/* The whole exercise in one call, made of the public functions. */
#include "base/status.h"

typedef struct {
    wl_builder *builder;
    wl_lexicon *lexicon;
    wl_graph *graph;
    wl_search *search;
} pipeline;

static wl_status prepare(pipeline *parts, const char *begin, const char *const *words, size_t count) {
    size_t length;
    TRY(wl_word_normalize(begin, NULL, &length));
    TRY(wl_builder_new(&parts->builder));
    TRY(wl_builder_set(parts->builder, WL_SET_MIN_LENGTH, length));
    TRY(wl_builder_set(parts->builder, WL_SET_MAX_LENGTH, length));
    for (size_t i = 0; i < count; i++)
        TRY(wl_builder_add_word(parts->builder, WL_LISTED, words[i], 0));
    TRY(wl_builder_finish(parts->builder, 1, &parts->lexicon));
    TRY(wl_graph_new(parts->lexicon, WL_MOVE_CHANGE, 1, &parts->graph));
    return wl_search_new(parts->graph, &parts->search);
}

wl_status wl_min_steps(const char *begin, const char *target, const char *const *words, size_t count,
                       int32_t *steps) {
    if (!words && count > 0) return WL_ERROR_ARGUMENT;
    pipeline parts = {0};
    wl_status status = prepare(&parts, begin, words, count);
    if (status == WL_OK) status = wl_search_steps(parts.search, begin, target, 0, steps);
    wl_search_free(parts.search);
    wl_graph_free(parts.graph);
    wl_lexicon_free(parts.lexicon);
    wl_builder_free(parts.builder);
    return status;
}
