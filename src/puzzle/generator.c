/* Puzzles are drawn in passes over the shuffled common words. A pass gives each word at most one new partner,
 * the least used, and passes over words used more often than its limit allows. The limit rises with every
 * pass, so that ends stay varied, yet every pair is reached in the end. A word without a new partner is
 * removed from the pool. */
#include "base/hash.h"
#include "puzzle/pair_set.h"
#include "puzzle/partners.h"
#include "search/search.h"

enum {
    LINEAR_PASSES = 8
}; /* after these the limit doubles, or a word that most pairs need would take many passes */

#define RETIRED UINT32_MAX

struct wl_generator {
    wl_search *search;
    const wl_lexicon *lexicon;
    id_range ends; /* the words of the puzzles' length */
    random_source random;
    partner_search finder;
    pair_set taken;
    uint32_t *uses; /* by id, or RETIRED */
    bool has_target, started;
    uint32_t target; /* NO_WORD if it is not a common word */
    id_list pool;    /* the words that may still start a puzzle */
    size_t next;     /* in this pass */
    uint32_t limit;
    wl_puzzle puzzle;
};

wl_status wl_generator_new(const wl_graph *graph, size_t length, int32_t steps, unsigned flags, uint64_t seed,
                           wl_generator **generator) {
    if (!generator) return WL_ERROR_ARGUMENT;
    *generator = NULL;
    if (!graph || length == 0 || steps < 1 || flags > WL_UNIQUE) return WL_ERROR_ARGUMENT;
    wl_generator *const made = allocate(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    *made = (wl_generator){.lexicon = graph->lexicon,
                           .ends = lexicon_range(graph->lexicon, length),
                           .random = {mix(seed)},
                           .finder = {.steps = (uint32_t)steps, .unique = flags == WL_UNIQUE},
                           .uses = allocate_zeroed(graph->word_count, sizeof *made->uses)};
    const wl_status status = made->uses ? wl_search_new(graph, &made->search) : WL_ERROR_MEMORY;
    if (status == WL_OK)
        *generator = made;
    else
        wl_generator_free(made);
    return status;
}

void wl_generator_free(wl_generator *generator) {
    if (!generator) return;
    wl_search_free(generator->search);
    partners_free(&generator->finder);
    free(generator->taken.slots);
    free(generator->uses);
    free(generator->pool.items);
    free(generator);
}

static wl_status find_id(const wl_generator *self, const char *text, uint32_t *id) {
    word parsed;
    if (!self) return WL_ERROR_ARGUMENT;
    TRY(word_from_argument(text, &parsed));
    *id = lexicon_find(self->lexicon, word_key(&parsed), parsed.length);
    return WL_OK;
}

wl_status wl_generator_set_target(wl_generator *generator, const char *text) {
    uint32_t id;
    TRY(find_id(generator, text, &id));
    if (generator->started) return WL_ERROR_ARGUMENT;
    generator->has_target = true;
    generator->target = id != NO_WORD && lexicon_is_common(generator->lexicon, id) ? id : NO_WORD;
    return WL_OK;
}

static void count_use(wl_generator *self, uint32_t id) {
    if (id != NO_WORD && self->uses[id] < RETIRED - 1) self->uses[id]++;
}

static wl_status take_pair(wl_generator *self, uint32_t a, uint32_t b) {
    count_use(self, a);
    count_use(self, b);
    return a == NO_WORD || b == NO_WORD || a == b ? WL_OK : pair_set_add(&self->taken, a, b);
}

wl_status wl_generator_skip(wl_generator *generator, const char *first, const char *second) {
    uint32_t a, b;
    TRY(find_id(generator, first, &a));
    TRY(find_id(generator, second, &b));
    return take_pair(generator, a, b);
}

static bool is_end(const wl_generator *self, uint32_t id) {
    return id >= self->ends.first && id < self->ends.end;
}

static wl_status fill_pool(wl_generator *self) {
    self->pool.count = 0;
    for (uint32_t id = self->ends.first; !self->has_target && id < self->ends.end; id++)
        if (lexicon_is_common(self->lexicon, id)) TRY(ARRAY_PUSH(self->pool, id));
    if (self->has_target && self->target != NO_WORD) {
        TRY(partners_find(&self->finder, &self->search->walk, self->target));
        for (size_t i = 0; i < self->finder.partners.count; i++)
            if (is_end(self, self->finder.partners.items[i]))
                TRY(ARRAY_PUSH(self->pool, self->finder.partners.items[i]));
    }
    random_shuffle(&self->random, self->pool.items, self->pool.count);
    self->started = true;
    return WL_OK;
}

static void start_next_pass(wl_generator *self) {
    size_t kept = 0;
    for (size_t i = 0; i < self->pool.count; i++)
        if (self->uses[self->pool.items[i]] != RETIRED) self->pool.items[kept++] = self->pool.items[i];
    self->pool.count = kept;
    self->next = 0;
    self->limit = self->limit < LINEAR_PASSES ? self->limit + 1
                  : self->limit < RETIRED / 2 ? 2 * self->limit
                                              : RETIRED - 1;
    random_shuffle(&self->random, self->pool.items, self->pool.count);
}

/* One of the least used new partners at random, or NO_WORD. */
static wl_status choose_partner(wl_generator *self, uint32_t source, uint32_t *chosen) {
    *chosen = NO_WORD;
    if (self->has_target) {
        if (!pair_set_has(&self->taken, source, self->target)) *chosen = self->target;
        return WL_OK;
    }
    TRY(partners_find(&self->finder, &self->search->walk, source));
    for (size_t i = 0; i < self->finder.too_central.count; i++)
        self->uses[self->finder.too_central.items[i]] = RETIRED;
    size_t ties = 0;
    const id_span partners = ids_of(&self->finder.partners);
    for (const uint32_t *id = partners.first; id < partners.end; id++) {
        if (!is_end(self, *id) || (ties > 0 && self->uses[*id] > self->uses[*chosen])) continue;
        if (pair_set_has(&self->taken, source, *id)) continue;
        ties = ties > 0 && self->uses[*id] == self->uses[*chosen] ? ties + 1 : 1;
        if (random_below(&self->random, ties) == 0) *chosen = *id;
    }
    return WL_OK;
}

static wl_status make_puzzle(wl_generator *self, uint32_t source, uint32_t partner,
                             const wl_puzzle **puzzle) {
    const char *const from = lexicon_text(self->lexicon, source);
    const char *const to = lexicon_text(self->lexicon, partner);
    /* The tie-break takes the fewest uncommon words, which here is none. */
    TRY(wl_search_solve(self->search, from, to, 0, &self->puzzle.ladder));
    TRY(dag_count(&self->search->dag, &self->search->digits));
    TRY(take_pair(self, source, partner));
    self->puzzle.count = self->search->digits.items;
    *puzzle = &self->puzzle;
    return WL_OK;
}

wl_status wl_generator_next(wl_generator *generator, const wl_puzzle **puzzle) {
    if (!generator || !puzzle) return WL_ERROR_ARGUMENT;
    *puzzle = NULL;
    if (!generator->started) TRY(fill_pool(generator));
    for (; generator->pool.count > 0; start_next_pass(generator)) {
        while (generator->next < generator->pool.count) {
            const uint32_t source = generator->pool.items[generator->next++];
            uint32_t partner;
            if (generator->uses[source] > generator->limit) continue;
            TRY(choose_partner(generator, source, &partner));
            if (partner == NO_WORD)
                generator->uses[source] = RETIRED;
            else if (generator->has_target || generator->uses[partner] <= generator->limit)
                return make_puzzle(generator, source, partner, puzzle);
        }
    }
    return WL_OK;
}
