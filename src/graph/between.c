/* The part of the graph that one question needs.
 *
 * A search from both ends finds each word's neighbours, by trying edits of it or by its halves, and notes
 * every step as a bucket of two. Once the sides touch, each step of each shortest ladder has been noted from
 * one side or the other, so the usual searches give their usual answers on those buckets. From "cat" to
 * "dog":
 *
 *     cat     notes cat-bat and cat-cot
 *     dog     notes dog-cog and dog-dot
 *     cot     notes cot-cog and cot-dot; the sides touch, so this level is the last
 *
 * A search that has cost a fair share of the whole graph is given up for it. */
#include "graph/edits.h"
#include "graph/halves.h"

/* The whole graph's cost for each letter of the list, in the units of pattern_finder, and the share at stake.
 */
enum { CHANGE_COST = 4, EDIT_COST = 8, SHARE = 4 };

/* In the same units, the cost of finding a word's neighbours by its halves. */
enum { HALVES_COST = 32, COMPARISONS_PER_UNIT = 4 };

/* The bits of a word's mark. The first two say which sides have reached it. */
enum { FIRST_SIDE = 1, BOTH_SIDES = 3, EXPANDED = 4 };

typedef struct {
    word word;
    uint32_t id;
    id_list frontier;
    bool has_neighbors;
} side;

typedef struct {
    wl_graph *graph;
    unsigned threads;
    uint64_t budget;
    pattern_finder patterns;
    halves_index halves; /* empty where edits are tried */
    uint8_t *marks;
    bool have_met;
    id_list level, found;
    bucket_list steps;
    side sides[2];
} explorer;

static uint64_t letters_of_length(const wl_lexicon *lexicon, size_t length) {
    return (uint64_t)length * wl_lexicon_size(lexicon, length);
}

static uint64_t budget_for(const wl_graph *graph) {
    uint64_t letters = 0;
    for (size_t length = 1; length <= graph->lexicon->longest; length++)
        letters += letters_of_length(graph->lexicon, length);
    return letters * (graph->moves & (WL_MOVE_RESIZE | WL_MOVE_SWAP) ? EDIT_COST : CHANGE_COST) / SHARE;
}

static bool is_within_budget(const explorer *self) {
    const uint64_t by_halves =
        self->halves.look_ups * HALVES_COST + self->halves.comparisons / COMPARISONS_PER_UNIT;
    return self->patterns.work + by_halves + self->steps.members.count < self->budget;
}

static wl_status reach(explorer *self, size_t which, uint32_t id) {
    const unsigned own = (unsigned)FIRST_SIDE << which;
    if (self->marks[id] & own) return WL_OK;
    self->marks[id] |= (uint8_t)own;
    self->have_met |= (self->marks[id] & BOTH_SIDES) == BOTH_SIDES;
    return ARRAY_PUSH(self->sides[which].frontier, id);
}

static wl_status find_by_edits(explorer *self, size_t which, uint32_t id) {
    const wl_lexicon *const lexicon = self->graph->lexicon;
    const word *const end = &self->sides[which].word;
    const span key = id == NO_WORD ? word_key(end) : span_of(lexicon_key(lexicon, id));
    const size_t length = id == NO_WORD ? end->length : lexicon_length(lexicon, id);
    return edits_neighbors(self->graph, key, length, &self->patterns, &self->found);
}

/* `id` is NO_WORD for an end that is not listed. */
static wl_status expand(explorer *self, size_t which, uint32_t id) {
    self->found.count = 0;
    TRY(self->halves.count > 0 ? halves_find_neighbors(&self->halves, id, &self->found)
                               : find_by_edits(self, which, id));
    const bool notes_steps = id != NO_WORD && !(self->marks[id] & EXPANDED);
    for (size_t i = 0; i < self->found.count; i++) {
        const uint32_t other = self->found.items[i];
        if (notes_steps && !(self->marks[other] & EXPANDED))
            TRY(bucket_list_add_pair(&self->steps, id, other));
        TRY(reach(self, which, other));
    }
    if (id != NO_WORD) self->marks[id] |= EXPANDED;
    return WL_OK;
}

static wl_status start_side(explorer *self, size_t which) {
    side *const own = &self->sides[which];
    if (own->id != NO_WORD) TRY(reach(self, which, own->id));
    own->frontier.count = 0;
    TRY(expand(self, which, own->id));
    own->has_neighbors = self->found.count > 0;
    return WL_OK;
}

static wl_status expand_level(explorer *self, size_t which) {
    const id_list level = self->sides[which].frontier;
    self->sides[which].frontier = (id_list){self->level.items, 0, self->level.capacity};
    self->level = level;
    for (size_t i = 0; i < level.count && is_within_budget(self); i++)
        TRY(expand(self, which, level.items[i]));
    return WL_OK;
}

/* Halves find only changes, and only of listed words. */
static bool suits_halves(const explorer *self) {
    const side *const from = &self->sides[0], *const to = &self->sides[1];
    return self->graph->moves == WL_MOVE_CHANGE && from->id != NO_WORD && to->id != NO_WORD &&
           from->word.length == to->word.length;
}

/* Filing anagrams takes a pass over the length, and so does finding the letters to try. */
static bool can_afford_edits(const explorer *self) {
    return !(self->graph->moves & WL_MOVE_ANAGRAM) &&
           letters_of_length(self->graph->lexicon, self->sides[0].word.length) < self->budget;
}

static wl_status explore(explorer *self, bool any_target, bool *is_enough) {
    const side *const from = &self->sides[0], *const to = &self->sides[1];
    if (suits_halves(self))
        TRY(halves_file(&self->halves, self->graph->lexicon, from->word.length, self->threads));
    if (self->halves.count == 0 && !can_afford_edits(self)) return WL_OK;
    self->marks = allocate_zeroed(self->graph->word_count, sizeof *self->marks);
    if (!self->marks) return WL_ERROR_MEMORY;
    TRY(start_side(self, 0));
    TRY(start_side(self, 1));
    *is_enough = !from->has_neighbors || !to->has_neighbors || (to->id == NO_WORD && !any_target);
    if (*is_enough) return WL_OK;
    while (!self->have_met && from->frontier.count > 0 && to->frontier.count > 0 && is_within_budget(self))
        TRY(expand_level(self, to->frontier.count < from->frontier.count));
    *is_enough = self->have_met && is_within_budget(self);
    return WL_OK;
}

static wl_status adopt_part(explorer *self, bool any_target) {
    wl_graph *const graph = self->graph;
    graph->is_partial = true;
    graph->allows_any_target = any_target;
    for (size_t which = 0; which < COUNT_OF(self->sides); which++)
        TRY(owned_texts_push(&graph->end_keys, word_key(&self->sides[which].word)));
    return graph_take_buckets(graph, &self->steps, 1);
}

static wl_status build_part(wl_graph *graph, unsigned threads, const char *from, const char *to,
                            bool any_target, bool *is_enough) {
    explorer *const self = allocate_zeroed(1, sizeof *self);
    if (!self) return WL_ERROR_MEMORY;
    self->graph = graph;
    self->threads = threads;
    self->budget = budget_for(graph);
    wl_status status = lexicon_parse(graph->lexicon, from, &self->sides[0].word, &self->sides[0].id);
    if (status == WL_OK) status = lexicon_parse(graph->lexicon, to, &self->sides[1].word, &self->sides[1].id);
    if (status == WL_OK) status = explore(self, any_target, is_enough);
    if (status == WL_OK && *is_enough) status = adopt_part(self, any_target);
    patterns_free(&self->patterns);
    halves_free(&self->halves);
    bucket_list_free(&self->steps);
    void *const blocks[] = {self->marks,
                            self->level.items,
                            self->found.items,
                            self->sides[0].frontier.items,
                            self->sides[1].frontier.items,
                            self};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    return status;
}

wl_status wl_graph_new_between(const wl_lexicon *lexicon, unsigned moves, unsigned threads, const char *from,
                               const char *to, unsigned flags, wl_graph **graph) {
    TRY(graph_new_empty(lexicon, moves, graph));
    bool is_enough = false;
    const wl_status status = flags > WL_ANY_TARGET
                                 ? WL_ERROR_ARGUMENT
                                 : build_part(*graph, threads, from, to, flags == WL_ANY_TARGET, &is_enough);
    if (status == WL_OK && is_enough) return WL_OK;
    wl_graph_free(*graph);
    *graph = NULL;
    return status == WL_OK ? wl_graph_new(lexicon, moves, threads, graph) : status;
}
