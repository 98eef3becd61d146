/* The search from both ends, cut down to what a number of steps needs. From "cat" and "dog" it marks "cot",
 * then "dot", and stops when "dot" touches "cot". It never notes how far each is, nor finds "cog" beside
 * them. */
#include "graph/batches.h"
#include "search/walker.h"

/* A search has two stamps, one for each side: an even number and the next, so that `^ 1` turns either into
 * the other. Anything lower is from an earlier search. */
typedef struct {
    uint8_t stamp;
    uint32_t *head, *tail; /* the frontier */
} side;

/* Stamps the ids and writes those that are new, without a branch that cannot be predicted. */
static inline uint32_t *pick_unseen(uint8_t *seen, uint8_t stamp, const uint32_t *ids, size_t count,
                                    uint32_t *out) {
    size_t picked = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const uint32_t id = ids[i];
        out[picked] = id;
        picked += seen[id] < stamp;
        seen[id] = stamp;
    }
    return out + picked;
}

/* The same for a side's words, but it stops at one of the other side's, and says so. */
static inline bool visit(uint8_t *seen, side *own, const uint32_t *ids, size_t count) {
    const uint8_t stamp = own->stamp, other = stamp ^ 1;
    uint32_t *const out = own->tail;
    size_t picked = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const uint32_t id = ids[i];
        out[picked] = id;
        const uint8_t found = seen[id];
        if (found == other) return true;
        picked += found < stamp;
        seen[id] = stamp;
    }
    own->tail += picked;
    return false;
}

/* Moves a side on by one level, unless it touches the other first. */
static bool expand(walker *self, side *own) {
    uint8_t *const seen_buckets = self->seen + self->graph->word_count;
    batch_reader buckets = read_buckets_of(self->graph, (id_span){own->head, own->tail});
    own->head = own->tail;
    self->work += WORK_PER_LEVEL;
    id_batch batch, unseen;
    for (size_t size; (size = batch_take(&buckets, batch)) > 0;) {
        const uint32_t *const end = pick_unseen(seen_buckets, self->seen_stamp, batch, size, unseen);
        batch_reader members = read_members_of(self->graph, (id_span){unseen, end});
        for (; (size = batch_take(&members, batch)) > 0; self->work += size)
            if (visit(self->seen, own, batch, size)) return true;
    }
    return false;
}

static inline ptrdiff_t frontier_size(const side *own) {
    return own->tail - own->head;
}

uint32_t walker_distance(walker *self, id_span sources, id_span targets) {
    self->seen_stamp += 2;
    if (self->seen_stamp == 0) { /* the byte has wrapped round */
        memset(self->seen, 0, walker_seen_size(self->graph));
        self->seen_stamp = 2;
    }
    side sides[] = {{self->seen_stamp, self->queues[0], self->queues[0]},
                    {self->seen_stamp + 1, self->queues[1], self->queues[1]}};
    visit(self->seen, &sides[0], sources.first, ids_count(sources));
    if (visit(self->seen, &sides[1], targets.first, ids_count(targets))) return 0;
    for (uint32_t distance = 1;; distance++) {
        const size_t turn = frontier_size(&sides[1]) < frontier_size(&sides[0]) ? 1 : 0;
        side *const next = &sides[turn];
        if (next->head == next->tail) return NO_DISTANCE;
        if (expand(self, next)) return distance;
    }
}
