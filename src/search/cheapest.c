/* Dijkstra's algorithm, run backwards from the target so that ties can go to the alphabetically first next
 * word. Relaxing every edge of a bucket would take time quadratic in its size; both costs avoid that.
 *
 * By rarity, a step's cost depends only on the word that it reaches. The first word of a bucket to be settled
 * is therefore the best next word for all the others, and the bucket is relaxed once.
 *
 * By alphabet, the cost is the distance between two letters. With a bucket sorted by letter (bat, cat, hat),
 * the cost from bat to hat is that from bat to cat plus that from cat to hat. So a settled word relaxes only
 * the members on either side of it, and each of those, when it leaves the heap, relaxes the next one in the
 * same direction. That stops at a member which a cheaper candidate has already passed in that direction. */
#include "search/cheapest.h"

/* Stamps on words. A settled word's value is the next word of its ladder. */
enum { STAMP_BESIDE_SOURCE, STAMP_SETTLED };

#define NO_MEMBER UINT32_MAX

typedef struct {
    uint64_t cost;
    uint32_t steps;
    obscurity obscurity;
} path_cost;

typedef struct {
    path_cost beyond; /* of the ladder from `id` on */
    path_cost total;  /* with what `id` itself adds to any ladder that passes through it */
    uint32_t id, next;
    uint32_t member; /* by alphabet: its index among the sorted members; else NO_MEMBER */
    int direction;
} candidate;

/* A sorted bucket has a NO_WORD at each end. */
typedef struct {
    uint32_t id;
    int32_t code;
    bool relaxed[2]; /* whether its neighbour below, and above, has been */
} sorted_member;

typedef struct {
    walker *walk;
    const wl_lexicon *lexicon;
    const ladder_ends *ends;
    bool by_alphabet;
    uint32_t source; /* an unlisted source gets the id after the last word's; an unlisted target is NO_WORD */
    ARRAY(candidate) heap;
    ARRAY(sorted_member) sorted;
} dijkstra;

/* ---- A heap of candidates ---- */

static bool is_better(const dijkstra *self, const candidate *a, const candidate *b) {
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

static wl_status push(dijkstra *self, candidate made) {
    made.total = made.beyond;
    if (made.id != self->source) {
        const obscurity own = lexicon_obscurity(self->lexicon, made.id);
        made.total.obscurity = obscurity_sum(made.total.obscurity, own);
        if (!self->by_alphabet) made.total.cost += own.rarity;
    }
    TRY(ARRAY_PUSH(self->heap, made));
    candidate *const heap = self->heap.items;
    size_t at = self->heap.count - 1;
    for (; at > 0 && is_better(self, &made, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = made;
    return WL_OK;
}

static candidate pop(dijkstra *self) {
    candidate *const heap = self->heap.items;
    const candidate best = heap[0], last = heap[--self->heap.count];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < self->heap.count; at = child) {
        child += child + 1 < self->heap.count && is_better(self, &heap[child + 1], &heap[child]);
        if (!is_better(self, &heap[child], &last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

/* ---- Buckets sorted by letter ---- */

static int compare_members(const void *a, const void *b) {
    const sorted_member *const first = a, *const second = b;
    return first->code != second->code ? first->code - second->code
                                       : (first->id > second->id) - (first->id < second->id);
}

/* Where a bucket's members differ. */
static size_t open_position(const dijkstra *self, id_span members) {
    size_t position;
    key_step(lexicon_key(self->lexicon, members.first[0]), lexicon_key(self->lexicon, members.first[1]),
             &position);
    return position;
}

static sorted_member member_at(const dijkstra *self, uint32_t id, size_t position) {
    return (sorted_member){.id = id, .code = key_code_point(lexicon_key(self->lexicon, id), position)};
}

static wl_status sort_bucket(dijkstra *self, uint32_t bucket, size_t position) {
    const id_span members = graph_members(self->walk->graph, bucket);
    TRY(ARRAY_PUSH(self->sorted, (sorted_member){.id = NO_WORD}));
    const size_t first = self->sorted.count;
    for (const uint32_t *id = members.first; id < members.end; id++)
        TRY(ARRAY_PUSH(self->sorted, member_at(self, *id, position)));
    qsort(self->sorted.items + first, ids_count(members), sizeof(sorted_member), compare_members);
    self->walk->buckets[bucket] = (mark){self->walk->epoch, (uint32_t)first};
    return ARRAY_PUSH(self->sorted, (sorted_member){.id = NO_WORD});
}

/* Queues the same ladder for the next member in its direction. */
static wl_status relax_next_member(dijkstra *self, candidate moved) {
    const sorted_member *const here = &self->sorted.items[moved.member], *const there =
                                                                             here + moved.direction;
    if (there->id == NO_WORD || there->relaxed[moved.direction > 0]) return WL_OK;
    moved.id = there->id;
    moved.member = (uint32_t)(there - self->sorted.items);
    moved.beyond.cost += (uint64_t)abs(there->code - here->code);
    return push(self, moved);
}

static wl_status relax_sorted_bucket(dijkstra *self, uint32_t bucket, candidate onward) {
    const id_span members = graph_members(self->walk->graph, bucket);
    const size_t position = open_position(self, members);
    if (self->walk->buckets[bucket].stamp < self->walk->epoch) TRY(sort_bucket(self, bucket, position));
    const sorted_member wanted = member_at(self, onward.next, position);
    const sorted_member *const found =
        bsearch(&wanted, self->sorted.items + self->walk->buckets[bucket].value, ids_count(members),
                sizeof wanted, compare_members);
    onward.member = (uint32_t)(found - self->sorted.items);
    for (onward.direction = -1; onward.direction <= 1; onward.direction += 2)
        TRY(relax_next_member(self, onward));
    return WL_OK;
}

/* ---- The search ---- */

static uint64_t letter_distance(const char *from_key, const char *to_key) {
    size_t position;
    key_step(from_key, to_key, &position);
    return (uint64_t)abs(key_code_point(from_key, position) - key_code_point(to_key, position));
}

static wl_status relax_bucket(dijkstra *self, uint32_t bucket, candidate onward) {
    if (self->walk->buckets[bucket].stamp >= self->walk->epoch) return WL_OK;
    self->walk->buckets[bucket].stamp = self->walk->epoch;
    const id_span members = graph_members(self->walk->graph, bucket);
    for (const uint32_t *id = members.first; id < members.end; id++) {
        onward.id = *id;
        if (self->walk->words[*id].stamp != self->walk->epoch + STAMP_SETTLED) TRY(push(self, onward));
    }
    return WL_OK;
}

static wl_status settle(dijkstra *self, const candidate *settled, bool beside_source) {
    candidate onward = {.beyond = settled->total, .next = settled->id, .member = NO_MEMBER};
    onward.beyond.steps++;
    const id_span buckets = graph_buckets(self->walk->graph, settled->id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++)
        TRY(self->by_alphabet ? relax_sorted_bucket(self, *bucket, onward)
                              : relax_bucket(self, *bucket, onward));
    if (!beside_source) return WL_OK;
    onward.id = self->source;
    if (self->by_alphabet)
        onward.beyond.cost +=
            letter_distance(self->ends->from.word.key, lexicon_key(self->lexicon, settled->id));
    return push(self, onward);
}

static wl_status queue_last_step(dijkstra *self, uint32_t id, const char *key) {
    const word *const target = &self->ends->to.word;
    const uint64_t cost = self->by_alphabet ? letter_distance(key, target->key)
                                            : lexicon_unlisted_rarity(self->lexicon, target->length);
    return push(
        self,
        (candidate){.beyond = {.cost = cost, .steps = 1}, .id = id, .next = NO_WORD, .member = NO_MEMBER});
}

static wl_status queue_target(dijkstra *self) {
    const ladder_end *const from = &self->ends->from, *const to = &self->ends->to;
    walker_begin(self->walk);
    for (size_t i = 0; !end_is_listed(from) && i < from->seeds.count; i++)
        self->walk->words[from->seeds.items[i]].stamp = self->walk->epoch + STAMP_BESIDE_SOURCE;
    if (end_is_listed(to)) return push(self, (candidate){.id = to->id, .next = NO_WORD, .member = NO_MEMBER});
    for (size_t i = 0; i < to->seeds.count; i++)
        TRY(queue_last_step(self, to->seeds.items[i], lexicon_key(self->lexicon, to->seeds.items[i])));
    return self->ends->relation == ENDS_ADJACENT ? queue_last_step(self, self->source, from->word.key)
                                                 : WL_OK;
}

static wl_status write_ladder(const dijkstra *self, uint32_t next, text_list *words) {
    for (uint32_t id = next; id != NO_WORD; id = self->walk->words[id].value)
        TRY(ARRAY_PUSH(*words, lexicon_text(self->lexicon, id)));
    return end_is_listed(&self->ends->to) ? WL_OK : ARRAY_PUSH(*words, word_text(&self->ends->to.word));
}

static wl_status run_dijkstra(dijkstra *self, text_list *words, uint64_t *cost) {
    TRY(queue_target(self));
    while (self->heap.count > 0) {
        const candidate best = pop(self);
        if (best.id == self->source) {
            *cost += best.total.cost;
            return write_ladder(self, best.next, words);
        }
        if (best.member != NO_MEMBER) {
            bool *const relaxed = &self->sorted.items[best.member].relaxed[best.direction > 0];
            if (!*relaxed) TRY(relax_next_member(self, best));
            *relaxed = true;
        }
        const uint32_t stamp = self->walk->words[best.id].stamp;
        if (stamp == self->walk->epoch + STAMP_SETTLED) continue;
        self->walk->words[best.id] = (mark){self->walk->epoch + STAMP_SETTLED, best.next};
        TRY(interrupt_check(self->walk->interrupt));
        TRY(settle(self, &best, stamp == self->walk->epoch + STAMP_BESIDE_SOURCE));
    }
    return WL_OK;
}

wl_status cheapest_ladder(walker *walk, const ladder_ends *ends, unsigned cost_flag, text_list *words,
                          uint64_t *cost) {
    dijkstra self = {.walk = walk,
                     .lexicon = walk->graph->lexicon,
                     .ends = ends,
                     .by_alphabet = cost_flag == WL_COST_ALPHABET,
                     .source = end_is_listed(&ends->from) ? ends->from.id : walk->graph->word_count};
    const wl_status status = run_dijkstra(&self, words, cost);
    free(self.heap.items);
    free(self.sorted.items);
    return status;
}
