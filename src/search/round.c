#include "search/round.h"

wl_status round_place_ladder(pair_round *self, unsigned worker, size_t pair, const char ***words) {
    text_list *const kept = &self->of_worker[worker].ladders;
    const size_t start = kept->count, end = start + (size_t)self->steps[pair] + 1;
    if (end > self->search->most_ladder_words / smaller(larger(1, self->search->threads), MAX_WORKERS))
        return WL_ERROR_LIMIT;
    TRY(ARRAY_RESERVE(*kept, end));
    kept->count = end;
    self->places[pair] = (ladder_place){worker, (uint32_t)start};
    *words = kept->items + start;
    return WL_OK;
}

wl_status round_answer_alone(pair_round *self, unsigned worker, size_t pair) {
    const char *const *const ends = self->ends + 2 * pair;
    wl_search *own;
    TRY(search_for_worker(self->search, worker, &own));
    if (!self->places) return wl_search_steps(own, ends[0], ends[1], 0, &self->steps[pair]);
    TRY(search_draft_ladder(own, ends, 2, 0));
    self->steps[pair] = own->draft.ladder.steps;
    if (self->steps[pair] <= 0) return WL_OK;
    const char **words;
    TRY(round_place_ladder(self, worker, pair, &words));
    memcpy(words, own->draft.words.items, own->draft.words.count * sizeof *words);
    if (!end_is_listed(&own->ends.from)) words[0] = NULL;
    return WL_OK;
}

wl_status round_ladder(const pair_round *self, size_t pair, wl_ladder *out) {
    enum { LOOK_AHEAD = 8 };
    const wl_graph *const graph = self->search->graph;
    ladder_ends *const ends = &self->search->ends;
    const int32_t steps = self->steps[pair];
    if (steps <= 0) {
        TRY(ends_resolve(ends, graph, self->ends[2 * pair], self->ends[2 * pair + 1], false));
        *out = (wl_ladder){.from = end_text(&ends->from, graph->lexicon),
                           .to = end_text(&ends->to, graph->lexicon),
                           .reason = steps == 0 ? WL_FOUND : ends_reason(ends, graph),
                           .steps = steps,
                           .words = &out->from};
        out->start_is_isolated = out->reason == WL_NO_NEIGHBORS && end_is_isolated(&ends->from, graph);
        return WL_OK;
    }
    if (pair + LOOK_AHEAD < self->count && self->steps[pair + LOOK_AHEAD] > 0) {
        const ladder_place later = self->places[pair + LOOK_AHEAD];
        __builtin_prefetch(self->of_worker[later.worker].ladders.items + later.start);
        __builtin_prefetch(self->of_worker[later.worker].ladders.items + later.start +
                           self->steps[pair + LOOK_AHEAD]);
    }
    const char **const words =
        self->of_worker[self->places[pair].worker].ladders.items + self->places[pair].start;
    if (!words[0]) {
        TRY(lexicon_parse(graph->lexicon, self->ends[2 * pair], &ends->from.word, &ends->from.id));
        words[0] = word_text(&ends->from.word);
    }
    *out = (wl_ladder){
        .from = words[0], .to = words[steps], .steps = steps, .words = words, .cost = (uint64_t)steps};
    return WL_OK;
}

void round_clear(pair_round *self) {
    for (size_t worker = 0; worker < MAX_WORKERS; worker++) {
        free(self->of_worker[worker].queries.items);
        free(self->of_worker[worker].ladders.items);
    }
    memset(self->of_worker, 0, sizeof self->of_worker);
    for (size_t task = 0; self->seeds && task < tasks_for(self->count, PAIRS_PER_TASK); task++)
        free(self->seeds[task].items);
    free(self->seeds);
    self->seeds = NULL;
}
