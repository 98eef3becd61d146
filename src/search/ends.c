#include "search/ends.h"

const char *end_text(const ladder_end *end, const wl_lexicon *lexicon) {
    return end_is_listed(end) ? lexicon_text(lexicon, end->id) : word_text(&end->word);
}

static wl_status look_up(ladder_end *end, const wl_graph *graph, const char *text) {
    return lexicon_parse(graph->lexicon, text, &end->word, &end->id);
}

static wl_status find_seeds(ladder_end *end, const wl_graph *graph, pattern_finder *patterns) {
    end->seeds.count = 0;
    if (end_is_listed(end)) return ARRAY_PUSH(end->seeds, end->id);
    return edits_neighbors(graph, word_key(&end->word), end->word.length, patterns, &end->seeds);
}

wl_status ends_resolve_one(ladder_ends *self, const wl_graph *graph, const char *text) {
    TRY(look_up(&self->from, graph, text));
    return find_seeds(&self->from, graph, &self->patterns);
}

static ends_relation relate(const ladder_end *from, const ladder_end *to, unsigned moves, bool any_target) {
    size_t position;
    if (from->word.length != to->word.length && !(moves & WL_MOVE_RESIZE)) return ENDS_DIFFERENT_LENGTHS;
    if (end_is_listed(to)) return from->id == to->id ? ENDS_SAME : ENDS_APART;
    if (span_equal(word_key(&from->word), word_key(&to->word))) return ENDS_SAME;
    if (!any_target) return ENDS_UNKNOWN_TARGET;
    const bool adjacent = !end_is_listed(from) && key_move(from->word.key, to->word.key, moves, &position);
    return adjacent ? ENDS_ADJACENT : ENDS_APART;
}

wl_status ends_resolve(ladder_ends *self, const wl_graph *graph, const char *from, const char *to,
                       bool any_target) {
    TRY(look_up(&self->from, graph, from));
    TRY(look_up(&self->to, graph, to));
    self->relation = relate(&self->from, &self->to, graph->moves, any_target);
    if (self->relation != ENDS_APART && self->relation != ENDS_ADJACENT) return WL_OK;
    if (!graph_answers_between(graph, word_key(&self->from.word), word_key(&self->to.word),
                               end_is_listed(&self->to)))
        return WL_ERROR_ARGUMENT;
    TRY(find_seeds(&self->from, graph, &self->patterns));
    return find_seeds(&self->to, graph, &self->patterns);
}

int32_t ends_steps(const ladder_ends *self, walker *walk, bool find_all) {
    if (self->relation == ENDS_SAME) return 0;
    if (self->relation == ENDS_ADJACENT) return 1;
    if (self->relation != ENDS_APART) return WL_NO_LADDER;
    const uint32_t distance =
        (find_all ? walker_meet : walker_distance)(walk, ids_of(&self->from.seeds), ids_of(&self->to.seeds));
    return distance == NO_DISTANCE ? WL_NO_LADDER : (int32_t)(distance + ends_extra_steps(self));
}

bool end_is_isolated(const ladder_end *end, const wl_graph *graph) {
    return end_is_listed(end) ? ids_count(graph_buckets(graph, end->id)) == 0 : end->seeds.count == 0;
}

wl_reason ends_reason(const ladder_ends *self, const wl_graph *graph) {
    if (self->relation == ENDS_DIFFERENT_LENGTHS) return WL_DIFFERENT_LENGTHS;
    if (self->relation == ENDS_UNKNOWN_TARGET) return WL_UNKNOWN_TARGET;
    if (end_is_isolated(&self->from, graph) || end_is_isolated(&self->to, graph)) return WL_NO_NEIGHBORS;
    return WL_DISCONNECTED;
}

void ends_init(ladder_ends *self) {
    self->relation = ENDS_SAME;
    self->patterns = (pattern_finder){0};
    self->from.seeds = self->to.seeds = (id_list){0};
}

void ends_free(ladder_ends *self) {
    free(self->from.seeds.items);
    free(self->to.seeds.items);
    patterns_free(&self->patterns);
}
