#include "search/adjacency.h"

enum { LARGEST_BUCKET_AS_EDGES = 3, SORTED_RUN = 1024, DEGREE_CLASSES = 32, STAMP_HUB = STAMP_MET };

static size_t arc_class(const wl_graph *graph, uint32_t id) {
    size_t arcs = 0;
    const id_span buckets = graph_buckets(graph, id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++) {
        const size_t size = ids_count(graph_members(graph, *bucket));
        arcs += size > LARGEST_BUCKET_AS_EDGES ? 1 : size - 1;
    }
    return smaller(arcs, DEGREE_CLASSES - 1);
}

/* Numbers a run of the search order, sorted by how many arcs each word has. Successive loops over a node's
 * arcs are then equally long, as in 1 1 2 2 5 for 2 1 5 1 2, and the processor can predict their ends. */
static void number_run(adjacency *self, walker *walk, size_t first, size_t count) {
    const uint32_t *const ids = walk->queues[0] + first;
    uint8_t classes[SORTED_RUN];
    uint32_t next[DEGREE_CLASSES + 1] = {(uint32_t)first};
    for (size_t i = 0; i < count; i++) {
        classes[i] = (uint8_t)arc_class(walk->graph, ids[i]);
        next[classes[i] + 1]++;
    }
    for (size_t kind = 0; kind < DEGREE_CLASSES; kind++)
        next[kind + 1] += next[kind];
    for (size_t i = 0; i < count; i++) {
        const uint32_t node = next[classes[i]]++;
        self->ids[node] = ids[i];
        walk->words[ids[i]].value = node;
    }
}

static wl_status add_members(adjacency *self, const walker *walk, uint32_t bucket, uint32_t except) {
    const id_span members = graph_members(walk->graph, bucket);
    for (const uint32_t *id = members.first; id < members.end; id++)
        if (*id != except) TRY(ARRAY_PUSH(self->arcs, adjacency_node(walk, *id)));
    return WL_OK;
}

static wl_status add_word(adjacency *self, walker *walk, uint32_t id, id_list *hubs) {
    const id_span buckets = graph_buckets(walk->graph, id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++) {
        if (ids_count(graph_members(walk->graph, *bucket)) <= LARGEST_BUCKET_AS_EDGES) {
            TRY(add_members(self, walk, *bucket, id));
            continue;
        }
        if (walk->buckets[*bucket].stamp != walk->epoch + STAMP_HUB) {
            walk->buckets[*bucket] = (mark){walk->epoch + STAMP_HUB, self->node_count++};
            TRY(ARRAY_PUSH(*hubs, *bucket));
        }
        TRY(ARRAY_PUSH(self->arcs, walk->buckets[*bucket].value));
    }
    return WL_OK;
}

static wl_status add_arcs(adjacency *self, walker *walk, id_list *hubs) {
    TRY(ARRAY_RESERVE(self->arcs, self->word_count));
    for (uint32_t node = 0; node < self->word_count; node++) {
        TRY(ARRAY_PUSH(self->first_arc, (uint32_t)self->arcs.count));
        TRY(add_word(self, walk, self->ids[node], hubs));
    }
    for (size_t hub = 0; hub < hubs->count; hub++) {
        TRY(ARRAY_PUSH(self->first_arc, (uint32_t)self->arcs.count));
        TRY(add_members(self, walk, hubs->items[hub], NO_WORD));
    }
    TRY(ARRAY_PUSH(self->first_arc, (uint32_t)self->arcs.count));
    return self->arcs.count < UINT32_MAX ? WL_OK : WL_ERROR_LIMIT;
}

wl_status adjacency_build(adjacency *self, walker *walk, uint32_t id) {
    const uint32_t count = (uint32_t)walker_flood(walk, (id_span){&id, &id + 1});
    *self = (adjacency){.word_count = count, .node_count = count, .ids = allocate(count, sizeof *self->ids)};
    if (!self->ids) return WL_ERROR_MEMORY;
    self->depth = walk->words[walk->queues[0][count - 1]].value;
    for (size_t first = 0; first < count; first += SORTED_RUN)
        number_run(self, walk, first, smaller(SORTED_RUN, count - first));
    id_list hubs = {0};
    const wl_status status = add_arcs(self, walk, &hubs);
    free(hubs.items);
    return status;
}

void adjacency_free(adjacency *self) {
    free(self->ids);
    free(self->first_arc.items);
    free(self->arcs.items);
}

/* Queues a node's unseen neighbours, and gives the queue's new length. */
static inline size_t visit(const adjacency *self, uint32_t node, uint32_t distance, uint32_t *distances,
                           uint32_t *queue, size_t tail) {
    const id_span arcs = adjacency_arcs(self, node);
    for (const uint32_t *other = arcs.first; other < arcs.end; other++) {
        if (distances[*other] != NO_DISTANCE) continue;
        distances[*other] = distance;
        queue[tail++] = *other;
    }
    return tail;
}

uint32_t adjacency_search(const adjacency *self, uint32_t source, uint32_t *distances, uint32_t *queue) {
    memset(distances, 0xFF, self->node_count * sizeof *distances); /* NO_DISTANCE */
    distances[source] = 0;
    queue[0] = source;
    size_t head = 0, tail = 1;
    for (uint32_t distance = 1; head < tail; distance++) {
        const size_t level_end = tail;
        for (; head < level_end; head++)
            if (queue[head] < self->word_count)
                tail = visit(self, queue[head], distance, distances, queue, tail);
        if (self->node_count == self->word_count) continue;
        /* A hub is no step, so its members join the same level. */
        for (size_t i = level_end, end = tail; i < end; i++)
            if (queue[i] >= self->word_count) tail = visit(self, queue[i], distance, distances, queue, tail);
    }
    /* The farthest word is the last node that is no hub. */
    while (queue[tail - 1] >= self->word_count)
        tail--;
    return queue[tail - 1];
}
