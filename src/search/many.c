/* Many pairs at once. Each pair that needs a search becomes one query between listed words, or one for each
 * neighbour of an unlisted first word. Queries are sorted by component and measured together. */
#include "search/queries.h"

enum {
    FEW_PAIRS = 64,            /* up to here, nothing is worth sharing */
    PAIRS_PER_ROUND = 1 << 20, /* bounds the memory */
    PAIRS_PER_TASK = 2048,
    SMALLEST_REGION = 32,
    MOST_QUERIES_PER_PAIR = 8,
};

typedef ARRAY(pair_query) query_list;

typedef struct {
    struct {
        _Alignas(64) query_list queries; /* a cache line each, as every push writes here */
    } found[MAX_WORKERS];
    wl_search *search;
    const char *const *ends;
    size_t count;
    int32_t *steps;
    pair_query *queries;   /* by region */
    uint32_t *first_query; /* of each region */
} pair_round;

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

static wl_status find_queries(void *context, unsigned worker, size_t task) {
    pair_round *const job = context;
    const uint32_t *const region = job->search->regions.of_word;
    wl_search *own;
    TRY(search_for_worker(job->search, worker, &own));
    TRY(interrupt_check(own->walk.interrupt));
    const ladder_ends *const ends = &own->ends;
    TRY(ARRAY_RESERVE(job->found[worker].queries, job->count / larger(1, job->search->threads)));
    for (size_t pair = task * PAIRS_PER_TASK; pair < smaller(job->count, (task + 1) * PAIRS_PER_TASK);
         pair++) {
        TRY(ends_resolve(&own->ends, own->graph, job->ends[2 * pair], job->ends[2 * pair + 1], false));
        if (ends->relation != ENDS_APART || ends->from.seeds.count > MOST_QUERIES_PER_PAIR) {
            job->steps[pair] = ends_steps(ends, &own->walk, false);
            continue;
        }
        job->steps[pair] = WL_NO_LADDER;
        const id_span seeds = ids_of(&ends->from.seeds);
        for (const uint32_t *id = seeds.first; id < seeds.end; id++)
            if (region[*id] == region[ends->to.id])
                TRY(ARRAY_PUSH(job->found[worker].queries,
                               (pair_query){*id, ends->to.id, (uint32_t)pair, ends_extra_steps(ends)}));
    }
    return WL_OK;
}

static wl_status sort_by_region(pair_round *job) {
    const region_map *const regions = &job->search->regions;
    uint32_t *const first = job->first_query = allocate_zeroed(regions->sizes.count + 2, sizeof *first);
    if (!first) return WL_ERROR_MEMORY;
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        for (size_t i = 0; i < job->found[worker].queries.count; i++)
            first[regions->of_word[job->found[worker].queries.items[i].to] + 2]++;
    for (size_t region = 0; region < regions->sizes.count; region++)
        first[region + 2] += first[region + 1];
    job->queries = allocate(first[regions->sizes.count + 1], sizeof *job->queries);
    if (!job->queries) return WL_ERROR_MEMORY;
    for (size_t worker = 0; worker < MAX_WORKERS; worker++) {
        query_list *const found = &job->found[worker].queries;
        for (size_t i = 0; i < found->count; i++)
            job->queries[first[regions->of_word[found->items[i].to] + 1]++] = found->items[i];
        free(found->items);
        *found = (query_list){0};
    }
    return WL_OK;
}

static wl_status answer_round(pair_round *job) {
    wl_search *const search = job->search;
    TRY(map_regions(search));
    TRY(parallel_for(search->threads, tasks_for(job->count, PAIRS_PER_TASK), find_queries, job));
    TRY(sort_by_region(job));
    const id_list *const sizes = &search->regions.sizes;
    const uint32_t *const first = job->first_query;
    TRY(queries_measure_singly(search, job->queries, first[1]));
    for (size_t region = 1; region < sizes->count; region++)
        TRY(queries_measure(search, job->queries + first[region], first[region + 1] - first[region],
                            sizes->items[region]));
    /* WL_NO_LADDER is NO_DISTANCE when read without a sign. */
    for (const pair_query *one = job->queries; one < job->queries + first[sizes->count]; one++)
        if (one->steps < (uint32_t)job->steps[one->pair]) job->steps[one->pair] = (int32_t)one->steps;
    return WL_OK;
}

static wl_status try_round(wl_search *search, void *context) {
    pair_round job = *(const pair_round *)context;
    job.search = search;
    const wl_status status = answer_round(&job);
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        free(job.found[worker].queries.items);
    free(job.queries);
    free(job.first_query);
    return status;
}

wl_status wl_search_many(wl_search *search, const char *const *ends, size_t count, int32_t *steps) {
    if (!search || (count > 0 && (!ends || !steps))) return WL_ERROR_ARGUMENT;
    size_t done = 0;
    while (count - done > FEW_PAIRS) {
        pair_round job = {
            .ends = ends + 2 * done, .count = smaller(count - done, PAIRS_PER_ROUND), .steps = steps + done};
        TRY(search_with_threads(search, try_round, &job));
        done += job.count;
    }
    for (; done < count; done++)
        TRY(wl_search_steps(search, ends[2 * done], ends[2 * done + 1], 0, &steps[done]));
    return WL_OK;
}
