/* Puzzles whose ends belong together. data/related.txt has a pair a line, below its comments. */
#include "puzzle/generator.h"
#include "text/fields.h"

extern const char related_text[];
extern const size_t related_size;

/* Where any par will do. With few common words, such as a child's, some pairs take nearly 30 steps. */
enum { MOST_STEPS = 10 };

static wl_status take_id(const wl_generator *self, span *line, uint32_t *id) {
    return generator_find_id(self, quoted(span_take_token(line, "")).text, id);
}

static wl_status read_pairs(wl_generator *self) {
    self->related.count = 0;
    for (span rest = {related_text, related_size}; rest.size > 0;) {
        span line = span_take_line(&rest);
        id_pair ends;
        if (is_filler_line(line)) continue;
        TRY(take_id(self, &line, &ends.from));
        TRY(take_id(self, &line, &ends.to));
        if (ends.from == NO_WORD || ends.to == NO_WORD) continue;
        /* Each pair takes a random place among those so far, which shuffles them. */
        TRY(ARRAY_PUSH(self->related, ends));
        id_pair *const place = &self->related.items[random_below(&self->random, self->related.count)];
        self->related.items[self->related.count - 1] = *place;
        *place = ends;
    }
    return WL_OK;
}

wl_status wl_generator_set_related(wl_generator *generator) {
    if (!generator_can_be_set(generator)) return WL_ERROR_ARGUMENT;
    if (generator_has_related_ends(generator)) return WL_OK;
    const wl_graph *const graph = generator->whole->graph;
    TRY(read_pairs(generator));
    TRY(subset_of_inoffensive_words(&generator->inoffensive, graph));
    TRY(subset_of_common_words(&generator->common, graph, NO_WORD, NO_WORD));
    generator->search = generator->common.search;
    generator->search->dag.standings = generator->standings;
    generator->search->walk.interrupt = generator->whole->walk.interrupt;
    return WL_OK;
}

/* A pair is turned round only if a fixed end needs that. */
static wl_status try_pair(wl_generator *self, id_pair ends, wl_flaw *flaw) {
    if (generator_flaw_of_ends(self, ends) == WL_FLAW_OTHER_ENDS) ends = (id_pair){ends.to, ends.from};
    *flaw = generator_flaw_of_ends(self, ends);
    if (*flaw != WL_FAIR) return WL_OK;
    TRY(generator_solve(self, lexicon_text(self->lexicon, ends.from), lexicon_text(self->lexicon, ends.to)));
    const step_range par =
        self->steps.most == ANY_PAR.most ? (step_range){self->steps.least, MOST_STEPS} : self->steps;
    return generator_flaw_of_ladder(self, ends, par, flaw);
}

/* Takes the first fair pair among those whose words are both unused, or among the others. */
static wl_status take_first(wl_generator *self, bool wants_fresh, const wl_puzzle **puzzle) {
    for (size_t i = 0; i < self->related.count; i++) {
        const id_pair ends = self->related.items[i];
        const bool is_fresh = self->uses[ends.from] == 0 && self->uses[ends.to] == 0;
        wl_flaw flaw;
        if (is_fresh != wants_fresh) continue;
        TRY(interrupt_check(self->search->walk.interrupt));
        TRY(try_pair(self, ends, &flaw));
        if (flaw != WL_FAIR) continue;
        *puzzle = &self->puzzle;
        generator_end_turn(self);
        return generator_take_pair(self, ends.from, ends.to);
    }
    return WL_OK;
}

wl_status generator_next_related(wl_generator *self, const wl_puzzle **puzzle) {
    TRY(take_first(self, true, puzzle));
    return *puzzle ? WL_OK : take_first(self, false, puzzle);
}
