/* Dijkstra's search, backwards from the target, so that ties can go to the alphabetically first next word.
 *
 * By rarity, a bucket's first settled word is the best way on for all the others, and the bucket is expanded
 * once. By alphabet, every member is a different way on. But the members lie on a line, so an offer rides
 * along the sorted bucket from member to member and stops where a better one has passed before. Either way a
 * bucket costs its size, not the square of it. */
#include "search/cheapest.h"

/* Stamps on words. A settled word's value is the next word on its way. */
enum { STAMP_BESIDE_SOURCE, STAMP_SETTLED };

#define NOT_RIDING UINT32_MAX

typedef struct {
    uint64_t cost;
    uint32_t steps;
    obscurity obscurity;
} price;

typedef struct {
    price beyond; /* of the ladder from `id` on */
    price total;  /* with what `id` itself adds to any ladder that passes through it */
    uint32_t id, next;
    uint32_t seat;
    int direction;
} offer;

/* A member of a sorted bucket. A seat with NO_WORD stands at each end of one. */
typedef struct {
    uint32_t id;
    int32_t code;
    bool passed[2];
} seat;

typedef struct {
    walker *walk;
    const wl_lexicon *lexicon;
    const ladder_ends *ends;
    bool by_alphabet;
    uint32_t source; /* an unlisted source borrows the spare id; an unlisted target is NO_WORD */
    ARRAY(offer) heap;
    ARRAY(seat) seats;
} auction;

/* ---- A heap of offers ---- */

static bool is_better(const auction *self, const offer *a, const offer *b) {
    if (a->total.cost != b->total.cost) return a->total.cost < b->total.cost;
    if (a->total.steps != b->total.steps) return a->total.steps < b->total.steps;
    const int order = obscurity_compare(a->total.obscurity, b->total.obscurity);
    if (order != 0) return order < 0;
    /* The first of equal words to be settled becomes the next word of others, so it must be the first by
     * name. */
    const bool same_word = a->id == b->id;
    const uint32_t first = same_word ? a->next : a->id, second = same_word ? b->next : b->id;
    if (first >= self->walk->graph->word_count || second >= self->walk->graph->word_count)
        return first < second;
    return strcmp(lexicon_text(self->lexicon, first), lexicon_text(self->lexicon, second)) < 0;
}

static wl_status push(auction *self, offer made) {
    made.total = made.beyond;
    if (made.id != self->source) {
        const obscurity own = lexicon_obscurity(self->lexicon, made.id);
        made.total.obscurity = obscurity_sum(made.total.obscurity, own);
        if (!self->by_alphabet) made.total.cost += own.rarity;
    }
    TRY(ARRAY_PUSH(self->heap, made));
    offer *const heap = self->heap.items;
    size_t at = self->heap.count - 1;
    for (; at > 0 && is_better(self, &made, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = made;
    return WL_OK;
}

static offer pop(auction *self) {
    offer *const heap = self->heap.items;
    const offer best = heap[0], last = heap[--self->heap.count];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < self->heap.count; at = child) {
        child += child + 1 < self->heap.count && is_better(self, &heap[child + 1], &heap[child]);
        if (!is_better(self, &heap[child], &last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

/* ---- Buckets as lines ---- */

static int compare_seats(const void *a, const void *b) {
    const seat *const first = a, *const second = b;
    return first->code != second->code ? first->code - second->code
                                       : (first->id > second->id) - (first->id < second->id);
}

/* Where a bucket's members differ. */
static size_t open_position(const auction *self, id_span members) {
    size_t position;
    key_step(lexicon_key(self->lexicon, members.first[0]), lexicon_key(self->lexicon, members.first[1]),
             &position);
    return position;
}

static seat seat_of(const auction *self, uint32_t id, size_t position) {
    return (seat){.id = id, .code = key_code_point(lexicon_key(self->lexicon, id), position)};
}

static wl_status seat_members(auction *self, uint32_t bucket, size_t position) {
    const id_span members = graph_members(self->walk->graph, bucket);
    TRY(ARRAY_PUSH(self->seats, (seat){.id = NO_WORD}));
    const size_t first = self->seats.count;
    for (const uint32_t *id = members.first; id < members.end; id++)
        TRY(ARRAY_PUSH(self->seats, seat_of(self, *id, position)));
    qsort(self->seats.items + first, ids_count(members), sizeof(seat), compare_seats);
    self->walk->buckets[bucket] = (mark){self->walk->epoch, (uint32_t)first};
    return ARRAY_PUSH(self->seats, (seat){.id = NO_WORD});
}

/* Passes an offer on to the next seat in its direction. */
static wl_status ride_on(auction *self, offer riding) {
    const seat *const here = &self->seats.items[riding.seat], *const there = here + riding.direction;
    if (there->id == NO_WORD || there->passed[riding.direction > 0]) return WL_OK;
    riding.id = there->id;
    riding.seat = (uint32_t)(there - self->seats.items);
    riding.beyond.cost += (uint64_t)abs(there->code - here->code);
    return push(self, riding);
}

static wl_status board(auction *self, uint32_t bucket, offer onward) {
    const id_span members = graph_members(self->walk->graph, bucket);
    const size_t position = open_position(self, members);
    if (self->walk->buckets[bucket].stamp < self->walk->epoch) TRY(seat_members(self, bucket, position));
    const seat wanted = seat_of(self, onward.next, position);
    const seat *const found = bsearch(&wanted, self->seats.items + self->walk->buckets[bucket].value,
                                      ids_count(members), sizeof wanted, compare_seats);
    onward.seat = (uint32_t)(found - self->seats.items);
    for (onward.direction = -1; onward.direction <= 1; onward.direction += 2)
        TRY(ride_on(self, onward));
    return WL_OK;
}

/* ---- The search ---- */

static uint64_t letter_distance(const char *from_key, const char *to_key) {
    size_t position;
    key_step(from_key, to_key, &position);
    return (uint64_t)abs(key_code_point(from_key, position) - key_code_point(to_key, position));
}

static wl_status offer_to_all(auction *self, uint32_t bucket, offer onward) {
    if (self->walk->buckets[bucket].stamp >= self->walk->epoch) return WL_OK;
    self->walk->buckets[bucket].stamp = self->walk->epoch;
    const id_span members = graph_members(self->walk->graph, bucket);
    for (const uint32_t *id = members.first; id < members.end; id++) {
        onward.id = *id;
        if (self->walk->words[*id].stamp != self->walk->epoch + STAMP_SETTLED) TRY(push(self, onward));
    }
    return WL_OK;
}

static wl_status settle(auction *self, const offer *won, bool beside_source) {
    offer onward = {.beyond = won->total, .next = won->id, .seat = NOT_RIDING};
    onward.beyond.steps++;
    const id_span buckets = graph_buckets(self->walk->graph, won->id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++)
        TRY(self->by_alphabet ? board(self, *bucket, onward) : offer_to_all(self, *bucket, onward));
    if (!beside_source) return WL_OK;
    onward.id = self->source;
    if (self->by_alphabet)
        onward.beyond.cost += letter_distance(self->ends->from.word.key, lexicon_key(self->lexicon, won->id));
    return push(self, onward);
}

static wl_status offer_last_step(auction *self, uint32_t id, const char *key) {
    const word *const target = &self->ends->to.word;
    const uint64_t cost = self->by_alphabet ? letter_distance(key, target->key)
                                            : lexicon_unlisted_rarity(self->lexicon, target->length);
    return push(self,
                (offer){.beyond = {.cost = cost, .steps = 1}, .id = id, .next = NO_WORD, .seat = NOT_RIDING});
}

static wl_status open_auction(auction *self) {
    const ladder_end *const from = &self->ends->from, *const to = &self->ends->to;
    walker_begin(self->walk);
    for (size_t i = 0; !end_is_listed(from) && i < from->seeds.count; i++)
        self->walk->words[from->seeds.items[i]].stamp = self->walk->epoch + STAMP_BESIDE_SOURCE;
    if (end_is_listed(to)) return push(self, (offer){.id = to->id, .next = NO_WORD, .seat = NOT_RIDING});
    for (size_t i = 0; i < to->seeds.count; i++)
        TRY(offer_last_step(self, to->seeds.items[i], lexicon_key(self->lexicon, to->seeds.items[i])));
    return self->ends->relation == ENDS_ADJACENT ? offer_last_step(self, self->source, from->word.key)
                                                 : WL_OK;
}

static wl_status write_ladder(const auction *self, uint32_t next, text_list *words) {
    for (uint32_t id = next; id != NO_WORD; id = self->walk->words[id].value)
        TRY(ARRAY_PUSH(*words, lexicon_text(self->lexicon, id)));
    return end_is_listed(&self->ends->to) ? WL_OK : ARRAY_PUSH(*words, word_text(&self->ends->to.word));
}

static wl_status run_auction(auction *self, text_list *words, uint64_t *cost) {
    TRY(open_auction(self));
    while (self->heap.count > 0) {
        const offer best = pop(self);
        if (best.id == self->source) {
            *cost += best.total.cost;
            return write_ladder(self, best.next, words);
        }
        if (best.seat != NOT_RIDING) {
            bool *const passed = &self->seats.items[best.seat].passed[best.direction > 0];
            if (!*passed) TRY(ride_on(self, best));
            *passed = true;
        }
        const uint32_t stamp = self->walk->words[best.id].stamp;
        if (stamp == self->walk->epoch + STAMP_SETTLED) continue;
        self->walk->words[best.id] = (mark){self->walk->epoch + STAMP_SETTLED, best.next};
        TRY(settle(self, &best, stamp == self->walk->epoch + STAMP_BESIDE_SOURCE));
    }
    return WL_OK;
}

wl_status cheapest_ladder(walker *walk, const ladder_ends *ends, unsigned cost_flag, text_list *words,
                          uint64_t *cost) {
    auction self = {.walk = walk,
                    .lexicon = walk->graph->lexicon,
                    .ends = ends,
                    .by_alphabet = cost_flag == WL_COST_ALPHABET,
                    .source = end_is_listed(&ends->from) ? ends->from.id : walk->graph->word_count};
    const wl_status status = run_auction(&self, words, cost);
    free(self.heap.items);
    free(self.seats.items);
    return status;
}
