/* One breadth-first search of the whole list carries, to each word, how many shortest ladders lead there (one
 * or several) and the fewest grim and inflected words on one that is fair. A bucket first gathers these from
 * its words on the current level, and then hands them to the rest. */
#include "puzzle/partners.h"

/* A mark's value describes the shortest ladders to a word. Its lowest bit says that there are several. The
 * bits above count the inflected words and then the grim ones, and UNFAIR is set if every ladder has a word
 * that is uncommon or lacks its clue. So the smaller of two values is that of the better ladder. */
enum { REACHED_TWICE = 1, ONE_INFLECTED = 2, ONE_GRIM = 1 << 16, UNFAIR = 1 << 30 };

static const uint32_t by_standing[] = {[STANDING_INFLECTED] = ONE_INFLECTED,
                                       [STANDING_GRIM] = ONE_GRIM,
                                       [STANDING_WITHOUT_CLUE] = UNFAIR,
                                       [STANDING_UNCOMMON] = UNFAIR};

/* Stamps: a word or a bucket is open while its level is being made. */
enum { STAMP_OPEN, STAMP_CLOSED };

/* Returns whether the mark is new. */
static bool arrive(mark *at, uint32_t ways, uint32_t epoch) {
    const bool is_new = at->stamp < epoch;
    if (is_new)
        *at = (mark){epoch + STAMP_OPEN, ways};
    else if (at->stamp == epoch + STAMP_OPEN)
        at->value = (uint32_t)smaller(at->value, ways) | REACHED_TWICE;
    return is_new;
}

static wl_status open_buckets(partner_search *self, walker *walk, id_span level) {
    self->open_buckets.count = 0;
    for (const uint32_t *id = level.first; id < level.end; id++) {
        const id_span buckets = graph_buckets(walk->graph, *id);
        for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++)
            if (arrive(&walk->buckets[*bucket], walk->words[*id].value, walk->epoch))
                TRY(ARRAY_PUSH(self->open_buckets, *bucket));
    }
    return WL_OK;
}

/* Queues the next level at `next`. */
static id_span empty_buckets(const partner_search *self, walker *walk, uint32_t *next) {
    uint32_t *end = next;
    for (size_t i = 0; i < self->open_buckets.count; i++) {
        mark *const bucket = &walk->buckets[self->open_buckets.items[i]];
        const id_span members = graph_members(walk->graph, self->open_buckets.items[i]);
        for (const uint32_t *id = members.first; id < members.end; id++)
            if (arrive(&walk->words[*id], bucket->value, walk->epoch)) *end++ = *id;
        bucket->stamp = walk->epoch + STAMP_CLOSED;
    }
    return (id_span){next, end};
}

static bool is_fair(const partner_search *self, uint32_t ways) {
    return ways < UNFAIR && !(self->unique && (ways & REACHED_TWICE));
}

/* Returns whether any word of the level can still be part of a fair ladder. */
static bool close_level(const partner_search *self, walker *walk, id_span level) {
    bool any_fair = false;
    for (const uint32_t *id = level.first; id < level.end; id++) {
        mark *const at = &walk->words[*id];
        at->stamp = walk->epoch + STAMP_CLOSED;
        if (at->value < UNFAIR) at->value += by_standing[self->standings[*id]];
        any_fair |= is_fair(self, at->value);
    }
    return any_fair;
}

/* The component ends `depth` steps from the source, so words near the source cannot reach far enough either.
 */
static wl_status find_too_central(partner_search *self, walker *walk, uint32_t source, uint32_t depth) {
    const size_t count = walker_flood(walk, (id_span){&source, &source + 1});
    for (const uint32_t *id = walk->queues[0]; id < walk->queues[0] + count; id++)
        if (walk->words[*id].value + depth < self->steps.least) TRY(ARRAY_PUSH(self->too_central, *id));
    return WL_OK;
}

wl_status partners_find(partner_search *self, walker *walk, uint32_t source) {
    self->partners.count = self->too_central.count = 0;
    walker_begin(walk);
    uint32_t *const queue = walk->queues[0];
    queue[0] = source;
    walk->words[source] = (mark){walk->epoch + STAMP_CLOSED, 0};
    id_span level = {queue, queue + 1};
    for (uint32_t depth = 0; depth < self->steps.most; depth++) {
        TRY(open_buckets(self, walk, level));
        level = empty_buckets(self, walk, queue + (level.end - queue));
        self->visited = (size_t)(level.end - queue);
        if (ids_count(level) == 0)
            return depth >= self->steps.least ? WL_OK : find_too_central(self, walk, source, depth);
        if (!close_level(self, walk, level)) return WL_OK;
        for (const uint32_t *id = level.first; depth + 1 >= self->steps.least && id < level.end; id++) {
            const uint32_t ways = walk->words[*id].value;
            const partner found = {*id, depth + 1, ways % ONE_GRIM / ONE_INFLECTED, ways / ONE_GRIM};
            if (is_fair(self, ways)) TRY(ARRAY_PUSH(self->partners, found));
        }
    }
    return WL_OK;
}

void partners_free(partner_search *self) {
    free(self->partners.items);
    free(self->too_central.items);
    free(self->open_buckets.items);
}
