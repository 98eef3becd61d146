/* Making a search, and the questions that need no ladder. */
#include "search/search.h"

wl_status wl_search_new(const wl_graph *graph, wl_search **search) {
    if (!search) return WL_ERROR_ARGUMENT;
    *search = NULL;
    if (!graph) return WL_ERROR_ARGUMENT;
    wl_search *const made = allocate(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    /* All but the last member, which is mostly buffers for words. */
    memset(made, 0, offsetof(wl_search, ends));
    ends_init(&made->ends);
    made->graph = graph;
    made->threads = 1;
    made->most_ladder_words = 1 << 24;
    const wl_status status = walker_init(&made->walk, graph);
    if (status == WL_OK)
        *search = made;
    else
        wl_search_free(made);
    return status;
}

static void free_ladder(ladder_store *self) {
    free(self->words.items);
    free(self->from_text.items);
    free(self->to_text.items);
}

void wl_search_free(wl_search *search) {
    if (!search) return;
    walker_free(&search->walk);
    dag_free(&search->dag);
    ends_free(&search->ends);
    free_ladder(&search->draft);
    free_ladder(&search->solved);
    free_ladder(&search->longest);
    free_ladder(&search->filled);
    void *const blocks[] = {search->regions.of_word, search->regions.sizes.items,
                            search->neighbors.items, search->suggestions.items,
                            search->digits.items,    search->hint_letter.items,
                            search->histogram.items, search};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

wl_status search_tell(const wl_search *self, unsigned worker, size_t done, size_t total) {
    if (worker > 0) return WL_OK;
    if (self->progress.report) self->progress.report(self->progress.context, done, total);
    return interrupt_check(self->walk.interrupt);
}

wl_status search_with_threads(wl_search *self, wl_status (*work)(wl_search *self, void *context),
                              void *context) {
    const unsigned threads = self->threads;
    wl_status status;
    do {
        status = work(self, context);
        for (size_t worker = 1; worker < MAX_WORKERS; worker++) {
            wl_search_free(self->helpers[worker]);
            self->helpers[worker] = NULL;
        }
    } while (fewer_threads_may_help(status, &self->threads));
    self->threads = threads;
    return status;
}

wl_status search_for_worker(wl_search *self, unsigned worker, wl_search **out) {
    if (worker > 0 && !self->helpers[worker]) TRY(wl_search_new(self->graph, &self->helpers[worker]));
    *out = worker > 0 ? self->helpers[worker] : self;
    return WL_OK;
}

wl_status wl_search_set_threads(wl_search *search, unsigned threads) {
    if (!search) return WL_ERROR_ARGUMENT;
    search->threads = threads;
    return WL_OK;
}

wl_status wl_search_set_progress(wl_search *search, wl_progress_fn report, void *context) {
    if (!search) return WL_ERROR_ARGUMENT;
    search->progress = (progress){report, context};
    return WL_OK;
}

wl_status wl_search_set_interrupt(wl_search *search, wl_interrupt_fn is_wanted, void *context) {
    if (!search) return WL_ERROR_ARGUMENT;
    search->walk.interrupt = (interrupt){is_wanted, context};
    return WL_OK;
}

static wl_status resolve(wl_search *self, const char *from, const char *to, unsigned flags) {
    if (!self || flags > WL_ANY_TARGET) return WL_ERROR_ARGUMENT;
    return ends_resolve(&self->ends, self->graph, from, to, flags == WL_ANY_TARGET);
}

wl_status search_build_dag(wl_search *self, const char *from, const char *to, unsigned flags) {
    TRY(resolve(self, from, to, flags));
    return dag_build(&self->dag, &self->walk, &self->ends);
}

wl_status wl_search_steps(wl_search *search, const char *from, const char *to, unsigned flags,
                          int32_t *steps) {
    if (!steps) return WL_ERROR_ARGUMENT;
    TRY(resolve(search, from, to, flags));
    *steps = ends_steps(&search->ends, &search->walk, false);
    return WL_OK;
}

wl_status wl_search_count(wl_search *search, const char *from, const char *to, unsigned flags,
                          const char **digits) {
    if (!digits) return WL_ERROR_ARGUMENT;
    TRY(search_build_dag(search, from, to, flags));
    *digits = "0";
    if (search->dag.steps == WL_NO_LADDER) return WL_OK;
    TRY(dag_count(&search->dag, &search->walk, &search->digits));
    *digits = search->digits.items;
    return WL_OK;
}

wl_status search_list_neighbors(wl_search *self, const char *text, text_list *out) {
    ladder_end *const end = &self->ends.from;
    TRY(ends_resolve_one(&self->ends, self->graph, text));
    if (end_is_listed(end)) {
        if (!graph_has_neighbors_of(self->graph, word_key(&end->word))) return WL_ERROR_ARGUMENT;
        end->seeds.count = 0;
        TRY(graph_neighbors(self->graph, end->id, &end->seeds));
    }
    TRY(ARRAY_RESERVE(*out, end->seeds.count + 1));
    for (out->count = 0; out->count < end->seeds.count; out->count++)
        out->items[out->count] = lexicon_text(self->graph->lexicon, end->seeds.items[out->count]);
    texts_sort(out->items, out->count);
    return WL_OK;
}

wl_status wl_search_neighbors(wl_search *search, const char *text, const char *const **words, size_t *count) {
    if (!search || !words || !count) return WL_ERROR_ARGUMENT;
    TRY(search_list_neighbors(search, text, &search->neighbors));
    *words = search->neighbors.items;
    *count = search->neighbors.count;
    return WL_OK;
}

wl_status wl_search_reach(wl_search *search, const char *text, size_t *count) {
    if (!search || search->graph->is_partial || !count) return WL_ERROR_ARGUMENT;
    TRY(ends_resolve_one(&search->ends, search->graph, text));
    *count = walker_flood(&search->walk, ids_of(&search->ends.from.seeds));
    return WL_OK;
}
