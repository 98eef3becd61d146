#include "search/legs.h"

#include "search/sweep.h"

enum { SAMPLES = 8, LEGS_PER_TASK = 64 };

/* In the units of island_search_cost(). */
static const double cost_per_membership = 4, island_cost_per_word = 200;

/* ---- A search for each leg ---- */

static void measure_leg(walker *walk, leg *one) {
    const uint32_t distance =
        walker_meet(walk, (id_span){&one->from, &one->from + 1}, (id_span){&one->to, &one->to + 1}, false);
    one->steps = distance == NO_DISTANCE ? NO_DISTANCE : one->steps + distance;
}

typedef struct {
    wl_search *search;
    leg *legs;
    size_t count;
} single_job;

static wl_status measure_some(void *context, unsigned worker, size_t task) {
    const single_job *const job = context;
    wl_search *own;
    TRY(search_for_worker(job->search, worker, &own));
    if (worker == 0) progress_tell(own->progress, task * LEGS_PER_TASK, job->count);
    for (size_t i = task * LEGS_PER_TASK; i < smaller(job->count, (task + 1) * LEGS_PER_TASK); i++)
        measure_leg(&own->walk, &job->legs[i]);
    return WL_OK;
}

wl_status legs_measure_singly(wl_search *search, leg *legs, size_t count) {
    return parallel_for(search->threads, tasks_for(count, LEGS_PER_TASK), measure_some,
                        &(single_job){search, legs, count});
}

/* ---- Searches shared by the legs of a source ---- */

typedef struct {
    sweep lanes;
    id_list scratch;
} workspace;

typedef struct {
    const wl_search *search;
    island land;
    leg *legs; /* by source, with nodes for ids */
    id_list sources, first_leg;
    workspace workspaces[MAX_WORKERS];
} shared_job;

/* Makes the busier end of each leg its source, so that few sources cover them all. Leaves their counts. */
static void choose_sources(const walker *walk, leg *legs, size_t count, uint32_t *uses, uint32_t *legs_from) {
    for (leg *one = legs; one < legs + count; one++) {
        uses[one->from = island_node(walk, one->from)]++;
        uses[one->to = island_node(walk, one->to)]++;
    }
    for (leg *one = legs; one < legs + count; one++) {
        const uint32_t from = one->from, to = one->to;
        one->from = uses[to] > uses[from] ? to : from;
        one->to = from ^ to ^ one->from;
        legs_from[one->from]++;
    }
}

static wl_status sort_by_source(shared_job *job, const leg *legs, uint32_t *legs_from, size_t count) {
    uint32_t total = 0;
    for (uint32_t node = 0; node < job->land.word_count; node++) {
        if (legs_from[node] == 0) continue;
        TRY(ARRAY_PUSH(job->sources, node));
        TRY(ARRAY_PUSH(job->first_leg, total));
        total += legs_from[node];
        legs_from[node] = total - legs_from[node];
    }
    for (size_t i = 0; i < count; i++)
        job->legs[legs_from[legs[i].from]++] = legs[i];
    return ARRAY_PUSH(job->first_leg, total);
}

static wl_status group_legs(shared_job *job, const leg *legs, size_t count) {
    leg *const oriented = allocate(count, sizeof *oriented);
    uint32_t *const tallies = allocate_zeroed(job->land.word_count, 2 * sizeof *tallies);
    wl_status status = WL_ERROR_MEMORY;
    if (oriented && tallies) {
        memcpy(oriented, legs, count * sizeof *legs);
        choose_sources(&job->search->walk, oriented, count, tallies + job->land.word_count, tallies);
        status = sort_by_source(job, oriented, tallies, count);
    }
    free(oriented);
    free(tallies);
    return status;
}

static wl_status search_source(void *context, unsigned worker, size_t source) {
    shared_job *const job = context;
    id_list *const scratch = &job->workspaces[worker].scratch;
    const size_t room = (size_t)job->land.node_count + 1;
    TRY(ARRAY_RESERVE(*scratch, 2 * room));
    if (worker == 0) progress_tell(job->search->progress, source, job->sources.count);
    island_search(&job->land, job->sources.items[source], scratch->items, scratch->items + room);
    for (size_t i = job->first_leg.items[source]; i < job->first_leg.items[source + 1]; i++)
        job->legs[i].steps += scratch->items[job->legs[i].to];
    return WL_OK;
}

static wl_status sweep_sources(void *context, unsigned worker, size_t task) {
    shared_job *const job = context;
    workspace *const own = &job->workspaces[worker];
    const size_t first = task * LANES, count = smaller(LANES, job->sources.count - first);
    const uint32_t *const first_leg = job->first_leg.items + first;
    TRY(sweep_prepare(&own->lanes, &job->land));
    TRY(ARRAY_RESERVE(own->scratch, first_leg[count] - first_leg[0]));
    if (worker == 0) progress_tell(job->search->progress, first, job->sources.count);

    uint32_t *const waiting = own->scratch.items;
    size_t waiting_count = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        for (uint32_t i = first_leg[lane]; i < first_leg[lane + 1]; i++) {
            job->legs[i].from = lane;
            waiting[waiting_count++] = i;
        }
    }
    for (sweep_start(&own->lanes, job->sources.items + first, count);; sweep_advance(&own->lanes)) {
        const size_t checked = waiting_count;
        waiting_count = 0;
        for (size_t i = 0; i < checked; i++) {
            leg *const one = &job->legs[waiting[i]];
            const bool goes_on = !sweep_has_reached(&own->lanes, one->from, one->to);
            one->steps += goes_on;
            waiting[waiting_count] = waiting[i];
            waiting_count += goes_on;
        }
        if (waiting_count == 0) return WL_OK;
    }
}

static wl_status measure_cheapest_way(shared_job *job, wl_search *search, size_t count, double single_cost) {
    TRY(island_build(&job->land, &search->walk, job->legs[0].from));
    TRY(group_legs(job, job->legs, count));
    const size_t sweeps = tasks_for(job->sources.count, LANES);
    const double source_cost = (double)job->sources.count * island_search_cost(&job->land);
    const double sweep_cost =
        job->land.depth * ((double)sweeps * sweep_level_cost(&job->land) + (double)count);
    if (sweep_cost < source_cost && sweep_cost < single_cost)
        return parallel_for(search->threads, sweeps, sweep_sources, job);
    if (source_cost < single_cost)
        return parallel_for(search->threads, job->sources.count, search_source, job);
    for (leg *one = job->legs; one < job->legs + count; one++) {
        one->from = job->land.ids[one->from];
        one->to = job->land.ids[one->to];
    }
    return legs_measure_singly(search, job->legs, count);
}

/* Answers a few legs from all over the array, moves them to its end, and returns their average cost. */
static double sample(walker *walk, leg *legs, size_t *count) {
    const uint64_t work_before = walk->work;
    const size_t samples = smaller(SAMPLES, *count), stride = *count / samples;
    for (size_t i = samples; i-- > 0;) {
        leg chosen = legs[i * stride];
        legs[i * stride] = legs[--*count];
        measure_leg(walk, &chosen);
        legs[*count] = chosen;
    }
    return cost_per_membership * (double)(walk->work - work_before + samples) / (double)samples;
}

wl_status legs_measure(wl_search *search, leg *legs, size_t count, size_t size) {
    if (count == 0) return WL_OK;
    const double leg_cost = sample(&search->walk, legs, &count), single_cost = leg_cost * (double)count;
    if (single_cost <= island_cost_per_word * (double)size) return legs_measure_singly(search, legs, count);

    shared_job job = {.search = search, .legs = legs};
    const wl_status status = measure_cheapest_way(&job, search, count, single_cost);
    for (size_t worker = 0; worker < MAX_WORKERS; worker++) {
        sweep_free(&job.workspaces[worker].lanes);
        free(job.workspaces[worker].scratch.items);
    }
    island_free(&job.land);
    free(job.sources.items);
    free(job.first_leg.items);
    return status;
}
