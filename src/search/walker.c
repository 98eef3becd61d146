#include "search/walker.h"

enum { BATCH = 96 };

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

/* A word has few buckets and a bucket few members, so the processor would guess wrongly where each loop over
 * them ends. Instead they are copied, a fixed number at a time, into a batch that one long loop works on. */
typedef struct {
    size_t count;
    uint32_t ids[BATCH + IDS_PER_COPY];
} id_batch;

/* Moves the first few of `rest` to a batch that is not full. */
static inline void batch_take(id_batch *self, id_span *rest) {
    const size_t count = smaller(IDS_PER_COPY, ids_count(*rest));
    memcpy(self->ids + self->count, rest->first, IDS_PER_COPY * sizeof *self->ids);
    self->count += count;
    rest->first += count;
}

/* Words met here are `level` steps from the sources. */
static inline void visit_words(walker *self, side *own, uint32_t level, id_batch *batch) {
    const uint32_t epoch = self->epoch, other_stamp = own->stamp ^ 1;
    const mark reached = {own->stamp, own->depth};
    mark *const words = self->words;
    uint32_t *const queue = own->queue;
    size_t tail = own->tail;
    for (size_t i = 0, count = batch->count; i < count; i++) {
        const uint32_t id = batch->ids[i], stamp = words[id].stamp;
        if (stamp == other_stamp) {
            meet_at(self, id, level);
            continue;
        }
        /* No branch on this, because it cannot be predicted. */
        queue[tail] = id;
        tail += stamp < epoch;
        words[id].stamp = (uint32_t)larger(stamp, reached.stamp);
    }
    for (size_t i = own->tail; i < tail; i++)
        words[queue[i]].value = reached.value;
    own->tail = tail;
    self->work += batch->count;
    batch->count = 0;
}

static inline void visit_buckets(walker *self, side *own, uint32_t level, id_batch *batch) {
    const uint32_t epoch = self->epoch;
    mark *const marks = self->buckets;
    size_t unseen = 0;
    for (size_t i = 0, count = batch->count; i < count; i++) {
        const uint32_t bucket = batch->ids[unseen] = batch->ids[i];
        unseen += marks[bucket].stamp < epoch;
        marks[bucket].stamp = epoch;
    }
    batch->count = 0;
    id_batch words;
    words.count = 0;
    for (size_t i = 0; i < unseen; i++) {
        id_span members = graph_members(self->graph, batch->ids[i]);
        do {
            if (words.count >= BATCH) visit_words(self, own, level, &words);
            batch_take(&words, &members);
        } while (members.first < members.end);
    }
    visit_words(self, own, level, &words);
}

/* Moves a side on by one level. */
static void expand(walker *self, side *own, uint32_t level, bool find_all) {
    id_batch batch;
    batch.count = 0;
    own->depth++;
    for (const size_t end = own->tail; own->head < end; own->head++) {
        id_span buckets = graph_buckets(self->graph, own->queue[own->head]);
        do {
            if (batch.count >= BATCH) {
                visit_buckets(self, own, level, &batch);
                if (self->met_count > 0 && !find_all) return;
            }
            batch_take(&batch, &buckets);
        } while (buckets.first < buckets.end);
    }
    visit_buckets(self, own, level, &batch);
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
