/* Every shortest ladder, the best few, and every step that one of them takes. */
#include "search/best.h"
#include "search/search.h"

struct wl_listing {
    wl_search *search; /* holds the DAG */
    uint32_t *nodes;   /* of the last ladder; NULL if there is no other */
    bool has_started;
    wl_ladder ladder;
};

/* For the ladders of the search's DAG, whose words are to be written to the draft. */
static wl_status prepare_ladder(wl_search *search, wl_ladder *ladder) {
    const ladder_dag *const dag = &search->dag;
    TRY(ARRAY_RESERVE(search->draft.words, (size_t)dag->steps + 1));
    *ladder = (wl_ladder){.from = dag->nodes.items[0].text,
                          .to = dag->nodes.items[dag->nodes.count - 1].text,
                          .steps = dag->steps,
                          .words = search->draft.words.items,
                          .cost = (uint64_t)dag->steps};
    search->draft.words.items[0] = ladder->from;
    return WL_OK;
}

static wl_status start_listing(wl_listing *self, const char *from, const char *to, unsigned flags) {
    TRY(search_build_dag(self->search, from, to, flags));
    const ladder_dag *const dag = &self->search->dag;
    if (dag->steps == WL_NO_LADDER) return WL_OK;
    TRY(prepare_ladder(self->search, &self->ladder));
    self->nodes = allocate_zeroed((size_t)dag->steps + 1, sizeof *self->nodes);
    return self->nodes ? WL_OK : WL_ERROR_MEMORY;
}

/* The next ladder changes the last word that has a later alternative, and takes the first successor of
 * each word from there on. */
static const wl_ladder *next_ladder(wl_listing *self) {
    const ladder_dag *const dag = &self->search->dag;
    uint32_t *const nodes = self->nodes;
    if (!nodes) return NULL;
    size_t level = self->has_started ? (size_t)dag->steps : 0;
    while (level > 0 && (nodes[level] = dag_successor(dag, nodes[level - 1], nodes[level] + 1)) == NO_WORD)
        level--;
    if (level == 0 && self->has_started) {
        free(nodes);
        self->nodes = NULL;
        return NULL;
    }
    self->has_started = true;
    for (;; level++) {
        self->search->draft.words.items[level] = dag->nodes.items[nodes[level]].text;
        if (level == (size_t)dag->steps) return &self->ladder;
        nodes[level + 1] = dag_successor(dag, nodes[level], 0);
    }
}

wl_status wl_search_each_ladder(wl_search *search, const char *from, const char *to, unsigned flags,
                                wl_ladder_fn visit, void *context) {
    if (!visit) return WL_ERROR_ARGUMENT;
    wl_listing listing = {.search = search};
    TRY(start_listing(&listing, from, to, flags));
    const wl_ladder *ladder = next_ladder(&listing);
    while (ladder && visit(context, ladder))
        ladder = next_ladder(&listing);
    free(listing.nodes);
    return WL_OK;
}

wl_status wl_search_each_best(wl_search *search, const char *from, const char *to, unsigned flags,
                              size_t most, wl_ladder_fn visit, void *context) {
    if (!visit || most < 1 || most > WL_MAX_BEST) return WL_ERROR_ARGUMENT;
    TRY(search_build_dag(search, from, to, flags));
    if (search->dag.steps == WL_NO_LADDER) return WL_OK;
    wl_ladder ladder;
    ladder_ranking ranking;
    TRY(prepare_ladder(search, &ladder));
    TRY(dag_rank(&search->dag, search->graph->lexicon, most, &ranking));
    for (size_t rank = 0; rank < ranking.count; rank++) {
        dag_write_ranked(&search->dag, &ranking, rank, search->draft.words.items + 1);
        if (!visit(context, &ladder)) break;
    }
    free(ranking.choices);
    return WL_OK;
}

wl_status wl_listing_new(const wl_graph *graph, const char *from, const char *to, unsigned flags,
                         wl_listing **listing) {
    if (!listing) return WL_ERROR_ARGUMENT;
    wl_listing *const made = *listing = allocate_zeroed(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    wl_status status = wl_search_new(graph, &made->search);
    if (status == WL_OK) status = start_listing(made, from, to, flags);
    if (status != WL_OK) {
        wl_listing_free(made);
        *listing = NULL;
    }
    return status;
}

wl_status wl_listing_next(wl_listing *listing, const wl_ladder **ladder) {
    if (!listing || !ladder) return WL_ERROR_ARGUMENT;
    *ladder = next_ladder(listing);
    return WL_OK;
}

void wl_listing_free(wl_listing *listing) {
    if (!listing) return;
    wl_search_free(listing->search);
    free(listing->nodes);
    free(listing);
}

wl_status wl_search_each_step(wl_search *search, const char *from, const char *to, unsigned flags,
                              wl_step_fn visit, void *context) {
    if (!visit) return WL_ERROR_ARGUMENT;
    TRY(search_build_dag(search, from, to, flags));
    const ladder_dag *const dag = &search->dag;
    for (int32_t level = 0; level < dag->steps; level++)
        for (uint32_t node = dag->first_node.items[level]; node < dag->first_node.items[level + 1]; node++)
            for (uint32_t next = 0; (next = dag_successor(dag, node, next + 1)) != NO_WORD;)
                if (!visit(context, level, dag->nodes.items[node].text, dag->nodes.items[next].text))
                    return WL_OK;
    return WL_OK;
}
