/* One ladder, through two or more stops. */
#include "search/best.h"
#include "search/cheapest.h"
#include "search/search.h"

enum { COST_FLAGS = WL_COST_RARITY | WL_COST_ALPHABET };

static bool flags_are_valid(unsigned flags, const wl_graph *graph) {
    if (flags > (WL_ANY_TARGET | COST_FLAGS) || (flags & COST_FLAGS) == COST_FLAGS) return false;
    if ((flags & COST_FLAGS) && graph->is_partial) return false;
    return !(flags & WL_COST_ALPHABET) || graph->moves == WL_MOVE_CHANGE;
}

/* Appends the words after the first between the resolved ends, or gives the reason why there are none. */
static wl_status solve_leg(wl_search *self, unsigned cost_flag, wl_reason *reason) {
    ladder_store *const draft = &self->draft;
    const ends_relation relation = self->ends.relation;
    const size_t words_before = draft->words.count;
    if (cost_flag && (relation == ENDS_APART || relation == ENDS_ADJACENT)) {
        TRY(cheapest_ladder(&self->walk, &self->ends, cost_flag, &draft->words, &draft->ladder.cost));
    } else {
        TRY(dag_build(&self->dag, &self->walk, &self->ends));
        if (self->dag.steps != WL_NO_LADDER) TRY(dag_best(&self->dag, self->graph->lexicon, &draft->words));
        draft->ladder.cost += draft->words.count - words_before;
    }
    const bool found = relation == ENDS_SAME || draft->words.count > words_before;
    *reason = found ? WL_FOUND : ends_reason(&self->ends, self->graph);
    return WL_OK;
}

/* Copies an end's text where the next leg will not overwrite it. */
static wl_status keep_text(const wl_search *self, const ladder_end *end, byte_list *copy, const char **kept) {
    *kept = end_text(end, self->graph->lexicon);
    if (end_is_listed(end)) return WL_OK;
    TRY(bytes_set(copy, span_of(*kept)));
    *kept = copy->items;
    return WL_OK;
}

wl_status search_draft_ladder(wl_search *self, const char *const *stops, size_t count, unsigned flags) {
    ladder_store *const draft = &self->draft;
    wl_ladder *const result = &draft->ladder;
    *result = (wl_ladder){.steps = WL_NO_LADDER};
    draft->words.count = 0;
    for (size_t leg = 0; leg + 1 < count; leg++) {
        const bool any_target = leg + 2 == count && (flags & WL_ANY_TARGET);
        TRY(ends_resolve(&self->ends, self->graph, stops[leg], stops[leg + 1], any_target));
        if (leg == 0) {
            TRY(keep_text(self, &self->ends.from, &draft->from_text, &result->from));
            TRY(ARRAY_PUSH(draft->words, result->from));
        }
        wl_reason reason;
        TRY(solve_leg(self, flags & COST_FLAGS, &reason));
        if (reason != WL_FOUND && (result->reason == WL_FOUND || reason < result->reason)) {
            result->reason = reason;
            result->failed_leg = leg;
            result->start_is_isolated =
                reason == WL_NO_NEIGHBORS && end_is_isolated(&self->ends.from, self->graph);
        }
    }
    TRY(keep_text(self, &self->ends.to, &draft->to_text, &result->to));
    result->words = draft->words.items;
    if (result->reason == WL_FOUND) {
        result->steps = (int32_t)(draft->words.count - 1);
        if (result->steps > 0) draft->words.items[result->steps] = result->to;
    } else {
        result->cost = 0;
    }
    return WL_OK;
}

const wl_ladder *search_lend_draft(wl_search *self, ladder_store *result) {
    const ladder_store replaced = *result;
    *result = self->draft;
    self->draft = replaced;
    return &result->ladder;
}

wl_status wl_search_via(wl_search *search, const char *const *stops, size_t count, unsigned flags,
                        const wl_ladder **ladder) {
    if (!search || !stops || count < 2 || !ladder || !flags_are_valid(flags, search->graph))
        return WL_ERROR_ARGUMENT;
    TRY(search_draft_ladder(search, stops, count, flags));
    *ladder = search_lend_draft(search, &search->solved);
    return WL_OK;
}

wl_status wl_search_solve(wl_search *search, const char *from, const char *to, unsigned flags,
                          const wl_ladder **ladder) {
    const char *const stops[] = {from, to};
    return wl_search_via(search, stops, COUNT_OF(stops), flags, ladder);
}
