#include "search/queries.h"

#include "search/shared.h"

enum { SAMPLES = 8, QUERIES_PER_TASK = 32 };

/* In the units of adjacency_search_cost(). A ladder costs a few times as much as its steps. */
static const double cost_per_membership = 2, ladder_factor = 4;

/* One thread prepares while the others wait, so the cost grows with their number. */
size_t queries_preparation_work(const wl_search *search, size_t words) {
    enum { PER_WORD = 100, MOST_THREADS = 4, MOST_WORDS = 1 << 22 };
    return PER_WORD * smaller(words, MOST_WORDS) * smaller(larger(1, search->threads), MOST_THREADS);
}

static wl_status answer_query(pair_round *round, unsigned worker, walker *walk, const pair_query *one) {
    if (round->places) return round_answer_alone(round, worker, one->pair);
    round_set_distance(round, one,
                       walker_distance(walk, round_seeds(round, one), (id_span){&one->to, &one->to + 1}));
    return WL_OK;
}

typedef struct {
    pair_round *round;
    const pair_query *queries;
    size_t count;
} single_job;

static wl_status answer_some(void *context, unsigned worker, size_t task) {
    const single_job *const job = context;
    wl_search *own;
    TRY(search_for_worker(job->round->search, worker, &own));
    TRY(search_tell(own, worker, task * QUERIES_PER_TASK, job->count));
    for (size_t i = task * QUERIES_PER_TASK; i < smaller(job->count, (task + 1) * QUERIES_PER_TASK); i++)
        TRY(answer_query(job->round, worker, &own->walk, &job->queries[i]));
    return WL_OK;
}

wl_status queries_answer_singly(pair_round *round, const pair_query *queries, size_t count) {
    round->search->queries_by_strategy[SEARCH_EACH_PAIR] += count;
    return parallel_for(round->search->threads, tasks_for(count, QUERIES_PER_TASK), answer_some,
                        &(single_job){round, queries, count});
}

/* Answers a few queries from all over the array, takes them out of it, and gives their average cost. */
static wl_status sample(pair_round *round, pair_query *queries, size_t *count, double *cost) {
    walker *const walk = &round->search->walk;
    const uint64_t work_before = walk->work;
    const size_t samples = smaller(SAMPLES, *count), stride = *count / samples;
    for (size_t i = samples; i-- > 0;) {
        TRY(answer_query(round, 0, walk, &queries[i * stride]));
        queries[i * stride] = queries[--*count];
    }
    *cost = cost_per_membership * (round->places ? ladder_factor : 1) *
            (double)(walk->work - work_before + samples) / (double)samples;
    return WL_OK;
}

wl_status queries_answer(pair_round *round, pair_query *queries, size_t count, size_t size) {
    if (count == 0) return WL_OK;
    double query_cost;
    TRY(sample(round, queries, &count, &query_cost));
    const double single_cost = query_cost * (double)count;
    bool is_answered = false;
    if (single_cost > cost_per_membership * (double)queries_preparation_work(round->search, size))
        TRY(shared_answer(round, queries, count, single_cost, &is_answered));
    return is_answered ? WL_OK : queries_answer_singly(round, queries, count);
}
