/* Union-find in which the lower index always becomes the root, so that one rising pass can flatten it. */
#include "graph/graph.h"

static uint32_t find_root(uint32_t *parent, uint32_t index) {
    for (; parent[index] != index; index = parent[index])
        parent[index] = parent[parent[index]];
    return index;
}

wl_status components_find(const wl_graph *graph, id_range range, components *out) {
    const uint32_t count = range.end - range.first;
    uint32_t *const parent = out->root = allocate(count, sizeof *parent);
    out->size = allocate(count, sizeof *out->size);
    if (!parent || !out->size) {
        components_free(out);
        return WL_ERROR_MEMORY;
    }
    for (uint32_t index = 0; index < count; index++)
        parent[index] = index;
    const id_range buckets = graph_buckets_within(graph, range);
    for (uint32_t bucket = buckets.first; bucket < buckets.end; bucket++) {
        const id_span members = graph_members(graph, bucket);
        uint32_t root = find_root(parent, *members.first - range.first);
        for (const uint32_t *id = members.first + 1; id < members.end; id++) {
            const uint32_t other = find_root(parent, *id - range.first);
            parent[larger(root, other)] = (uint32_t)smaller(root, other);
            root = (uint32_t)smaller(root, other);
        }
    }
    for (uint32_t index = 0; index < count; index++) {
        out->size[index] = 0;
        parent[index] = parent[parent[index]];
        out->size[parent[index]]++;
    }
    return WL_OK;
}

void components_free(components *self) {
    free(self->root);
    free(self->size);
    *self = (components){0};
}
