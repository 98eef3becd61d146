#include "search/shared.h"

#include "search/descent.h"

/* A seed that a sweep must reach. */
typedef struct {
    uint32_t node, lane;
} awaited_seed;

typedef struct {
    _Alignas(64) sweep lanes;
    ARRAY(awaited_seed) awaited;
    id_list distances; /* of a task's seeds, in order */
    id_list scratch;
    descent down;
} workspace;

typedef struct {
    workspace workspaces[MAX_WORKERS];
    pair_round *round;
    const walker *walk; /* which knows each word's node */
    adjacency component;
    component_words *words; /* if ladders are wanted */
    pair_query *queries;    /* by target */
    id_list sources, first_query;
    size_t seed_count;
} shared_job;

/* Makes the busier end of each query its target, so that few searches cover them all: cat-dog, cat-cot and
 * cat-dot then need one, from "cat". A ladder's tie-break depends on its direction, so those stay as they
 * are. */
static void turn_queries(const shared_job *job, pair_query *queries, size_t count, uint32_t *uses) {
    for (const pair_query *one = queries; one < queries + count; one++) {
        if (one->from < FROM_SEEDS) uses[adjacency_node(job->walk, one->from)]++;
        uses[adjacency_node(job->walk, one->to)]++;
    }
    for (pair_query *one = queries; one < queries + count; one++) {
        const uint32_t from = one->from, to = one->to;
        if (from >= FROM_SEEDS) continue;
        const bool turns = uses[adjacency_node(job->walk, from)] > uses[adjacency_node(job->walk, to)];
        one->from = turns ? to : from;
        one->to = turns ? from : to;
    }
}

/* A counting sort. For each node, `next` holds the number of its queries, and then where the next one goes.
 */
static wl_status sort_by_target(shared_job *job, const pair_query *queries, size_t count, uint32_t *next) {
    for (const pair_query *one = queries; one < queries + count; one++) {
        next[adjacency_node(job->walk, one->to)]++;
        job->seed_count += ids_count(round_seeds(job->round, one));
    }
    uint32_t total = 0;
    for (uint32_t node = 0; node < job->component.word_count; node++) {
        if (next[node] == 0) continue;
        TRY(ARRAY_PUSH(job->sources, node));
        TRY(ARRAY_PUSH(job->first_query, total));
        const uint32_t own_queries = next[node];
        next[node] = total;
        total += own_queries;
    }
    for (const pair_query *one = queries; one < queries + count; one++)
        job->queries[next[adjacency_node(job->walk, one->to)]++] = *one;
    return ARRAY_PUSH(job->first_query, total);
}

static wl_status group_queries(shared_job *job, pair_query *queries, size_t count) {
    job->queries = allocate(count, sizeof *job->queries);
    uint32_t *const counts = allocate_zeroed(job->component.word_count, 2 * sizeof *counts);
    wl_status status = WL_ERROR_MEMORY;
    if (job->queries && counts) {
        if (!job->round->places) turn_queries(job, queries, count, counts + job->component.word_count);
        status = sort_by_target(job, queries, count, counts);
    }
    free(counts);
    return status;
}

/* Takes the distances of the query's seeds, and moves `*distances` past them. */
static inline wl_status finish_query(shared_job *job, unsigned worker, const pair_query *one,
                                     const uint32_t **distances) {
    const id_span seeds = round_seeds(job->round, one);
    const uint32_t *const own = *distances;
    uint32_t least = NO_DISTANCE;
    for (size_t i = 0; i < ids_count(seeds); i++)
        least = (uint32_t)smaller(least, own[i]);
    *distances += ids_count(seeds);
    round_set_distance(job->round, one, least);
    if (!job->words) return WL_OK;

    descent *const down = &job->workspaces[worker].down;
    const char **words;
    TRY(round_place_ladder(job->round, worker, one->pair, &words));
    if (one->from >= FROM_SEEDS) *words++ = NULL;
    for (size_t i = 0; i < ids_count(seeds); i++)
        if (own[i] == least) TRY(descent_add_start(down, adjacency_node(job->walk, seeds.first[i])));
    return descent_write_ladder(down, least, words);
}

static wl_status finish_source(shared_job *job, unsigned worker, size_t source, distance_view view,
                               const uint32_t **distances) {
    if (job->words)
        TRY(descent_begin(&job->workspaces[worker].down, &job->component, job->words,
                          job->sources.items[source], view));
    for (size_t i = job->first_query.items[source]; i < job->first_query.items[source + 1]; i++)
        TRY(finish_query(job, worker, &job->queries[i], distances));
    return WL_OK;
}

static wl_status search_source(void *context, unsigned worker, size_t source) {
    shared_job *const job = context;
    workspace *const own = &job->workspaces[worker];
    const size_t room = (size_t)job->component.node_count + 1;
    TRY(ARRAY_RESERVE(own->scratch, 2 * room));
    TRY(search_tell(job->round->search, worker, source, job->sources.count));
    uint32_t *const by_node = own->scratch.items;
    adjacency_search(&job->component, job->sources.items[source], by_node, by_node + room);
    own->distances.count = 0;
    for (size_t i = job->first_query.items[source]; i < job->first_query.items[source + 1]; i++) {
        const id_span seeds = round_seeds(job->round, &job->queries[i]);
        for (const uint32_t *id = seeds.first; id < seeds.end; id++)
            TRY(ARRAY_PUSH(own->distances, by_node[adjacency_node(job->walk, *id)]));
    }
    const uint32_t *distances = own->distances.items;
    return finish_source(job, worker, source, (distance_view){.by_node = by_node}, &distances);
}

static wl_status await_seeds(const shared_job *job, workspace *own, size_t first_source, size_t count) {
    enum { LOOK_AHEAD = 16 };
    const uint32_t *const first_query = job->first_query.items + first_source;
    own->awaited.count = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        for (size_t i = first_query[lane]; i < first_query[lane + 1]; i++) {
            round_prefetch_seeds(job->round, &job->queries[smaller(i + LOOK_AHEAD, first_query[count] - 1)]);
            const id_span seeds = round_seeds(job->round, &job->queries[i]);
            for (const uint32_t *id = seeds.first; id < seeds.end; id++)
                TRY(ARRAY_PUSH(own->awaited, (awaited_seed){adjacency_node(job->walk, *id), lane}));
        }
    }
    TRY(ARRAY_RESERVE(own->scratch, own->awaited.count));
    return ARRAY_RESERVE(own->distances, own->awaited.count);
}

/* Every seed that still waits is given the current level, so it keeps the one at which it was reached. That
 * needs no branch, which could not be predicted. */
static void sweep_until_reached(workspace *own) {
    const awaited_seed *const seeds = own->awaited.items;
    uint32_t *const distances = own->distances.items, *const waiting = own->scratch.items;
    for (uint32_t i = 0; i < own->awaited.count; i++)
        waiting[i] = i;
    for (size_t count = own->awaited.count;; sweep_advance(&own->lanes)) {
        const size_t checked = count;
        const uint32_t level = own->lanes.level;
        count = 0;
        for (size_t i = 0; i < checked; i++) {
            const uint32_t seed = waiting[i];
            const bool goes_on = !sweep_has_reached(&own->lanes, seeds[seed].lane, seeds[seed].node);
            distances[seed] = level;
            waiting[count] = seed;
            count += goes_on;
        }
        if (count == 0) return;
    }
}

static wl_status sweep_sources(void *context, unsigned worker, size_t task) {
    shared_job *const job = context;
    workspace *const own = &job->workspaces[worker];
    const size_t first = task * LANES, count = smaller(LANES, job->sources.count - first);
    TRY(sweep_prepare(&own->lanes, &job->component, job->words != NULL));
    TRY(await_seeds(job, own, first, count));
    TRY(search_tell(job->round->search, worker, first, job->sources.count));
    sweep_start(&own->lanes, job->sources.items + first, count);
    sweep_until_reached(own);
    const uint32_t *distances = own->distances.items;
    for (uint32_t lane = 0; lane < count; lane++)
        TRY(finish_source(job, worker, first + lane, (distance_view){.lanes = &own->lanes, .lane = lane},
                          &distances));
    return WL_OK;
}

static wl_status answer_cheapest_way(shared_job *job, pair_query *queries, size_t count, double single_cost,
                                     bool *is_answered) {
    wl_search *const search = job->round->search;
    TRY(adjacency_build(&job->component, &search->walk, queries[0].to));
    TRY(group_queries(job, queries, count));
    const size_t sweeps = tasks_for(job->sources.count, LANES);
    const double source_cost = (double)job->sources.count * adjacency_search_cost(&job->component);
    const double sweep_cost =
        job->component.depth * ((double)sweeps * sweep_level_cost(&job->component) + (double)job->seed_count);
    *is_answered = sweep_cost < single_cost || source_cost < single_cost;
    if (!*is_answered) return WL_OK;
    if (job->round->places) {
        job->words = descent_words(&job->component, search->graph->lexicon);
        if (!job->words) return WL_ERROR_MEMORY;
    }
    search->queries_by_strategy[sweep_cost < source_cost ? SWEEP_SOURCES : SEARCH_EACH_SOURCE] += count;
    return sweep_cost < source_cost ? parallel_for(search->threads, sweeps, sweep_sources, job)
                                    : parallel_for(search->threads, job->sources.count, search_source, job);
}

wl_status shared_answer(pair_round *round, pair_query *queries, size_t count, double single_cost,
                        bool *is_answered) {
    shared_job job = {.round = round, .walk = &round->search->walk};
    const wl_status status = answer_cheapest_way(&job, queries, count, single_cost, is_answered);
    for (workspace *own = job.workspaces; own < job.workspaces + MAX_WORKERS; own++) {
        sweep_free(&own->lanes);
        descent_free(&own->down);
        free(own->awaited.items);
        free(own->distances.items);
        free(own->scratch.items);
    }
    adjacency_free(&job.component);
    void *const blocks[] = {job.words, job.queries, job.sources.items, job.first_query.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    return status;
}
