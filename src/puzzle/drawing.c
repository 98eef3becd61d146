/* Puzzles are drawn in passes over the shuffled common words. A pass gives each word at most one new partner,
 * the least used, and passes over words used more often than its limit allows. The limit rises with every
 * pass, so that ends stay varied, yet every pair is reached in the end. A word without a new partner is
 * removed from the pool. When the pool is empty, it is filled again with the inflected words too, and
 * then once more with grim words allowed.
 *
 * Where an end is fixed, the pool holds that word's partners instead, and no further search is needed. */
#include "puzzle/generator.h"
#include "puzzle/reach.h"

/* After these the limit doubles, or a word that most pairs need would take many passes. */
enum { LINEAR_PASSES = 8 };

/* For one puzzle. Where the words are few, runs must repeat. */
enum { MOST_POSTPONED = 24 };

static const fixed_end any_end = {0};

/* The fixed end that the pool is drawn for, if there is one. */
static fixed_end anchor_of(const wl_generator *self) {
    return self->target.is_set ? self->target : self->source;
}

static bool may_be_drawn(const wl_generator *self, const draw *from, fixed_end end, uint32_t id) {
    return generator_allows_end(self, end, id) && (end.is_set || self->standings[id] <= from->worst);
}

static bool may_be_partner(const wl_generator *self, const draw *from, fixed_end end, uint32_t source,
                           partner other) {
    return may_be_drawn(self, from, end, other.id) && (other.grim == 0 || from->worst == STANDING_GRIM) &&
           generator_has_detour(self, source, other.id, other.steps);
}

static wl_status find_partners(wl_generator *self, const draw *from, uint32_t id) {
    self->finder.steps = from->steps;
    return partners_find(&self->finder, &self->search->walk, id);
}

static wl_status fill_pool(wl_generator *self, draw *from) {
    const fixed_end anchor = anchor_of(self);
    memset(from->is_retired, 0, self->lexicon->size * sizeof *from->is_retired);
    for (uint32_t id = self->ends.first; !anchor.is_set && id < self->ends.end; id++)
        if (may_be_drawn(self, from, any_end, id)) TRY(ARRAY_PUSH(from->pool, id));
    if (anchor.is_set && anchor.id != NO_WORD && self->standings[anchor.id] <= STANDING_GRIM) {
        TRY(find_partners(self, from, anchor.id));
        for (size_t i = 0; i < self->finder.partners.count; i++) {
            const partner other = self->finder.partners.items[i];
            if (may_be_partner(self, from, self->target.is_set ? self->source : any_end, anchor.id, other))
                TRY(ARRAY_PUSH(from->pool, other.id));
        }
    }
    random_shuffle(&self->random, from->pool.items, from->pool.count);
    from->next = from->limit = 0;
    return WL_OK;
}

static wl_status search_from(wl_generator *self, draw *from, uint32_t source) {
    TRY(find_partners(self, from, source));
    for (size_t i = 0; i < self->finder.too_central.count; i++)
        from->is_retired[self->finder.too_central.items[i]] = true;
    return WL_OK;
}

static size_t count_barren(const draw *from, const id_list *words) {
    size_t count = 0;
    for (size_t i = 0; i < words->count; i++)
        count += from->is_barren[words->items[i]] && !from->is_retired[words->items[i]];
    return count;
}

static bool may_have_puzzles(const wl_generator *self, const draw *from) {
    for (uint32_t id = self->ends.first; id < self->ends.end; id++)
        if (self->standings[id] <= STANDING_GRIM && !from->is_barren[id]) return true;
    return false;
}

/* A search from a barren word can only retire other barren words, so it is mostly left out. It matters if
 * some were too often used to be drawn: whether they stay in the pool decides the next shuffle, and a seed's
 * puzzles must not depend on when the sweeps ran. Where every word is barren, there are no puzzles to differ.
 */
static wl_status retire_barren(wl_generator *self, draw *from) {
    const bool needs_searches = count_barren(from, &from->pool) > count_barren(from, &from->unsearched) &&
                                may_have_puzzles(self, from);
    for (size_t i = 0; i < from->unsearched.count; i++) {
        const uint32_t id = from->unsearched.items[i];
        if (from->is_retired[id]) continue;
        TRY(interrupt_check(self->search->walk.interrupt));
        if (needs_searches) TRY(search_from(self, from, id));
        from->is_retired[id] = true;
    }
    from->unsearched.count = 0;
    return WL_OK;
}

static wl_status start_next_pass(wl_generator *self, draw *from) {
    TRY(retire_barren(self, from));
    size_t kept = 0;
    for (size_t i = 0; i < from->pool.count; i++)
        if (!from->is_retired[from->pool.items[i]]) from->pool.items[kept++] = from->pool.items[i];
    from->pool.count = kept;
    from->next = 0;
    from->limit =
        from->limit < LINEAR_PASSES ? from->limit + 1 : (uint32_t)smaller(from->limit, INT32_MAX) * 2;
    random_shuffle(&self->random, from->pool.items, from->pool.count);
    if (kept > 0 || from->worst == STANDING_GRIM) return WL_OK;
    from->worst++;
    return fill_pool(self, from);
}

/* Lower is better: the least used; then the par that was wished for, so that a range is spread evenly; then
 * the fewest inflected words. */
static uint64_t rank_of(const wl_generator *self, partner other, uint32_t wished_steps) {
    const size_t off_par = larger(other.steps, wished_steps) - smaller(other.steps, wished_steps);
    return (uint64_t)self->uses[other.id] << 32 | smaller(off_par, UINT16_MAX) << 16 |
           smaller(other.inflected, UINT16_MAX);
}

/* Once failed searches have cost as much as sweeps would, those find every word that would fail. */
static wl_status note_failure(wl_generator *self, draw *from, uint32_t source) {
    from->is_barren[source] = true;
    from->wasted += self->finder.visited;
    const size_t words =
        self->search->graph->moves & WL_MOVE_RESIZE ? self->lexicon->size : self->ends.end - self->ends.first;
    if (from->has_swept || from->wasted < reach_cost(words, from->pool.count, from->steps.least))
        return WL_OK;
    from->has_swept = true;
    return reach_mark_short(&self->search->walk, self->standings, self->ends, from->steps.least,
                            from->is_barren);
}

/* One of the best new partners at random, or NO_WORD. */
static wl_status choose_partner(wl_generator *self, draw *from, uint32_t source, uint32_t *chosen) {
    const fixed_end anchor = anchor_of(self);
    *chosen = anchor.is_set && !pair_set_has(&self->taken, source, anchor.id) ? anchor.id : NO_WORD;
    if (anchor.is_set) return WL_OK;
    TRY(search_from(self, from, source));
    const size_t count = self->finder.partners.count;
    if (count == 0) return note_failure(self, from, source);
    const partner *const partners = self->finder.partners.items;
    const uint32_t spread = partners[count - 1].steps - partners[0].steps;
    const uint32_t wished_steps = partners[0].steps + (spread ? random_below(&self->random, spread + 1) : 0);
    uint64_t best = UINT64_MAX;
    for (size_t i = 0, ties = 0; i < count; i++) {
        const partner other = partners[i];
        const uint64_t rank = rank_of(self, other, wished_steps);
        if (rank > best || pair_set_has(&self->taken, source, other.id) ||
            !may_be_partner(self, from, any_end, source, other))
            continue;
        ties = rank == best ? ties + 1 : 1;
        best = rank;
        if (random_below(&self->random, ties) == 0) *chosen = other.id;
    }
    return WL_OK;
}

static wl_status current_draw(wl_generator *self, draw **found) {
    for (size_t i = 0; i < self->draws.count; i++) {
        *found = &self->draws.items[i];
        if ((*found)->steps.least == self->steps.least && (*found)->steps.most == self->steps.most)
            return WL_OK;
    }
    draw made = {.steps = self->steps, .worst = self->lexicon->has_builtin ? STANDING_PLAIN : STANDING_GRIM};
    TRY(ARRAY_RESERVE(self->draws, self->draws.count + 1));
    made.is_retired = allocate_zeroed(self->lexicon->size, 2 * sizeof *made.is_retired);
    if (!made.is_retired) return WL_ERROR_MEMORY;
    made.is_barren = made.is_retired + self->lexicon->size;
    *found = &self->draws.items[self->draws.count++];
    **found = made;
    return fill_pool(self, *found);
}

/* The tie-break takes the best standings, so the ladder is the one that the partner was chosen for. */
static wl_status solve_drawn(wl_generator *self, uint32_t drawn, uint32_t other) {
    const bool is_reversed = self->source.is_set && !self->target.is_set;
    return generator_solve(self, lexicon_text(self->lexicon, is_reversed ? other : drawn),
                           lexicon_text(self->lexicon, is_reversed ? drawn : other));
}

/* Puts the word that was drawn last back among those that this pass has yet to try. */
static void postpone(wl_generator *self, draw *from) {
    uint32_t *const rest = from->pool.items + --from->next;
    const uint32_t drawn = rest[0], place = random_below(&self->random, from->pool.count - from->next);
    rest[0] = rest[place];
    rest[place] = drawn;
}

/* Goes on with a pass until it has a puzzle, or has ended. */
static wl_status continue_pass(wl_generator *self, draw *from, const wl_puzzle **puzzle) {
    const bool is_anchored = anchor_of(self).is_set, avoids_runs = self->lexicon->has_builtin && !is_anchored;
    for (size_t postponed = 0; from->next < from->pool.count;) {
        TRY(interrupt_check(self->search->walk.interrupt));
        const uint32_t drawn = from->pool.items[from->next++];
        uint32_t other;
        if (from->is_retired[drawn] || self->uses[drawn] > from->limit) continue;
        if (from->has_swept && from->is_barren[drawn]) {
            TRY(ARRAY_PUSH(from->unsearched, drawn));
            continue;
        }
        TRY(choose_partner(self, from, drawn, &other));
        from->is_retired[drawn] |= other == NO_WORD;
        if (other == NO_WORD || (!is_anchored && self->uses[other] > from->limit)) continue;
        TRY(solve_drawn(self, drawn, other));
        if (postponed < MOST_POSTPONED && runs_are_repeated_by(&self->runs, self->puzzle.ladder)) {
            postpone(self, from);
            postponed++;
            continue;
        }
        if (avoids_runs) TRY(runs_add(&self->runs, self->puzzle.ladder));
        *puzzle = &self->puzzle;
        generator_end_turn(self);
        return generator_take_pair(self, drawn, other);
    }
    return WL_OK;
}

wl_status wl_generator_next(wl_generator *generator, const wl_puzzle **puzzle) {
    if (!generator || !puzzle) return WL_ERROR_ARGUMENT;
    *puzzle = NULL;
    generator->has_started = true;
    if (generator_has_related_ends(generator)) return generator_next_related(generator, puzzle);
    draw *from;
    TRY(current_draw(generator, &from));
    while (from->pool.count > 0 || from->worst < STANDING_GRIM) {
        TRY(continue_pass(generator, from, puzzle));
        if (*puzzle) break;
        TRY(start_next_pass(generator, from));
    }
    return WL_OK;
}
