/* Filling the rungs of a ladder: a depth-first search through the words that can stand at each rung.
 *
 * Placements ignore that no word may come twice, so the search can enter a dead end that only shows many
 * rungs later. Once it has spent as long without a result as narrowing takes, it narrows again with the words
 * so far in place, and jumps back to the first of them that leaves no ladder. */
#include "puzzle/rungs.h"
#include "search/search.h"

/* In memberships visited. */
#define WORK_LIMIT UINT64_C(300000000)

enum { WORK_PER_CHOICE = 20, EARLY_SHARE = 8 };

/* Which words a search may use, besides those that were given. */
typedef enum { ONLY_COMMON, NOT_OFFENSIVE, ANY_WORD } vocabulary;

typedef struct {
    obscurity obscurity;
    named_word word;
} choice;

typedef struct {
    wl_search *search;
    const wl_graph *graph;
    bool is_alphabetical;
    wl_ladder_fn visit;
    void *context;

    size_t count;                    /* of the rungs to search for; an unlisted first word is not one */
    size_t first;                    /* 1 after such a word, else 0 */
    rung_mask given;                 /* the rungs that are whole words */
    placements fitting, base, trial; /* by the patterns; narrowed; and narrowed for the words so far */
    bucket_rungs *buckets;
    bool *is_used; /* by id */

    ARRAY(choice) choices; /* for each rung so far, in the order in which they are tried */
    size_t next[WL_MAX_RUNGS], end[WL_MAX_RUNGS];
    uint32_t ids[WL_MAX_RUNGS];
    const char *words[WL_MAX_RUNGS];
    uint64_t work, narrowing_work; /* since the last result */
    bool has_found;
} filler;

/* ---- The rungs ---- */

static wl_status place_pattern(filler *self, const rung_pattern *pattern, size_t rung) {
    const wl_lexicon *const lexicon = self->graph->lexicon;
    const id_range range = lexicon_range(lexicon, pattern ? pattern->length : 0);
    for (uint32_t id = range.first; id < range.end; id++) {
        if (pattern && !rung_fits(pattern, lexicon_key(lexicon, id))) continue;
        if (!self->fitting.masks[id]) TRY(ARRAY_PUSH(self->fitting.words, id));
        self->fitting.masks[id] |= rung_bit(rung);
    }
    return WL_OK;
}

/* The rung after an unlisted first word is one of its neighbours. */
static void start_at_seeds(filler *self) {
    const id_span seeds = ids_of(&self->search->ends.from.seeds);
    for (const uint32_t *id = seeds.first; id < seeds.end; id++)
        self->is_used[*id] = true;
    for (size_t i = 0; i < self->fitting.words.count; i++)
        if (!self->is_used[self->fitting.words.items[i]])
            self->fitting.masks[self->fitting.words.items[i]] &= ~rung_bit(0);
    for (const uint32_t *id = seeds.first; id < seeds.end; id++)
        self->is_used[*id] = false;
}

/* Sets a reason in `outcome` if the rungs alone show that there is no ladder. */
static wl_status read_rungs(filler *self, const char *const *rungs, size_t count, wl_ladder *outcome) {
    const wl_lexicon *const lexicon = self->graph->lexicon;
    rung_pattern pattern;
    for (size_t i = 0, length = 0; i < count; i++) {
        if (rungs[i]) TRY(rung_parse(lexicon, rungs[i], &pattern));
        const bool is_word = rungs[i] && pattern.is_word;
        const bool is_unlisted =
            is_word && lexicon_find(lexicon, span_of(pattern.key), pattern.length) == NO_WORD;
        const bool differs =
            rungs[i] && length && pattern.length != length && !(self->graph->moves & WL_MOVE_RESIZE);
        if (i > 0 && !outcome->reason && (differs || is_unlisted))
            *outcome = (wl_ladder){.reason = differs ? WL_DIFFERENT_LENGTHS : WL_UNKNOWN_TARGET,
                                   .failed_leg = i - 1};
        if (rungs[i]) length = pattern.length;
        if (i == 0 && is_unlisted) {
            TRY(ends_resolve_one(&self->search->ends, self->graph, rungs[0]));
            self->words[self->first++] = end_text(&self->search->ends.from, lexicon);
            continue;
        }
        if (is_word) self->given |= rung_bit(self->count);
        TRY(place_pattern(self, rungs[i] ? &pattern : NULL, self->count++));
    }
    if (self->first) start_at_seeds(self);
    return WL_OK;
}

static wl_status narrow_base(filler *self, vocabulary allowed, bool *is_possible) {
    const uint64_t most_obscure = allowed == ONLY_COMMON ? 0 : allowed == NOT_OFFENSIVE ? 1 : OVERRIDING;
    self->base.words.count = 0;
    for (size_t i = 0; i < self->fitting.words.count; i++) {
        const uint32_t id = self->fitting.words.items[i];
        const bool is_allowed = lexicon_obscurity(self->graph->lexicon, id).uncommon <= most_obscure;
        self->base.masks[id] = self->fitting.masks[id] & (is_allowed ? UINT64_MAX : self->given);
        TRY(ARRAY_PUSH(self->base.words, id));
    }
    self->narrowing_work = self->work = 0;
    *is_possible =
        placements_narrow(&self->base, self->graph, self->count, self->buckets, &self->narrowing_work);
    return ARRAY_RESERVE(self->trial.words, self->base.words.count);
}

/* Whether narrowing leaves a ladder that starts with the first `depth` words so far. */
static bool can_continue(filler *self, size_t depth) {
    self->trial.words.count = self->base.words.count;
    for (size_t i = 0; i < self->base.words.count; i++) {
        const uint32_t id = self->trial.words.items[i] = self->base.words.items[i];
        self->trial.masks[id] = self->base.masks[id] & ~first_rungs(depth);
    }
    for (size_t rung = 0; rung < depth; rung++)
        self->trial.masks[self->ids[rung]] = rung_bit(rung);
    return placements_narrow(&self->trial, self->graph, self->count, self->buckets, &self->work);
}

/* ---- The search ---- */

static int compare_choices(const void *a, const void *b) {
    const choice *const first = a, *const second = b;
    const int order = obscurity_compare(first->obscurity, second->obscurity);
    return order ? order : strcmp(first->word.text, second->word.text);
}

static wl_status offer(filler *self, id_span ids, size_t rung) {
    const wl_lexicon *const lexicon = self->graph->lexicon;
    self->work += ids_count(ids);
    for (const uint32_t *id = ids.first; id < ids.end; id++) {
        if (self->is_used[*id] || !(self->base.masks[*id] & rung_bit(rung))) continue;
        const obscurity standing = self->is_alphabetical ? (obscurity){0} : lexicon_obscurity(lexicon, *id);
        TRY(ARRAY_PUSH(self->choices, (choice){standing, {lexicon_text(lexicon, *id), *id}}));
        self->work += WORK_PER_CHOICE;
    }
    return WL_OK;
}

static wl_status list_choices(filler *self, size_t rung) {
    const size_t start = self->next[rung] = self->choices.count = rung > 0 ? self->end[rung - 1] : 0;
    if (rung == 0) {
        TRY(offer(self, ids_of(&self->base.words), rung));
    } else {
        const id_span buckets = graph_buckets(self->graph, self->ids[rung - 1]);
        for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++)
            TRY(offer(self, graph_members(self->graph, *bucket), rung));
    }
    self->end[rung] = self->choices.count;
    if (self->end[rung] > start)
        qsort(self->choices.items + start, self->end[rung] - start, sizeof(choice), compare_choices);
    return WL_OK;
}

/* How many of the `depth` words so far to keep. The last of them has been tried to the end, so it goes
 * anyway. */
static size_t words_to_keep(filler *self, size_t depth, uint64_t *checked_at) {
    size_t kept = depth - 1;
    if (self->work - *checked_at < self->narrowing_work) return kept;
    for (size_t possible = 0; possible < kept;) {
        const size_t middle = possible + (kept - possible + 1) / 2;
        if (can_continue(self, middle))
            possible = middle;
        else
            kept = middle - 1;
    }
    *checked_at = self->work;
    return kept;
}

static bool report(filler *self) {
    const size_t steps = self->first + self->count - 1;
    self->has_found = true;
    self->work = 0;
    const wl_ladder filled = {self->words[0], self->words[steps], WL_FOUND,
                              (int32_t)steps, self->words,        .cost = steps};
    return self->visit(self->context, &filled);
}

static wl_status search_fillings(filler *self, uint64_t limit) {
    uint64_t checked_at = 0;
    memset(self->is_used, 0, self->graph->word_count * sizeof *self->is_used);
    TRY(list_choices(self, 0));
    for (size_t depth = 0; self->work < limit;) {
        if (self->next[depth] == self->end[depth]) {
            if (depth == 0) return WL_OK;
            TRY(interrupt_check(self->search->walk.interrupt));
            for (const size_t kept = words_to_keep(self, depth, &checked_at); depth > kept;)
                self->is_used[self->ids[--depth]] = false;
            continue;
        }
        const named_word chosen = self->choices.items[self->next[depth]++].word;
        self->ids[depth] = chosen.id;
        self->words[self->first + depth] = chosen.text;
        if (depth + 1 < self->count) {
            self->is_used[chosen.id] = true;
            TRY(list_choices(self, ++depth));
        } else if (!report(self)) {
            return WL_OK;
        } else {
            checked_at = 0;
        }
    }
    return WL_ERROR_LIMIT;
}

static wl_status run(filler *self, const char *const *rungs, size_t count, wl_ladder *outcome) {
    const size_t words = self->graph->word_count;
    self->fitting.masks = allocate_zeroed(words, 3 * sizeof(rung_mask));
    self->buckets = allocate_zeroed(self->graph->bucket_count, sizeof *self->buckets);
    self->is_used = allocate_zeroed(words, sizeof *self->is_used);
    if (!self->fitting.masks || !self->buckets || !self->is_used) return WL_ERROR_MEMORY;
    self->base.masks = self->fitting.masks + words;
    self->trial.masks = self->base.masks + words;
    TRY(read_rungs(self, rungs, count, outcome));
    if (outcome->reason) return WL_OK;
    if (self->count == 0) report(self);
    for (vocabulary allowed = self->is_alphabetical ? ANY_WORD : ONLY_COMMON;
         allowed <= ANY_WORD && !self->has_found; allowed++) {
        bool is_possible;
        TRY(narrow_base(self, allowed, &is_possible));
        const wl_status status =
            is_possible ? search_fillings(self, allowed == ANY_WORD ? WORK_LIMIT : WORK_LIMIT / EARLY_SHARE)
                        : WL_OK;
        if (status != WL_ERROR_LIMIT || allowed == ANY_WORD) TRY(status);
    }
    if (!self->has_found) outcome->reason = WL_NO_FILLING;
    return WL_OK;
}

static wl_status fill(filler *self, const char *const *rungs, size_t count, wl_ladder *outcome) {
    if (!self->search || !rungs || count == 0 || count > WL_MAX_RUNGS || !self->visit)
        return WL_ERROR_ARGUMENT;
    self->graph = self->search->graph;
    if (self->graph->is_partial) return WL_ERROR_ARGUMENT;
    const wl_status status = run(self, rungs, count, outcome);
    void *const blocks[] = {self->fitting.masks,    self->fitting.words.items,
                            self->base.words.items, self->trial.words.items,
                            self->buckets,          self->is_used,
                            self->choices.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    return status;
}

wl_status wl_search_each_filling(wl_search *search, const char *const *rungs, size_t count,
                                 wl_ladder_fn visit, void *context) {
    return fill(&(filler){search, .is_alphabetical = true, .visit = visit, .context = context}, rungs, count,
                &(wl_ladder){0});
}

static bool stop_at_first(void *context, const wl_ladder *ladder) {
    (void)context, (void)ladder;
    return false;
}

wl_status wl_search_fill(wl_search *search, const char *const *rungs, size_t count,
                         const wl_ladder **ladder) {
    filler self = {search, .visit = stop_at_first};
    wl_ladder outcome = {0};
    if (!ladder) return WL_ERROR_ARGUMENT;
    TRY(fill(&self, rungs, count, &outcome));
    const char *const *const words = self.has_found ? self.words : rungs;
    ladder_store *const draft = &search->draft;
    TRY(bytes_set(&draft->from_text, span_of(words[0] ? words[0] : "")));
    TRY(bytes_set(&draft->to_text, span_of(words[count - 1] ? words[count - 1] : "")));
    TRY(ARRAY_RESERVE(draft->words, count));
    memcpy(draft->words.items, self.words, sizeof *self.words * count);
    if (self.first || !self.has_found) draft->words.items[0] = draft->from_text.items;
    outcome.words = draft->words.items;
    outcome.from = outcome.words[0];
    outcome.to = self.has_found ? outcome.words[count - 1] : draft->to_text.items;
    outcome.steps = self.has_found ? (int32_t)count - 1 : WL_NO_LADDER;
    outcome.cost = self.has_found ? count - 1 : 0;
    draft->ladder = outcome;
    *ladder = search_lend_draft(search, &search->filled);
    return WL_OK;
}
