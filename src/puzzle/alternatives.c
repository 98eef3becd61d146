/* Pairs to try in place of one that has no ladder.
 *
 * One pass over the words finds the stand-ins for each end: those that are spelt much like it. A search from
 * the other end then shows which of them connect. If none does, stand-ins are paired within each component.
 */
#include "search/search.h"
#include "text/likeness.h"

enum { MOST_EDITS = 3 };

/* Lower is better, field by field. */
typedef struct {
    uint64_t uncommon, edits, rarity;
} demerits;

typedef struct {
    uint32_t component; /* 0 until both ends are to be replaced */
    demerits demerits;
    named_word word;
} stand_in;

typedef ARRAY(stand_in) stand_in_list;

typedef struct {
    demerits demerits;
    const char *from, *to;
} word_pair;

typedef struct {
    wl_search *search;
    stand_in_list for_from, for_to;
    components parts;
    word_pair pairs[WL_MAX_ALTERNATIVES + 1]; /* the last is room for a pair that may not stay */
    size_t count;
} chooser;

static int compare_demerits(demerits a, demerits b) {
    if (a.uncommon != b.uncommon) return a.uncommon < b.uncommon ? -1 : 1;
    if (a.edits != b.edits) return a.edits < b.edits ? -1 : 1;
    return (a.rarity > b.rarity) - (a.rarity < b.rarity);
}

static int compare_stand_ins(const void *a, const void *b) {
    const stand_in *const first = a, *const second = b;
    if (first->component != second->component) return first->component < second->component ? -1 : 1;
    const int order = compare_demerits(first->demerits, second->demerits);
    return order ? order : strcmp(first->word.text, second->word.text);
}

static void sort_stand_ins(stand_in_list *list) {
    if (list->count > 1) qsort(list->items, list->count, sizeof *list->items, compare_stand_ins);
}

/* ---- Stand-ins ---- */

static wl_status add_stand_ins(const wl_graph *graph, const likeness *end, size_t length,
                               stand_in_list *out) {
    const word_set *const words = lexicon_words(graph->lexicon, length);
    const uint32_t first_id = lexicon_range(graph->lexicon, length).first;
    for (uint32_t number = 0; number < word_set_size(words); number++) {
        const uint32_t id = first_id + number;
        const size_t edits = likeness_edits(end, word_set_key(words, number));
        if (edits == 0 || edits > end->most_edits) continue;
        const obscurity standing = lexicon_obscurity(graph->lexicon, id);
        if (standing.uncommon == OVERRIDING) continue;
        const stand_in found = {
            0, {standing.uncommon, edits, standing.rarity}, {word_set_text(words, number), id}};
        TRY(ARRAY_PUSH(*out, found));
    }
    return WL_OK;
}

/* Without resizing only the ends' own lengths count, so that it does not matter which others are loaded. */
static wl_status find_stand_ins(const wl_graph *graph, const word *end, const word *other,
                                stand_in_list *out) {
    likeness spelling;
    const size_t most = smaller((end->length + 1) / 2, MOST_EDITS);
    likeness_init(&spelling, end->key, most);
    for (size_t length = end->length > most ? end->length - most : 1; length <= end->length + most; length++)
        if ((graph->moves & WL_MOVE_RESIZE) || length == end->length || length == other->length)
            TRY(add_stand_ins(graph, &spelling, length, out));
    sort_stand_ins(out);
    return WL_OK;
}

/* ---- Replacing one end ---- */

typedef struct {
    const char *words[WL_MAX_ALTERNATIVES];
    size_t count;
} shortlist;

static shortlist best_in_reach(walker *walk, id_span seeds, uint32_t kept_id,
                               const stand_in_list *stand_ins) {
    shortlist best = {0};
    walker_flood(walk, seeds);
    for (size_t i = 0; i < stand_ins->count && best.count < WL_MAX_ALTERNATIVES; i++) {
        const named_word candidate = stand_ins->items[i].word;
        if (candidate.id != kept_id && walker_has_reached(walk, candidate.id))
            best.words[best.count++] = candidate.text;
    }
    return best;
}

static void add_pair(chooser *self, const char *from, const char *to) {
    if (self->count < WL_MAX_ALTERNATIVES) self->pairs[self->count++] = (word_pair){.from = from, .to = to};
}

static void replace_one(chooser *self) {
    wl_search *const search = self->search;
    const ladder_end *const from = &search->ends.from, *const to = &search->ends.to;
    const shortlist targets = best_in_reach(&search->walk, ids_of(&from->seeds), from->id, &self->for_to);
    /* No ladder ends at a word that is not listed. */
    const id_span target = {&to->id, &to->id + end_is_listed(to)};
    const shortlist starts = best_in_reach(&search->walk, target, to->id, &self->for_from);
    for (size_t i = 0; i < WL_MAX_ALTERNATIVES; i++) {
        if (i < targets.count) add_pair(self, end_text(from, search->graph->lexicon), targets.words[i]);
        if (i < starts.count) add_pair(self, starts.words[i], end_text(to, search->graph->lexicon));
    }
}

/* ---- Replacing both ---- */

static bool is_better_pair(const word_pair *a, const word_pair *b) {
    int order = compare_demerits(a->demerits, b->demerits);
    if (order == 0) order = strcmp(a->from, b->from);
    if (order == 0) order = strcmp(a->to, b->to);
    return order < 0;
}

static void offer_pair(chooser *self, const stand_in *from, const stand_in *to) {
    const demerits a = from->demerits, b = to->demerits;
    const word_pair offered = {
        {a.uncommon + b.uncommon, a.edits + b.edits, a.rarity + b.rarity}, from->word.text, to->word.text};
    size_t place = self->count;
    for (; place > 0 && is_better_pair(&offered, &self->pairs[place - 1]); place--)
        self->pairs[place] = self->pairs[place - 1];
    self->pairs[place] = offered;
    self->count = smaller(self->count + 1, WL_MAX_ALTERNATIVES);
}

static void sort_by_component(stand_in_list *list, const components *parts) {
    for (size_t i = 0; i < list->count; i++)
        list->items[i].component = parts->root[list->items[i].word.id];
    sort_stand_ins(list);
}

static wl_status replace_both(chooser *self) {
    const wl_graph *const graph = self->search->graph;
    const stand_in_list *const targets = &self->for_to;
    if (self->for_from.count == 0 || targets->count == 0) return WL_OK;
    TRY(components_find(graph, lexicon_range(graph->lexicon, 0), &self->parts));
    sort_by_component(&self->for_from, &self->parts);
    sort_by_component(&self->for_to, &self->parts);
    for (size_t i = 0, first = 0; i < self->for_from.count; i++) {
        const stand_in *const from = &self->for_from.items[i];
        while (first < targets->count && targets->items[first].component < from->component)
            first++;
        /* Only a component's best few can be in a best pair. One of them may be `from` itself. */
        const size_t end = smaller(first + WL_MAX_ALTERNATIVES + 1, targets->count);
        for (size_t j = first; j < end && targets->items[j].component == from->component; j++)
            if (targets->items[j].word.id != from->word.id) offer_pair(self, from, &targets->items[j]);
    }
    return WL_OK;
}

static wl_status choose(chooser *self, const char *from, const char *to) {
    wl_search *const search = self->search;
    ladder_ends *const ends = &search->ends;
    TRY(ends_resolve(ends, search->graph, from, to, false));
    if (ends_steps(ends, &search->walk, false) != WL_NO_LADDER) return WL_OK;
    /* Ends that plainly have no ladder were left without seeds. */
    TRY(ends_resolve_one(ends, search->graph, from));
    TRY(find_stand_ins(search->graph, &ends->from.word, &ends->to.word, &self->for_from));
    TRY(find_stand_ins(search->graph, &ends->to.word, &ends->from.word, &self->for_to));
    replace_one(self);
    return self->count > 0 ? WL_OK : replace_both(self);
}

wl_status wl_search_each_alternative(wl_search *search, const char *from, const char *to, wl_edge_fn visit,
                                     void *context) {
    if (!search || search->graph->is_partial || !visit) return WL_ERROR_ARGUMENT;
    chooser self = {.search = search};
    const wl_status status = choose(&self, from, to);
    free(self.for_from.items);
    free(self.for_to.items);
    components_free(&self.parts);
    TRY(status);
    for (size_t i = 0; i < self.count; i++)
        if (!visit(context, self.pairs[i].from, self.pairs[i].to)) break;
    return WL_OK;
}
