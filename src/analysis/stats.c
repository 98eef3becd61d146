/* Counts that describe the graph. Edges are counted through degrees and never listed. */
#include "search/search.h"

static wl_status count_neighbors(wl_search *self, id_range range) {
    uint64_t arcs = 0;
    self->histogram.count = 0;
    TRY(ARRAY_PUSH(self->histogram, 0));
    for (uint32_t id = range.first; id < range.end; id++) {
        const size_t degree = graph_degree(self->graph, id);
        while (self->histogram.count <= degree)
            TRY(ARRAY_PUSH(self->histogram, 0));
        self->histogram.items[degree]++;
        arcs += degree;
    }
    self->stats = (wl_stats){.words = range.end - range.first,
                             .edges = arcs / 2,
                             .isolated = self->histogram.items[0],
                             .most_neighbors = self->histogram.count - 1,
                             .words_by_neighbors = self->histogram.items};
    return WL_OK;
}

wl_status wl_search_stats(wl_search *search, size_t length, const wl_stats **stats) {
    if (!search || !stats) return WL_ERROR_ARGUMENT;
    id_range range;
    components parts;
    TRY(graph_range(search->graph, length, &range));
    TRY(count_neighbors(search, range));
    TRY(components_find(search->graph, range, &parts));
    for (size_t index = 0; index < search->stats.words; index++) {
        search->stats.components += parts.size[index] > 0;
        if (parts.size[index] > search->stats.largest_component)
            search->stats.largest_component = parts.size[index];
    }
    components_free(&parts);
    *stats = &search->stats;
    return WL_OK;
}
