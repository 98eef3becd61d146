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

typedef struct {
    uint32_t *distances, *queue;
    size_t tail;
} visited_nodes;

/* Queues a node's unseen neighbours. Among many words a branch could not be predicted, so each neighbour is
 * written, and kept only if it is new. On a chain that would make each load wait for the last. */
static inline void visit(id_span arcs, uint32_t distance, bool is_thin, visited_nodes *seen) {
    for (const uint32_t *other = arcs.first; other < arcs.end; other++) {
        const uint32_t node = *other, known = seen->distances[node];
        if (is_thin && known != NO_DISTANCE) continue;
        seen->queue[seen->tail] = node;
        seen->tail += known == NO_DISTANCE;
        seen->distances[node] = known < distance ? known : distance;
    }
}

uint32_t adjacency_search(const adjacency *self, uint32_t source, uint32_t *distances, uint32_t *queue) {
    const uint32_t first_hub = self->word_count;
    memset(distances, 0xFF, self->node_count * sizeof *distances); /* NO_DISTANCE */
    distances[source] = 0;
    queue[0] = source;
    visited_nodes seen = {distances, queue, 1};
    size_t head = 0;
    /* A graph without hubs needs no levels, and is usually thin. */
    for (; self->node_count == first_hub && head < seen.tail; head++)
        visit(adjacency_arcs(self, queue[head]), distances[queue[head]] + 1, true, &seen);
    for (uint32_t distance = 1; head < seen.tail; distance++) {
        const size_t level_end = seen.tail;
        for (; head < level_end; head++)
            if (queue[head] < first_hub) visit(adjacency_arcs(self, queue[head]), distance, false, &seen);
        /* A hub is no step, so its members join the same level. */
        for (size_t i = level_end, end = seen.tail; i < end; i++)
            if (queue[i] >= first_hub) visit(adjacency_arcs(self, queue[i]), distance, false, &seen);
    }
    /* The farthest word is the last node that is no hub. */
    while (queue[seen.tail - 1] >= first_hub)
        seen.tail--;
    return queue[seen.tail - 1];
}
