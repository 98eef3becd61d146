/* The longest of all shortest ladders, by eccentricity bounds in the manner of Takes and Kosters.
 *
 * A candidate is a word that may still be an end of a ladder longer than the record. After a search from any
 * word, two candidates are no further apart than the sum of their distances from it, which rules most of them
 * out. Searches alternate between the most promising candidate, to raise the record, and the most central
 * word, to tighten the bounds. Where all words are alike that fails, and bit-parallel sweeps take the rest.
 */
#include "search/search.h"
#include "search/sweep.h"

typedef struct {
    uint32_t steps;
    uint32_t from, to; /* ids */
} record;

typedef struct {
    uint32_t steps, node;
} sweep_result;

typedef struct {
    const wl_search *search;
    record *best;
    adjacency component;
    uint32_t *distances, *queue;
    uint32_t *at_least, *at_most; /* bounds on each word's eccentricity; the latter among candidates */
    uint32_t *candidates;
    size_t candidate_count;
    sweep sweeps[MAX_WORKERS];
    sweep_result *results;
} diameter_search;

/* Returns the source's eccentricity. */
static uint32_t search_from(diameter_search *self, uint32_t source) {
    const uint32_t farthest = adjacency_search(&self->component, source, self->distances, self->queue);
    const uint32_t steps = self->distances[farthest];
    if (steps > self->best->steps)
        *self->best = (record){steps, self->component.ids[source], self->component.ids[farthest]};
    return steps;
}

/* Returns the word that looks most central and has not been searched from. */
static uint32_t raise_lower_bounds(diameter_search *self, uint32_t source, uint32_t eccentricity) {
    uint32_t *const at_least = self->at_least;
    uint32_t lowest = UINT32_MAX, central = source;
    at_least[source] = UINT32_MAX;
    for (uint32_t node = 0; node < self->component.word_count; node++) {
        const uint32_t distance = self->distances[node];
        at_least[node] = (uint32_t)larger(at_least[node], larger(distance, eccentricity - distance));
        if (at_least[node] < lowest) {
            lowest = at_least[node];
            central = node;
        }
    }
    return central;
}

/* Returns the candidate with the highest bound. */
static uint32_t rule_out(diameter_search *self, uint32_t source) {
    uint32_t reach = 0, highest = 0, promising = source;
    for (size_t i = 0; i < self->candidate_count; i++)
        reach = (uint32_t)larger(reach, self->distances[self->candidates[i]]);
    size_t kept = 0;
    for (size_t i = 0; i < self->candidate_count; i++) {
        const uint32_t node = self->candidates[i];
        self->at_most[node] = (uint32_t)smaller(self->at_most[node], self->distances[node] + reach);
        if (self->at_most[node] <= self->best->steps) continue;
        self->candidates[kept++] = node;
        if (self->at_most[node] > highest) {
            highest = self->at_most[node];
            promising = node;
        }
    }
    self->candidate_count = kept;
    return promising;
}

static wl_status sweep_candidates(void *context, unsigned worker, size_t task) {
    diameter_search *const self = context;
    sweep *const lanes = &self->sweeps[worker];
    const uint32_t *const sources = self->candidates + task * LANES;
    const size_t count = smaller(LANES, self->candidate_count - task * LANES);
    TRY(sweep_prepare(lanes, &self->component, false));
    TRY(search_tell(self->search, worker, task * LANES, self->candidate_count));
    sweep_start(lanes, sources, count);
    sweep_result result = {0, sources[0]};
    /* The source that finishes last has the greatest eccentricity. */
    for (;; sweep_advance(lanes)) {
        const size_t lane = sweep_first_unfinished(lanes, count);
        if (lane == count) break;
        result = (sweep_result){result.steps + 1, sources[lane]};
    }
    self->results[task] = result;
    return WL_OK;
}

static wl_status finish_by_sweeps(diameter_search *self, size_t tasks) {
    self->results = allocate(tasks, sizeof *self->results);
    if (!self->results) return WL_ERROR_MEMORY;
    TRY(parallel_for(self->search->threads, tasks, sweep_candidates, self));
    for (size_t task = 0; task < tasks; task++)
        if (self->results[task].steps > self->best->steps) search_from(self, self->results[task].node);
    return WL_OK;
}

static wl_status bound_eccentricities(diameter_search *self) {
    const uint32_t words = self->component.word_count;
    const size_t room = (size_t)self->component.node_count + 1;
    self->distances = allocate(2 * room + 3 * (size_t)words, sizeof *self->distances);
    if (!self->distances) return WL_ERROR_MEMORY;
    self->queue = self->distances + room;
    self->at_least = self->queue + room;
    self->at_most = self->at_least + words;
    self->candidates = self->at_most + words;
    for (uint32_t node = 0; node < words; node++) {
        self->at_least[node] = 0;
        self->at_most[node] = UINT32_MAX;
        self->candidates[self->candidate_count++] = node;
    }
    uint32_t source = 0;
    for (size_t searches = 1; self->candidate_count > 1; searches++) {
        const uint32_t central = raise_lower_bounds(self, source, search_from(self, source));
        const uint32_t promising = rule_out(self, source);
        source = searches < 3 || searches % 2 == 0 ? promising : central;
        /* Switch once the searches have cost what sweeping would: that is never worse than twice the best. */
        const size_t tasks = tasks_for(self->candidate_count, LANES);
        const double spent = (double)searches * adjacency_search_cost(&self->component);
        const double sweep_cost = (double)tasks * self->best->steps * sweep_level_cost(&self->component);
        if (self->candidate_count > 1 && spent > sweep_cost) return finish_by_sweeps(self, tasks);
        TRY(search_tell(self->search, 0, words - self->candidate_count, words));
    }
    return WL_OK;
}

static wl_status search_component(wl_search *search, uint32_t id, record *best) {
    diameter_search self = {.search = search, .best = best};
    wl_status status = adjacency_build(&self.component, &search->walk, id);
    /* All its words are within `depth` steps of one, so no two are more than twice that apart. */
    if (status == WL_OK && 2 * self.component.depth > best->steps) status = bound_eccentricities(&self);
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        sweep_free(&self.sweeps[worker]);
    adjacency_free(&self.component);
    free(self.distances);
    free(self.results);
    return status;
}

typedef struct {
    id_range range;
    components parts;
    record best;
} survey;

/* The largest goes first, because its record lets most of the others be skipped. */
static wl_status search_components(wl_search *search, void *context) {
    survey *const job = context;
    const id_range range = job->range;
    const components *const parts = &job->parts;
    record *const best = &job->best;
    *best = (record){0, range.first, range.first};
    const uint32_t count = range.end - range.first;
    uint32_t largest = 0;
    for (uint32_t index = 0; index < count; index++)
        if (parts->size[index] > parts->size[largest]) largest = index;
    TRY(search_component(search, range.first + largest, best));
    for (uint32_t index = 0; index < count; index++)
        if (index != largest && parts->size[index] > best->steps + 1)
            TRY(search_component(search, range.first + index, best));
    return WL_OK;
}

wl_status wl_search_longest(wl_search *search, size_t length, const wl_ladder **ladder) {
    if (!search || !ladder) return WL_ERROR_ARGUMENT;
    survey job;
    *ladder = NULL;
    TRY(graph_range(search->graph, length, &job.range));
    if (job.range.first == job.range.end) return WL_OK;
    TRY(components_find(search->graph, job.range, &job.parts));
    const wl_status status = search_with_threads(search, search_components, &job);
    components_free(&job.parts);
    TRY(status);
    const char *ends[] = {lexicon_text(search->graph->lexicon, job.best.from),
                          lexicon_text(search->graph->lexicon, job.best.to)};
    texts_sort(ends, COUNT_OF(ends));
    TRY(search_draft_ladder(search, ends, COUNT_OF(ends), 0));
    *ladder = search_lend_draft(search, &search->longest);
    return WL_OK;
}
