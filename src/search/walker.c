#include "search/walker.h"

#include "graph/batches.h"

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
    self->seen = allocate_zeroed(walker_seen_size(graph), 1);
    if (!self->words || !self->met || !self->seen) return WL_ERROR_MEMORY;
    self->buckets = self->words + words;
    self->queues[0] = self->met + words;
    self->queues[1] = self->queues[0] + words;
    return WL_OK;
}

void walker_free(walker *self) {
    free(self->words);
    free(self->met);
    free(self->seen);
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
    const unsigned other_side = which == STAMP_SOURCE_SIDE ? STAMP_TARGET_SIDE : STAMP_SOURCE_SIDE;
    for (const uint32_t *id = seeds.first; id < seeds.end; id++) {
        if (self->words[*id].stamp == self->epoch + other_side) {
            meet_at(self, *id, 0);
        } else {
            self->words[*id] = (mark){started.stamp, 0};
            started.queue[started.tail++] = *id;
        }
    }
    return started;
}

/* Words met here are `level` steps from the sources. */
static void visit_words(walker *self, side *own, uint32_t level, const id_batch batch, size_t size) {
    const mark reached = {own->stamp, own->depth};
    mark *const words = self->words;
    id_batch others, stamps; /* the words that did not have this side's stamp, and what they had */
    size_t count = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < size; i++) {
        /* Always written, and kept only if it counts: a branch here could not be predicted. */
        const uint32_t id = batch[i];
        others[count] = id;
        const uint32_t stamp = words[id].stamp;
        stamps[count] = stamp;
        words[id].stamp = reached.stamp;
        count += stamp != reached.stamp;
    }
    uint32_t *end = own->queue + own->tail;
    for (size_t i = 0, epoch = self->epoch; i < count; i++) {
        const uint32_t id = others[i];
        if (stamps[i] < epoch) {
            words[id].value = reached.value;
            *end++ = id;
        } else if (stamps[i] == epoch + STAMP_MET) {
            words[id].stamp = stamps[i]; /* the loop above overwrote it */
        } else {
            meet_at(self, id, level);
        }
    }
    own->tail = (size_t)(end - own->queue);
    self->work += size;
}

static size_t pick_unseen_buckets(walker *self, const id_batch batch, size_t size, id_batch unseen) {
    const uint32_t epoch = self->epoch;
    mark *const marks = self->buckets;
    size_t count = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < size; i++) {
        const uint32_t bucket = batch[i];
        unseen[count] = bucket;
        count += marks[bucket].stamp < epoch;
        marks[bucket].stamp = epoch;
    }
    return count;
}

/* Moves a side on by one level. */
static void expand(walker *self, side *own, uint32_t level) {
    batch_reader buckets =
        read_buckets_of(self->graph, (id_span){own->queue + own->head, own->queue + own->tail});
    own->head = own->tail;
    self->work += WORK_PER_LEVEL;
    own->depth++;
    id_batch batch, unseen;
    for (size_t size; (size = batch_take(&buckets, batch)) > 0;) {
        const size_t count = pick_unseen_buckets(self, batch, size, unseen);
        batch_reader members = read_members_of(self->graph, (id_span){unseen, unseen + count});
        while ((size = batch_take(&members, batch)) > 0)
            visit_words(self, own, level, batch, size);
    }
}

uint32_t walker_meet(walker *self, id_span sources, id_span targets) {
    walker_begin(self);
    side forward = start_side(self, STAMP_SOURCE_SIDE, sources);
    side backward = start_side(self, STAMP_TARGET_SIDE, targets);
    while (self->met_count == 0) {
        const size_t forward_size = forward.tail - forward.head,
                     backward_size = backward.tail - backward.head;
        if (forward_size == 0 || backward_size == 0) return NO_DISTANCE;
        if (forward_size <= backward_size)
            expand(self, &forward, forward.depth + 1);
        else
            expand(self, &backward, forward.depth);
    }
    return forward.depth + backward.depth;
}

size_t walker_flood(walker *self, id_span sources) {
    walker_begin(self);
    side only = start_side(self, STAMP_SOURCE_SIDE, sources);
    while (only.head < only.tail)
        expand(self, &only, 0);
    return only.tail;
}
