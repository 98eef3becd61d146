/* Solving a pair as a puzzle, and judging it by a generator's rules. */
#include "puzzle/generator.h"

/* Of the words of the puzzle's ladder. */
static wl_status find_worst_standing(const wl_generator *self, standing *worst) {
    const wl_ladder *const ladder = self->puzzle.ladder;
    *worst = STANDING_PLAIN;
    for (int32_t i = 0; i <= ladder->steps; i++) {
        uint32_t id;
        TRY(generator_find_id(self, ladder->words[i], &id));
        const standing own = id == NO_WORD ? STANDING_UNCOMMON : self->standings[id];
        if (own > *worst) *worst = own;
    }
    return WL_OK;
}

static wl_status measure_other_routes(wl_generator *self) {
    wl_puzzle *const puzzle = &self->puzzle;
    const char *const from = puzzle->ladder->from, *const to = puzzle->ladder->to;
    puzzle->fewest = puzzle->common_steps = puzzle->ladder->steps;
    if (generator_has_related_ends(self))
        return wl_search_steps(self->inoffensive.search, from, to, 0, &puzzle->fewest);
    standing worst;
    TRY(find_worst_standing(self, &worst));
    if (worst < STANDING_UNCOMMON) return WL_OK;
    if (!self->common.search)
        TRY(subset_of_common_words(&self->common, self->whole->graph, NO_WORD, NO_WORD));
    return wl_search_steps(self->common.search, from, to, 0, &puzzle->common_steps);
}

wl_status generator_solve(wl_generator *self, const char *from, const char *to) {
    wl_search *const search = self->search;
    TRY(wl_search_solve(search, from, to, 0, &self->puzzle.ladder));
    const bool is_found = self->puzzle.ladder->reason == WL_FOUND;
    if (is_found) TRY(dag_count(&search->dag, &search->walk, &search->digits));
    self->puzzle.count = is_found ? search->digits.items : "0";
    TRY(measure_other_routes(self));
    return generator_add_clues(self);
}

wl_flaw generator_flaw_of_ends(const wl_generator *self, id_pair ends) {
    const uint32_t a = ends.from, b = ends.to;
    if (a == NO_WORD || b == NO_WORD) return WL_FLAW_UNLISTED_END;
    if (self->standings[a] == STANDING_UNCOMMON || self->standings[b] == STANDING_UNCOMMON)
        return WL_FLAW_UNCOMMON_END;
    if (!generator_allows_end(self, self->source, a) || !generator_allows_end(self, self->target, b))
        return WL_FLAW_OTHER_ENDS;
    return a != b && pair_set_has(&self->taken, a, b) ? WL_FLAW_REPEATED : WL_FAIR;
}

static wl_flaw flaw_of_ladder(const wl_generator *self, id_pair ends, step_range par, standing worst) {
    const wl_ladder *const ladder = self->puzzle.ladder;
    const uint32_t steps = (uint32_t)ladder->steps;
    if (ladder->reason != WL_FOUND) return WL_FLAW_NO_LADDER;
    if (steps < par.least || steps > par.most) return WL_FLAW_PAR;
    if (!generator_has_detour(self, ends.from, ends.to, steps)) return WL_FLAW_DETOUR;
    /* The tie-break takes the best standings, so if this ladder has such a word, all do. */
    if (worst == STANDING_UNCOMMON) return WL_FLAW_UNCOMMON_LADDER;
    if (self->finder.unique && self->search->dag.nodes.count > (size_t)steps + 1) return WL_FLAW_NOT_UNIQUE;
    return worst == STANDING_WITHOUT_CLUE ? WL_FLAW_NO_CLUE : WL_FAIR;
}

wl_status generator_flaw_of_ladder(const wl_generator *self, id_pair ends, step_range par, wl_flaw *flaw) {
    standing worst;
    TRY(find_worst_standing(self, &worst));
    *flaw = flaw_of_ladder(self, ends, par, worst);
    return WL_OK;
}

static step_range wanted_par(const wl_generator *self, int32_t stated) {
    const bool takes_any =
        self->pars.count == 0 && self->steps.least == ANY_PAR.least && self->steps.most == ANY_PAR.most;
    return stated && takes_any ? (step_range){(uint32_t)stated, (uint32_t)stated} : self->steps;
}

wl_status wl_generator_vet(wl_generator *generator, const char *from, const char *to, wl_flaw *flaw,
                           const wl_puzzle **puzzle) {
    return wl_generator_vet_stated(generator, from, to, 0, flaw, puzzle);
}

wl_status wl_generator_vet_stated(wl_generator *generator, const char *from, const char *to, int32_t par,
                                  wl_flaw *flaw, const wl_puzzle **puzzle) {
    id_pair ends;
    if (par < 0 || !flaw || !puzzle) return WL_ERROR_ARGUMENT;
    TRY(generator_find_id(generator, from, &ends.from));
    TRY(generator_find_id(generator, to, &ends.to));
    TRY(generator_solve(generator, from, to));
    *puzzle = &generator->puzzle;
    *flaw = generator_flaw_of_ends(generator, ends);
    if (*flaw == WL_FAIR) TRY(generator_flaw_of_ladder(generator, ends, wanted_par(generator, par), flaw));
    generator_end_turn(generator);
    return *flaw == WL_FAIR ? generator_take_pair(generator, ends.from, ends.to) : WL_OK;
}
