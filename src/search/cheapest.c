/* Dijkstra's algorithm, run backwards from the target, gives each word the cost of its best ladder. The
 * ladder is then read forwards, so that ties go to the alphabetically first next word. Relaxing every edge of
 * a bucket would take time quadratic in its size; both costs avoid that.
 *
 * By rarity, a step's cost depends only on the word that it reaches. The first word of a bucket to be settled
 * is therefore the best next word for all the others, and the bucket is relaxed once.
 *
 * By alphabet, the cost is the distance between two letters. With a bucket sorted by letter (bat, cat, hat),
 * the way from hat to bat passes cat. So each letter remembers the best next word that it has been offered.
 * When its first word is settled, it offers that word or the remembered one, whichever is better, to itself
 * and to the letters on either side. */
#include "search/cheapest.h"

/* Stamps on words. The value of a word that has been reached is the index of its cost. */
enum { STAMP_REACHED, STAMP_SETTLED };

#define NO_MEMBER UINT32_MAX

/* Of the ladder from a word on, with what the word itself adds to any ladder that passes through it. */
typedef struct {
    uint64_t cost;
    obscurity obscurity;
    uint32_t steps;
    uint32_t id;
} path_cost;

/* Letters of several code points may share a code. The first member with a code holds the state for all. */
typedef struct {
    int32_t code;
    uint32_t id;
    uint32_t next; /* the member that is the best next word so far, or NO_MEMBER */
    bool has_offered;
} sorted_member;

typedef struct {
    walker *walk;
    const wl_lexicon *lexicon;
    const ladder_ends *ends;
    bool by_alphabet;
    uint32_t source; /* an unlisted source gets the id after the last word's */
    ARRAY(path_cost) costs, heap;
    ARRAY(sorted_member) sorted;
    id_list neighbors;
} dijkstra;

static inline int compare_costs(const path_cost *a, const path_cost *b) {
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    if (a->steps != b->steps) return a->steps < b->steps ? -1 : 1;
    return obscurity_compare(a->obscurity, b->obscurity);
}

static bool has_stamp(const dijkstra *self, uint32_t id, uint32_t stamp) {
    return self->walk->words[id].stamp == self->walk->epoch + stamp;
}

/* What it costs to step to a settled word and go on from there. */
static path_cost cost_through(const dijkstra *self, uint32_t next, uint64_t step_cost) {
    path_cost onward = self->costs.items[self->walk->words[next].value];
    onward.cost += step_cost;
    onward.steps++;
    return onward;
}

/* ---- A heap of words ---- */

/* Equal words leave in the order of their ids, which keeps the search's memory accesses close together. */
static inline bool leaves_before(const path_cost *a, const path_cost *b) {
    const int order = compare_costs(a, b);
    return order < 0 || (order == 0 && a->id < b->id);
}

static wl_status push(dijkstra *self, path_cost made) {
    TRY(ARRAY_PUSH(self->heap, made));
    path_cost *const heap = self->heap.items;
    size_t at = self->heap.count - 1;
    for (; at > 0 && leaves_before(&made, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = made;
    return WL_OK;
}

static uint32_t pop(dijkstra *self) {
    path_cost *const heap = self->heap.items;
    const uint32_t best = heap[0].id;
    const path_cost last = heap[--self->heap.count];
    size_t at = 0;
    while (2 * at + 1 < self->heap.count) {
        const size_t left = 2 * at + 1, right = left + 1;
        const bool right_is_first = right < self->heap.count && leaves_before(&heap[right], &heap[left]);
        const size_t child = left + right_is_first; /* no branch, because it cannot be predicted */
        if (!leaves_before(&heap[child], &last)) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return best;
}

static wl_status relax(dijkstra *self, uint32_t id, path_cost offered) {
    if (has_stamp(self, id, STAMP_SETTLED)) return WL_OK;
    offered.id = id;
    if (id != self->source) {
        const obscurity own = lexicon_obscurity(self->lexicon, id);
        offered.obscurity = obscurity_sum(offered.obscurity, own);
        if (!self->by_alphabet) offered.cost += own.rarity;
    }
    mark *const known = &self->walk->words[id];
    const bool is_new = !has_stamp(self, id, STAMP_REACHED);
    TRY(ARRAY_RESERVE(self->costs, self->costs.count + 1));
    if (is_new) *known = (mark){self->walk->epoch + STAMP_REACHED, (uint32_t)self->costs.count++};
    if (!is_new && compare_costs(&offered, &self->costs.items[known->value]) >= 0) return WL_OK;
    self->costs.items[known->value] = offered;
    return push(self, offered);
}

/* ---- Buckets sorted by letter ---- */

static int compare_members(const void *a, const void *b) {
    return ((const sorted_member *)a)->code - ((const sorted_member *)b)->code;
}

/* Puts a member with a code of -1 at each end. The first one holds, as its id, where the words differ. */
static wl_status sort_bucket(dijkstra *self, uint32_t bucket) {
    const id_span members = graph_members(self->walk->graph, bucket);
    size_t position;
    key_step(lexicon_key(self->lexicon, members.first[0]), lexicon_key(self->lexicon, members.first[1]),
             &position);
    if (self->sorted.count + ids_count(members) >= NO_MEMBER - 2) return WL_ERROR_MEMORY;
    TRY(ARRAY_PUSH(self->sorted, (sorted_member){.code = -1, .id = (uint32_t)position}));
    const size_t first = self->sorted.count;
    for (const uint32_t *id = members.first; id < members.end; id++) {
        const int32_t code = key_code_point(lexicon_key(self->lexicon, *id), position);
        TRY(ARRAY_PUSH(self->sorted, (sorted_member){code, *id, NO_MEMBER, false}));
    }
    qsort(self->sorted.items + first, ids_count(members), sizeof(sorted_member), compare_members);
    self->walk->buckets[bucket] = (mark){self->walk->epoch, (uint32_t)first};
    return ARRAY_PUSH(self->sorted, (sorted_member){.code = -1});
}

static void prefetch_sorted(const dijkstra *self, uint32_t bucket) {
    const mark sorted = self->walk->buckets[bucket];
    if (sorted.stamp < self->walk->epoch) return;
    const sorted_member *const first = self->sorted.items + sorted.value;
    const size_t count = ids_count(graph_members(self->walk->graph, bucket));
    __builtin_prefetch(first - 1);
    __builtin_prefetch(first + count / 2);
    __builtin_prefetch(first + count);
}

/* A binary search, in a form that needs no branch. Some member has the code. */
static sorted_member *first_with_code(sorted_member *first, size_t count, int32_t code) {
    for (; count > 1; count -= count / 2)
        first += first[count / 2 - 1].code < code ? count / 2 : 0;
    return first;
}

static path_cost cost_from_letter(const dijkstra *self, const sorted_member *letter, uint32_t next) {
    const sorted_member *const member = &self->sorted.items[next];
    return cost_through(self, member->id, (uint64_t)abs(member->code - letter->code));
}

/* Offers a next word to the members that have the code of `letter`, which is the first of them. */
static wl_status offer(dijkstra *self, sorted_member *letter, uint32_t next) {
    if (letter->code < 0 || letter->has_offered) return WL_OK;
    const path_cost offered = cost_from_letter(self, letter, next);
    if (letter->next != NO_MEMBER) {
        const path_cost known = cost_from_letter(self, letter, letter->next);
        if (compare_costs(&offered, &known) >= 0) return WL_OK;
    }
    letter->next = next;
    for (const sorted_member *member = letter; member->code == letter->code; member++)
        TRY(relax(self, member->id, offered));
    return WL_OK;
}

static wl_status relax_sorted_bucket(dijkstra *self, uint32_t bucket, uint32_t settled) {
    if (self->walk->buckets[bucket].stamp < self->walk->epoch) TRY(sort_bucket(self, bucket));
    sorted_member *const first = self->sorted.items + self->walk->buckets[bucket].value;
    const size_t count = ids_count(graph_members(self->walk->graph, bucket));
    const size_t position = first[-1].id; /* see sort_bucket() */
    const int32_t code = key_code_point(lexicon_key(self->lexicon, settled), position);
    sorted_member *const letter = first_with_code(first, count, code), *above = letter;
    if (letter->has_offered) return WL_OK;
    for (; above->code == code; above++)
        if (above->id == settled) TRY(offer(self, letter, (uint32_t)(above - self->sorted.items)));
    letter->has_offered = true;
    if (letter > first) TRY(offer(self, first_with_code(first, count, letter[-1].code), letter->next));
    return offer(self, above, letter->next);
}

/* ---- The search ---- */

static wl_status relax_bucket(dijkstra *self, uint32_t bucket, uint32_t settled) {
    if (self->walk->buckets[bucket].stamp >= self->walk->epoch) return WL_OK;
    self->walk->buckets[bucket].stamp = self->walk->epoch;
    const id_span members = graph_members(self->walk->graph, bucket);
    for (const uint32_t *id = members.first; id < members.end; id++)
        TRY(relax(self, *id, cost_through(self, settled, 0)));
    return WL_OK;
}

static const char *key_of(const dijkstra *self, uint32_t id) {
    return id == self->source ? self->ends->from.word.key : lexicon_key(self->lexicon, id);
}

/* By rarity the cost is already in that of the word reached. */
static uint64_t step_cost(const dijkstra *self, const char *from_key, const char *to_key) {
    size_t position;
    if (!self->by_alphabet) return 0;
    key_step(from_key, to_key, &position);
    return (uint64_t)abs(key_code_point(from_key, position) - key_code_point(to_key, position));
}

static wl_status settle(dijkstra *self, uint32_t id) {
    const id_span buckets = graph_buckets(self->walk->graph, id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end && self->by_alphabet; bucket++)
        prefetch_sorted(self, *bucket);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++)
        TRY(self->by_alphabet ? relax_sorted_bucket(self, *bucket, id) : relax_bucket(self, *bucket, id));
    size_t position;
    const char *const source = self->ends->from.word.key;
    if (end_is_listed(&self->ends->from) ||
        !key_move(source, key_of(self, id), self->walk->graph->moves, &position))
        return WL_OK;
    return relax(self, self->source, cost_through(self, id, step_cost(self, source, key_of(self, id))));
}

static wl_status relax_last_step(dijkstra *self, uint32_t id) {
    const word *const target = &self->ends->to.word;
    const uint64_t cost = self->by_alphabet ? step_cost(self, key_of(self, id), target->key)
                                            : lexicon_unlisted_rarity(self->lexicon, target->length);
    return relax(self, id, (path_cost){.cost = cost, .steps = 1});
}

static wl_status start_at_target(dijkstra *self) {
    const ladder_end *const to = &self->ends->to;
    walker_begin(self->walk);
    if (end_is_listed(to)) return relax(self, to->id, (path_cost){0});
    for (size_t i = 0; i < to->seeds.count; i++)
        TRY(relax_last_step(self, to->seeds.items[i]));
    return self->ends->relation == ENDS_ADJACENT ? relax_last_step(self, self->source) : WL_OK;
}

static uint32_t best_next(const dijkstra *self, uint32_t id, id_span neighbors) {
    path_cost best = {.cost = UINT64_MAX};
    for (const uint32_t *next = neighbors.first; next < neighbors.end; next++) {
        if (!has_stamp(self, *next, STAMP_SETTLED)) continue;
        const path_cost other =
            cost_through(self, *next, step_cost(self, key_of(self, id), key_of(self, *next)));
        const int order = compare_costs(&other, &best);
        if (order < 0 || (order == 0 && strcmp(lexicon_text(self->lexicon, *next),
                                               lexicon_text(self->lexicon, best.id)) < 0))
            best = other;
    }
    return best.id;
}

static wl_status write_ladder(dijkstra *self, uint32_t steps, text_list *words) {
    const ladder_ends *const ends = self->ends;
    const uint32_t listed_steps = end_is_listed(&ends->to) ? steps : steps - 1;
    for (uint32_t id = self->source, left = listed_steps; left > 0; left--) {
        const bool is_listed = id < self->walk->graph->word_count;
        self->neighbors.count = 0;
        if (is_listed) TRY(graph_neighbors(self->walk->graph, id, &self->neighbors));
        id = best_next(self, id, ids_of(is_listed ? &self->neighbors : &ends->from.seeds));
        TRY(ARRAY_PUSH(*words, lexicon_text(self->lexicon, id)));
    }
    return end_is_listed(&ends->to) ? WL_OK : ARRAY_PUSH(*words, word_text(&ends->to.word));
}

static wl_status run_dijkstra(dijkstra *self, text_list *words, uint64_t *cost) {
    TRY(start_at_target(self));
    while (self->heap.count > 0) {
        const uint32_t id = pop(self);
        if (id == self->source) {
            const path_cost best = self->costs.items[self->walk->words[id].value];
            *cost += best.cost;
            return write_ladder(self, best.steps, words);
        }
        if (has_stamp(self, id, STAMP_SETTLED)) continue;
        self->walk->words[id].stamp = self->walk->epoch + STAMP_SETTLED;
        TRY(interrupt_check(self->walk->interrupt));
        TRY(settle(self, id));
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
    void *const blocks[] = {self.costs.items, self.heap.items, self.sorted.items, self.neighbors.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    return status;
}
