#include "search/walker.h"

typedef struct {
    uint32_t *queue;
    size_t head, tail; /* the frontier */
    uint32_t stamp, depth;
} side;

wl_status walker_init(walker *self, const wl_graph *graph) {
    const size_t words = (size_t)graph->word_count + 1;
    *self = (walker){.graph = graph};
    self->words = allocate_zeroed(words + graph->bucket_count, sizeof *self->words);
    self->met = allocate(words, 3 * sizeof *self->met);
    if (!self->words || !self->met) return WL_ERROR_MEMORY;
    self->buckets = self->words + words;
    self->queues[0] = self->met + words;
    self->queues[1] = self->queues[0] + words;
    return WL_OK;
}

void walker_free(walker *self) {
    free(self->words);
    free(self->met);
}

void walker_begin(walker *self) {
    if (self->epoch > UINT32_MAX - 2 * STAMPS_PER_SEARCH) {
        memset(self->words, 0,
               ((size_t)self->graph->word_count + 1 + self->graph->bucket_count) * sizeof(mark));
        self->epoch = 0;
    }
    self->epoch += STAMPS_PER_SEARCH;
    self->met_count = 0;
}

static void meet_at(walker *self, uint32_t id, uint32_t level) {
    self->words[id] = (mark){self->epoch + STAMP_MET, level};
    self->met[self->met_count++] = id;
}

static side start_side(walker *self, unsigned which, id_span seeds) {
    side started = {.queue = self->queues[which], .stamp = self->epoch + which};
    for (const uint32_t *id = seeds.first; id < seeds.end; id++) {
        if (self->words[*id].stamp == self->epoch + !which) {
            meet_at(self, *id, 0);
        } else {
            self->words[*id] = (mark){started.stamp, 0};
            started.queue[started.tail++] = *id;
        }
    }
    return started;
}

/* Moves a side on by one level. Words met there are `level` steps from the sources. */
static void expand(walker *self, side *own, uint32_t level, bool find_all) {
    const wl_graph *const graph = self->graph;
    const uint32_t epoch = self->epoch, other_stamp = own->stamp ^ 1;
    const mark reached = {own->stamp, ++own->depth};
    mark *const words = self->words;
    uint32_t *const queue = own->queue;
    size_t tail = own->tail, work = 0;
    for (size_t i = own->head; i < own->tail && (find_all || self->met_count == 0); i++) {
        const id_span buckets = graph_buckets(graph, queue[i]);
        for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++) {
            if (self->buckets[*bucket].stamp >= epoch) continue;
            self->buckets[*bucket].stamp = epoch;
            const id_span members = graph_members(graph, *bucket);
            work += ids_count(members);
            for (const uint32_t *id = members.first; id < members.end; id++) {
                const mark seen = words[*id];
                if (seen.stamp == other_stamp) {
                    meet_at(self, *id, level);
                    continue;
                }
                /* No branch on this, because it cannot be predicted. */
                const bool is_new = seen.stamp < epoch;
                words[*id] = is_new ? reached : seen;
                queue[tail] = *id;
                tail += is_new;
            }
        }
    }
    own->head = own->tail;
    own->tail = tail;
    self->work += work;
}

uint32_t walker_meet(walker *self, id_span sources, id_span targets, bool find_all) {
    walker_begin(self);
    side forward = start_side(self, STAMP_SOURCE_SIDE, sources);
    side backward = start_side(self, STAMP_TARGET_SIDE, targets);
    while (self->met_count == 0) {
        const size_t forward_size = forward.tail - forward.head,
                     backward_size = backward.tail - backward.head;
        if (forward_size == 0 || backward_size == 0) return NO_DISTANCE;
        if (forward_size <= backward_size)
            expand(self, &forward, forward.depth + 1, find_all);
        else
            expand(self, &backward, forward.depth, find_all);
    }
    return forward.depth + backward.depth;
}

size_t walker_flood(walker *self, id_span sources) {
    walker_begin(self);
    side only = start_side(self, STAMP_SOURCE_SIDE, sources);
    while (only.head < only.tail)
        expand(self, &only, 0, true);
    return only.tail;
}
