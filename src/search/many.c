/* Many pairs at once, in rounds. Each pair that needs a search becomes a query. Queries are sorted by
 * component, and those of a component are answered together. */
#include <stdatomic.h>

#include "search/queries.h"

enum {
    FEW_PAIRS = 64,                       /* up to here, nothing is worth sharing */
    PAIRS_PER_ROUND = 1 << 20,            /* bounds the memory */
    SEEDS_PER_TASK = 32 * PAIRS_PER_TASK, /* likewise */
    SMALLEST_REGION = 32,
    TRIED_PER_TASK = 16,
    UNANSWERED = -2, /* in place of steps */
};

typedef struct {
    pair_query *queries;
    uint32_t *first_query; /* of each region */
} sorted_queries;

static wl_status number_regions(region_map *regions, components *parts, uint32_t word_count) {
    regions->sizes.count = 0;
    TRY(ARRAY_PUSH(regions->sizes, 0));
    /* A root comes before the rest of its component, so its entry already holds the region. */
    for (uint32_t id = 0; id < word_count; id++) {
        const bool starts_region = parts->size[id] >= SMALLEST_REGION;
        if (parts->root[id] != id)
            parts->root[id] = parts->root[parts->root[id]];
        else
            parts->root[id] = starts_region ? (uint32_t)regions->sizes.count : 0;
        if (starts_region) TRY(ARRAY_PUSH(regions->sizes, parts->size[id]));
    }
    regions->of_word = parts->root;
    parts->root = NULL;
    return WL_OK;
}

static wl_status map_regions(wl_search *search) {
    if (search->regions.of_word) return WL_OK;
    components parts;
    TRY(components_find(search->graph, (id_range){0, search->graph->word_count}, &parts));
    const wl_status status = number_regions(&search->regions, &parts, search->graph->word_count);
    components_free(&parts);
    return status;
}

typedef struct {
    pair_round *round;
    atomic_size_t work; /* so far */
    size_t budget;
} trial;

static wl_status try_alone(void *context, unsigned worker, size_t task) {
    trial *const self = context;
    pair_round *const job = self->round;
    wl_search *own;
    TRY(search_for_worker(job->search, worker, &own));
    TRY(interrupt_check(own->walk.interrupt));
    const uint64_t work_before = own->walk.work;
    const size_t left = self->budget - smaller(self->budget, self->work);
    for (size_t pair = task * TRIED_PER_TASK; pair < smaller(job->count, (task + 1) * TRIED_PER_TASK); pair++)
        if (own->walk.work - work_before < left) TRY(round_answer_alone(job, worker, pair));
    self->work += smaller(left, (size_t)(own->walk.work - work_before));
    return WL_OK;
}

/* A small round is often over before sharing could be prepared. So its pairs are answered one by one, until
 * that has cost as much as the preparation would. 100 pairs that visit 500 words each end long before that in
 * a list of 10,000. */
static wl_status answer_some_alone(pair_round *job, bool *is_done) {
    for (size_t pair = 0; pair < job->count; pair++)
        job->steps[pair] = UNANSWERED;
    if (job->count > PAIRS_PER_TASK || job->search->regions.of_word) return WL_OK;
    trial attempt = {job, .budget = queries_preparation_work(job->search, job->search->graph->word_count)};
    TRY(parallel_for(job->search->threads, tasks_for(job->count, TRIED_PER_TASK), try_alone, &attempt));
    *is_done = attempt.work < attempt.budget;
    return WL_OK;
}

/* Keeps the seeds that may reach the target, and gives their place, or NO_WORD if there are none. */
static wl_status keep_seeds(const ladder_ends *ends, const uint32_t *region, id_list *kept, uint32_t *from) {
    const id_span seeds = ids_of(&ends->from.seeds);
    if (end_is_listed(&ends->from)) {
        *from = region[ends->from.id] == region[ends->to.id] ? ends->from.id : NO_WORD;
        return WL_OK;
    }
    TRY(ARRAY_RESERVE(*kept, kept->count + 1 + ids_count(seeds)));
    uint32_t *const ids = kept->items + kept->count + 1, count = 0;
    for (const uint32_t *id = seeds.first; id < seeds.end; id++)
        if (region[*id] == region[ends->to.id]) ids[count++] = *id;
    ids[-1] = count;
    *from = count > 0 ? FROM_SEEDS | (uint32_t)kept->count : NO_WORD;
    kept->count += 1 + count;
    return WL_OK;
}

static wl_status find_queries(void *context, unsigned worker, size_t task) {
    pair_round *const job = context;
    wl_search *own;
    TRY(search_for_worker(job->search, worker, &own));
    TRY(interrupt_check(own->walk.interrupt));
    const ladder_ends *const ends = &own->ends;
    TRY(ARRAY_RESERVE(job->of_worker[worker].queries, job->count / larger(1, job->search->threads)));
    for (size_t pair = task * PAIRS_PER_TASK; pair < smaller(job->count, (task + 1) * PAIRS_PER_TASK);
         pair++) {
        if (job->steps[pair] != UNANSWERED) continue;
        TRY(ends_resolve(&own->ends, own->graph, job->ends[2 * pair], job->ends[2 * pair + 1], false));
        job->steps[pair] = ends->relation == ENDS_SAME ? 0 : WL_NO_LADDER;
        if (ends->relation != ENDS_APART) continue;
        uint32_t from = NO_WORD;
        if (end_is_listed(&ends->from) || job->seeds[task].count + ends->from.seeds.count < SEEDS_PER_TASK)
            TRY(keep_seeds(ends, job->search->regions.of_word, &job->seeds[task], &from));
        else
            TRY(round_answer_alone(job, worker, pair));
        if (from != NO_WORD)
            TRY(ARRAY_PUSH(job->of_worker[worker].queries, (pair_query){from, ends->to.id, (uint32_t)pair}));
    }
    return WL_OK;
}

static wl_status sort_by_region(pair_round *job, sorted_queries *out) {
    const region_map *const regions = &job->search->regions;
    uint32_t *const first = out->first_query = allocate_zeroed(regions->sizes.count + 2, sizeof *first);
    if (!first) return WL_ERROR_MEMORY;
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        for (size_t i = 0; i < job->of_worker[worker].queries.count; i++)
            first[regions->of_word[job->of_worker[worker].queries.items[i].to] + 2]++;
    for (size_t region = 0; region < regions->sizes.count; region++)
        first[region + 2] += first[region + 1];
    out->queries = allocate(first[regions->sizes.count + 1], sizeof *out->queries);
    if (!out->queries) return WL_ERROR_MEMORY;
    for (size_t worker = 0; worker < MAX_WORKERS; worker++) {
        query_list *const found = &job->of_worker[worker].queries;
        for (size_t i = 0; i < found->count; i++)
            out->queries[first[regions->of_word[found->items[i].to] + 1]++] = found->items[i];
        free(found->items);
        *found = (query_list){0};
    }
    return WL_OK;
}

static wl_status answer_round(pair_round *job, sorted_queries *sorted) {
    bool is_done = false;
    TRY(answer_some_alone(job, &is_done));
    if (is_done) return WL_OK;
    const size_t tasks = tasks_for(job->count, PAIRS_PER_TASK);
    job->seeds = allocate_zeroed(tasks, sizeof *job->seeds);
    if (!job->seeds) return WL_ERROR_MEMORY;
    TRY(map_regions(job->search));
    TRY(parallel_for(job->search->threads, tasks, find_queries, job));
    TRY(sort_by_region(job, sorted));
    const id_list *const sizes = &job->search->regions.sizes;
    const uint32_t *const first = sorted->first_query;
    TRY(queries_answer_singly(job, sorted->queries, first[1]));
    for (size_t region = 1; region < sizes->count; region++)
        TRY(queries_answer(job, sorted->queries + first[region], first[region + 1] - first[region],
                           sizes->items[region]));
    return WL_OK;
}

static wl_status try_round(wl_search *search, void *context) {
    (void)search;
    sorted_queries sorted = {0};
    round_clear(context);
    const wl_status status = answer_round(context, &sorted);
    free(sorted.queries);
    free(sorted.first_query);
    return status;
}

/* A partial graph must be asked pair by pair, so that it can refuse. */
static bool is_worth_a_round(const wl_search *search, size_t pairs) {
    return pairs > FEW_PAIRS && !search->graph->is_partial;
}

wl_status wl_search_many(wl_search *search, const char *const *ends, size_t count, int32_t *steps) {
    if (!search || (count > 0 && (!ends || !steps))) return WL_ERROR_ARGUMENT;
    size_t done = 0;
    while (is_worth_a_round(search, count - done)) {
        pair_round job = {.search = search,
                          .ends = ends + 2 * done,
                          .count = smaller(count - done, PAIRS_PER_ROUND),
                          .steps = steps + done};
        const wl_status status = search_with_threads(search, try_round, &job);
        round_clear(&job);
        TRY(status);
        done += job.count;
    }
    for (; done < count; done++)
        TRY(wl_search_steps(search, ends[2 * done], ends[2 * done + 1], 0, &steps[done]));
    return WL_OK;
}

static wl_status visit_round(pair_round *job, wl_ladder_fn visit, void *context, bool *goes_on) {
    job->steps = allocate(job->count, sizeof *job->steps);
    job->places = allocate(job->count, sizeof *job->places);
    wl_status status =
        job->steps && job->places ? search_with_threads(job->search, try_round, job) : WL_ERROR_MEMORY;
    for (size_t pair = 0; pair < job->count && status == WL_OK && *goes_on; pair++) {
        wl_ladder ladder;
        status = round_ladder(job, pair, &ladder);
        if (status == WL_OK) *goes_on = visit(context, &ladder);
    }
    round_clear(job);
    free(job->steps);
    free(job->places);
    return status;
}

wl_status wl_search_solve_many(wl_search *search, const char *const *ends, size_t count, wl_ladder_fn visit,
                               void *context) {
    if (!search || (count > 0 && !ends) || !visit) return WL_ERROR_ARGUMENT;
    size_t done = 0;
    bool goes_on = true;
    size_t size = smaller(count, PAIRS_PER_ROUND);
    while (goes_on && is_worth_a_round(search, size)) {
        pair_round job = {.search = search, .ends = ends + 2 * done, .count = size};
        const wl_status status = visit_round(&job, visit, context, &goes_on);
        if (status == WL_OK)
            done += size;
        else if (status == WL_ERROR_LIMIT)
            size /= 2;
        else
            return status;
        size = smaller(size, count - done);
    }
    for (; goes_on && done < count; done++) {
        TRY(interrupt_check(search->walk.interrupt));
        TRY(search_draft_ladder(search, ends + 2 * done, 2, 0));
        goes_on = visit(context, &search->draft.ladder);
    }
    return WL_OK;
}
