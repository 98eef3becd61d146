/* Setting a generator up, and keeping account of what it has used. */
#include "puzzle/generator.h"

wl_status wl_generator_new(const wl_graph *graph, size_t length, int32_t steps, unsigned flags, uint64_t seed,
                           wl_generator **generator) {
    if (!generator) return WL_ERROR_ARGUMENT;
    *generator = NULL;
    if (!graph || graph->is_partial || steps < 1 || flags > WL_UNIQUE) return WL_ERROR_ARGUMENT;
    wl_generator *const made = allocate(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    *made = (wl_generator){.lexicon = graph->lexicon,
                           .ends = lexicon_range(graph->lexicon, length),
                           .steps = {(uint32_t)steps, (uint32_t)steps},
                           .random = {mix(seed)},
                           .taken = {.seed = graph->lexicon->seed},
                           .standings = standings_new(graph->lexicon),
                           .uses = allocate_zeroed(graph->word_count, sizeof *made->uses)};
    const wl_status status =
        made->uses && made->standings ? wl_search_new(graph, &made->whole) : WL_ERROR_MEMORY;
    if (status != WL_OK) {
        wl_generator_free(made);
        return status;
    }
    made->search = made->whole;
    made->whole->dag.standings = made->standings;
    made->finder = (partner_search){.standings = made->standings, .unique = flags == WL_UNIQUE};
    *generator = made;
    return WL_OK;
}

void wl_generator_free(wl_generator *generator) {
    if (!generator) return;
    wl_search_free(generator->whole);
    subset_free(&generator->common);
    subset_free(&generator->inoffensive);
    wl_clues_free(generator->clues);
    owned_texts_free(&generator->clue_texts);
    free(generator->puzzle_clues.items);
    free(generator->related.items);
    free(generator->standings);
    runs_free(&generator->runs);
    partners_free(&generator->finder);
    for (size_t i = 0; i < generator->draws.count; i++) {
        free(generator->draws.items[i].pool.items);
        free(generator->draws.items[i].is_retired);
        free(generator->draws.items[i].unsearched.items);
    }
    free(generator->draws.items);
    free(generator->pars.items);
    free(generator->taken.slots);
    free(generator->uses);
    free(generator->is_allowed);
    free(generator);
}

wl_status wl_generator_set_interrupt(wl_generator *generator, wl_interrupt_fn is_wanted, void *context) {
    return generator ? wl_search_set_interrupt(generator->search, is_wanted, context) : WL_ERROR_ARGUMENT;
}

wl_status generator_find_id(const wl_generator *self, const char *text, uint32_t *id) {
    word parsed;
    return self ? lexicon_parse(self->lexicon, text, &parsed, id) : WL_ERROR_ARGUMENT;
}

static wl_status fix_end(const wl_generator *self, const char *text, fixed_end *end) {
    TRY(generator_find_id(self, text, &end->id));
    end->is_set = true;
    return WL_OK;
}

wl_status wl_generator_set_source(wl_generator *generator, const char *text) {
    return generator_can_be_set(generator) ? fix_end(generator, text, &generator->source) : WL_ERROR_ARGUMENT;
}

wl_status wl_generator_set_target(wl_generator *generator, const char *text) {
    return generator_can_be_set(generator) ? fix_end(generator, text, &generator->target) : WL_ERROR_ARGUMENT;
}

wl_status wl_generator_set_ends(wl_generator *generator, const wl_lexicon *ends) {
    if (!generator_can_be_set(generator) || !ends) return WL_ERROR_ARGUMENT;
    bool *const is_allowed = allocate_zeroed(generator->lexicon->size, sizeof *is_allowed);
    if (!is_allowed) return WL_ERROR_MEMORY;
    for (uint32_t theirs = 0, id; theirs < ends->size; theirs++) {
        if (generator_find_id(generator, lexicon_text(ends, theirs), &id) != WL_OK || id == NO_WORD) continue;
        is_allowed[id] = true;
        /* A theme may well be grim. */
        if (generator->standings[id] == STANDING_GRIM) generator->standings[id] = STANDING_PLAIN;
    }
    free(generator->is_allowed);
    generator->is_allowed = is_allowed;
    return WL_OK;
}

wl_status wl_generator_set_detour(wl_generator *generator, int32_t detour) {
    if (!generator_can_be_set(generator) || detour < 0) return WL_ERROR_ARGUMENT;
    generator->detour = detour;
    return WL_OK;
}

wl_status wl_generator_set_steps(wl_generator *generator, int32_t least, int32_t most) {
    if (!generator || least < 1 || most < least) return WL_ERROR_ARGUMENT;
    generator->steps = (step_range){(uint32_t)least, (uint32_t)most};
    generator->pars.count = 0;
    return WL_OK;
}

wl_status generator_set_length(wl_generator *self, size_t length) {
    if (!generator_can_be_set(self)) return WL_ERROR_ARGUMENT;
    self->ends = lexicon_range(self->lexicon, length);
    return WL_OK;
}

wl_status generator_set_unique(wl_generator *self) {
    if (!generator_can_be_set(self)) return WL_ERROR_ARGUMENT;
    self->finder.unique = true;
    return WL_OK;
}

static void start_turn(wl_generator *self) {
    if (self->pars.count == 0) return;
    const number_range par = self->pars.items[self->turn % self->pars.count];
    self->steps = (step_range){par.least, par.most};
}

wl_status generator_set_pars(wl_generator *self, const number_range *pars, size_t count) {
    TRY(ARRAY_RESERVE(self->pars, count));
    for (size_t i = 0; i < count; i++)
        self->pars.items[i] = pars[i];
    self->pars.count = count;
    self->turn = 0;
    self->steps = ANY_PAR;
    start_turn(self);
    return WL_OK;
}

void generator_end_turn(wl_generator *self) {
    self->turn++;
    start_turn(self);
}

wl_status generator_take_pair(wl_generator *self, uint32_t a, uint32_t b) {
    if (a != NO_WORD && self->uses[a] < INT32_MAX) self->uses[a]++;
    if (b != NO_WORD && self->uses[b] < INT32_MAX) self->uses[b]++;
    return a == NO_WORD || b == NO_WORD || a == b ? WL_OK : pair_set_add(&self->taken, a, b);
}

wl_status wl_generator_skip(wl_generator *generator, const char *first, const char *second) {
    uint32_t a, b;
    TRY(generator_find_id(generator, first, &a));
    TRY(generator_find_id(generator, second, &b));
    return generator_take_pair(generator, a, b);
}

bool generator_allows_end(const wl_generator *self, fixed_end end, uint32_t id) {
    if (end.is_set) return id == end.id;
    return id >= self->ends.first && id < self->ends.end && (!self->is_allowed || self->is_allowed[id]);
}

bool generator_has_detour(const wl_generator *self, uint32_t a, uint32_t b, uint32_t steps) {
    if (self->detour == 0) return true;
    const uint32_t differences = key_count_differences(
        lexicon_key(self->lexicon, a), lexicon_key(self->lexicon, b), self->whole->graph->moves);
    return steps >= differences + (uint32_t)self->detour;
}
