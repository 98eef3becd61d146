/* Listing the edges, one word's at a time. */
#include "graph/graph.h"

typedef struct {
    const wl_graph *graph;
    id_list neighbors;
    text_list later;
} edge_lister;

static wl_status find_later_neighbors(edge_lister *self, named_word first) {
    self->neighbors.count = self->later.count = 0;
    TRY(graph_neighbors(self->graph, first.id, &self->neighbors));
    for (size_t i = 0; i < self->neighbors.count; i++) {
        const char *const text = lexicon_text(self->graph->lexicon, self->neighbors.items[i]);
        if (strcmp(text, first.text) > 0) TRY(ARRAY_PUSH(self->later, text));
    }
    texts_sort(self->later.items, self->later.count);
    return WL_OK;
}

static wl_status list_edges(edge_lister *self, const named_word *words, size_t count, wl_edge_fn visit,
                            void *context) {
    for (const named_word *first = words; first < words + count; first++) {
        TRY(find_later_neighbors(self, *first));
        for (size_t i = 0; i < self->later.count; i++)
            if (!visit(context, first->text, self->later.items[i])) return WL_OK;
    }
    return WL_OK;
}

wl_status wl_graph_each_edge(const wl_graph *graph, size_t length, wl_edge_fn visit, void *context) {
    if (!graph || !visit) return WL_ERROR_ARGUMENT;
    id_range range;
    TRY(graph_range(graph, length, &range));
    named_word *const words = lexicon_sorted(graph->lexicon, range);
    if (!words) return WL_ERROR_MEMORY;
    edge_lister self = {.graph = graph};
    const wl_status status = list_edges(&self, words, range.end - range.first, visit, context);
    free(self.neighbors.items);
    free(self.later.items);
    free(words);
    return status;
}
