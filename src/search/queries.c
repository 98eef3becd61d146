#include "search/queries.h"

#include "search/sweep.h"

enum { SAMPLES = 8, QUERIES_PER_TASK = 64 };

/* In the units of adjacency_search_cost(). */
static const double cost_per_membership = 4, adjacency_cost_per_word = 200;

/* ---- A search for each query ---- */

static void measure_query(walker *walk, pair_query *one) {
    const uint32_t distance =
        walker_meet(walk, (id_span){&one->from, &one->from + 1}, (id_span){&one->to, &one->to + 1}, false);
    one->steps = distance == NO_DISTANCE ? NO_DISTANCE : one->steps + distance;
}

typedef struct {
    wl_search *search;
    pair_query *queries;
    size_t count;
} single_job;

static wl_status measure_some(void *context, unsigned worker, size_t task) {
    const single_job *const job = context;
    wl_search *own;
    TRY(search_for_worker(job->search, worker, &own));
    TRY(search_tell(own, worker, task * QUERIES_PER_TASK, job->count));
    for (size_t i = task * QUERIES_PER_TASK; i < smaller(job->count, (task + 1) * QUERIES_PER_TASK); i++)
        measure_query(&own->walk, &job->queries[i]);
    return WL_OK;
}

wl_status queries_measure_singly(wl_search *search, pair_query *queries, size_t count) {
    search->queries_by_strategy[SEARCH_EACH_PAIR] += count;
    return parallel_for(search->threads, tasks_for(count, QUERIES_PER_TASK), measure_some,
                        &(single_job){search, queries, count});
}

/* ---- Searches shared by the queries of a source ---- */

typedef struct {
    sweep lanes;
    id_list scratch;
} workspace;

typedef struct {
    const wl_search *search;
    adjacency component;
    pair_query *queries; /* by source, with nodes for ids */
    id_list sources, first_query;
    workspace workspaces[MAX_WORKERS];
} shared_job;

/* Makes the busier end of each query its source, so that few sources cover them all. Leaves their counts. */
static void choose_sources(const walker *walk, pair_query *queries, size_t count, uint32_t *uses,
                           uint32_t *queries_from) {
    for (pair_query *one = queries; one < queries + count; one++) {
        uses[one->from = adjacency_node(walk, one->from)]++;
        uses[one->to = adjacency_node(walk, one->to)]++;
    }
    for (pair_query *one = queries; one < queries + count; one++) {
        const uint32_t from = one->from, to = one->to;
        one->from = uses[to] > uses[from] ? to : from;
        one->to = from ^ to ^ one->from;
        queries_from[one->from]++;
    }
}

static wl_status sort_by_source(shared_job *job, const pair_query *queries, uint32_t *queries_from,
                                size_t count) {
    uint32_t total = 0;
    for (uint32_t node = 0; node < job->component.word_count; node++) {
        if (queries_from[node] == 0) continue;
        TRY(ARRAY_PUSH(job->sources, node));
        TRY(ARRAY_PUSH(job->first_query, total));
        total += queries_from[node];
        queries_from[node] = total - queries_from[node];
    }
    for (size_t i = 0; i < count; i++)
        job->queries[queries_from[queries[i].from]++] = queries[i];
    return ARRAY_PUSH(job->first_query, total);
}

static wl_status group_queries(shared_job *job, const pair_query *queries, size_t count) {
    pair_query *const oriented = allocate(count, sizeof *oriented);
    uint32_t *const counts = allocate_zeroed(job->component.word_count, 2 * sizeof *counts);
    wl_status status = WL_ERROR_MEMORY;
    if (oriented && counts) {
        memcpy(oriented, queries, count * sizeof *queries);
        choose_sources(&job->search->walk, oriented, count, counts + job->component.word_count, counts);
        status = sort_by_source(job, oriented, counts, count);
    }
    free(oriented);
    free(counts);
    return status;
}

static wl_status search_source(void *context, unsigned worker, size_t source) {
    shared_job *const job = context;
    id_list *const scratch = &job->workspaces[worker].scratch;
    const size_t room = (size_t)job->component.node_count + 1;
    TRY(ARRAY_RESERVE(*scratch, 2 * room));
    TRY(search_tell(job->search, worker, source, job->sources.count));
    adjacency_search(&job->component, job->sources.items[source], scratch->items, scratch->items + room);
    for (size_t i = job->first_query.items[source]; i < job->first_query.items[source + 1]; i++)
        job->queries[i].steps += scratch->items[job->queries[i].to];
    return WL_OK;
}

static wl_status sweep_sources(void *context, unsigned worker, size_t task) {
    shared_job *const job = context;
    workspace *const own = &job->workspaces[worker];
    const size_t first = task * LANES, count = smaller(LANES, job->sources.count - first);
    const uint32_t *const first_query = job->first_query.items + first;
    TRY(sweep_prepare(&own->lanes, &job->component));
    TRY(ARRAY_RESERVE(own->scratch, first_query[count] - first_query[0]));
    TRY(search_tell(job->search, worker, first, job->sources.count));

    uint32_t *const waiting = own->scratch.items;
    size_t waiting_count = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        for (uint32_t i = first_query[lane]; i < first_query[lane + 1]; i++) {
            job->queries[i].from = lane;
            waiting[waiting_count++] = i;
        }
    }
    for (sweep_start(&own->lanes, job->sources.items + first, count);; sweep_advance(&own->lanes)) {
        const size_t checked = waiting_count;
        waiting_count = 0;
        for (size_t i = 0; i < checked; i++) {
            pair_query *const one = &job->queries[waiting[i]];
            const bool goes_on = !sweep_has_reached(&own->lanes, one->from, one->to);
            one->steps += goes_on;
            waiting[waiting_count] = waiting[i];
            waiting_count += goes_on;
        }
        if (waiting_count == 0) return WL_OK;
    }
}

static wl_status measure_cheapest_way(shared_job *job, wl_search *search, size_t count, double single_cost) {
    TRY(adjacency_build(&job->component, &search->walk, job->queries[0].from));
    TRY(group_queries(job, job->queries, count));
    const size_t sweeps = tasks_for(job->sources.count, LANES);
    const double source_cost = (double)job->sources.count * adjacency_search_cost(&job->component);
    const double sweep_cost =
        job->component.depth * ((double)sweeps * sweep_level_cost(&job->component) + (double)count);
    if (sweep_cost < source_cost && sweep_cost < single_cost) {
        search->queries_by_strategy[SWEEP_SOURCES] += count;
        return parallel_for(search->threads, sweeps, sweep_sources, job);
    }
    if (source_cost < single_cost) {
        search->queries_by_strategy[SEARCH_EACH_SOURCE] += count;
        return parallel_for(search->threads, job->sources.count, search_source, job);
    }
    for (pair_query *one = job->queries; one < job->queries + count; one++) {
        one->from = job->component.ids[one->from];
        one->to = job->component.ids[one->to];
    }
    return queries_measure_singly(search, job->queries, count);
}

/* Answers a few queries from all over the array, moves them to its end, and returns their average cost. */
static double sample(walker *walk, pair_query *queries, size_t *count) {
    const uint64_t work_before = walk->work;
    const size_t samples = smaller(SAMPLES, *count), stride = *count / samples;
    for (size_t i = samples; i-- > 0;) {
        pair_query chosen = queries[i * stride];
        queries[i * stride] = queries[--*count];
        measure_query(walk, &chosen);
        queries[*count] = chosen;
    }
    return cost_per_membership * (double)(walk->work - work_before + samples) / (double)samples;
}

wl_status queries_measure(wl_search *search, pair_query *queries, size_t count, size_t size) {
    if (count == 0) return WL_OK;
    const double query_cost = sample(&search->walk, queries, &count),
                 single_cost = query_cost * (double)count;
    if (single_cost <= adjacency_cost_per_word * (double)size)
        return queries_measure_singly(search, queries, count);

    shared_job job = {.search = search, .queries = queries};
    const wl_status status = measure_cheapest_way(&job, search, count, single_cost);
    for (size_t worker = 0; worker < MAX_WORKERS; worker++) {
        sweep_free(&job.workspaces[worker].lanes);
        free(job.workspaces[worker].scratch.items);
    }
    adjacency_free(&job.component);
    free(job.sources.items);
    free(job.first_query.items);
    return status;
}
