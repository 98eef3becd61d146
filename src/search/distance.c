/* The search from both ends, cut down to what a number of steps needs. */
#include "graph/batches.h"
#include "search/walker.h"

typedef struct {
    uint8_t *seen;
    uint32_t *head, *tail; /* the frontier */
} side;

/* Stamps the ids and writes those that are new, without a branch that cannot be predicted. */
static inline uint32_t *pick_unseen(uint8_t *seen, uint8_t stamp, const uint32_t *ids, size_t count,
                                    uint32_t *out) {
    size_t picked = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const uint32_t id = out[picked] = ids[i];
        picked += seen[id] < stamp;
        seen[id] = stamp;
    }
    return out + picked;
}

/* Adds words to a side, and says whether the other has any of them. */
static inline bool visit(side *own, const side *other, uint8_t stamp, const uint32_t *ids, size_t count) {
    const uint32_t *id = own->tail;
    own->tail = pick_unseen(own->seen, stamp, ids, count, own->tail);
#pragma GCC unroll 4
    for (; id < own->tail; id++)
        if (other->seen[*id] == stamp) return true;
    return false;
}

/* Moves a side on by one level, unless it touches the other first. */
static bool expand(walker *self, side *own, const side *other) {
    uint8_t *const seen_buckets = self->seen + 2 * (size_t)self->graph->word_count;
    batch_reader buckets = read_buckets_of(self->graph, (id_span){own->head, own->tail});
    own->head = own->tail;
    self->work += WORK_PER_LEVEL;
    id_batch batch, unseen;
    for (size_t size; (size = batch_take(&buckets, batch)) > 0;) {
        const uint32_t *const end = pick_unseen(seen_buckets, self->seen_stamp, batch, size, unseen);
        batch_reader members = read_members_of(self->graph, (id_span){unseen, end});
        for (; (size = batch_take(&members, batch)) > 0; self->work += size)
            if (visit(own, other, self->seen_stamp, batch, size)) return true;
    }
    return false;
}

uint32_t walker_distance(walker *self, id_span sources, id_span targets) {
    if (++self->seen_stamp == 0) {
        memset(self->seen, 0, walker_seen_size(self->graph));
        self->seen_stamp = 1;
    }
    side sides[] = {{self->seen, self->queues[0], self->queues[0]},
                    {self->seen + self->graph->word_count, self->queues[1], self->queues[1]}};
    visit(&sides[0], &sides[1], self->seen_stamp, sources.first, ids_count(sources));
    if (visit(&sides[1], &sides[0], self->seen_stamp, targets.first, ids_count(targets))) return 0;
    for (uint32_t distance = 1;; distance++) {
        const bool turn = sides[1].tail - sides[1].head < sides[0].tail - sides[0].head;
        if (sides[turn].head == sides[turn].tail) return NO_DISTANCE;
        if (expand(self, &sides[turn], &sides[!turn])) return distance;
    }
}
