#include "graph/graph.h"

#include "base/parallel.h"

enum { WORDS_WORTH_THREADS = 16000, MOST_SHARES = 4 };

/* A task is a length or, where one length has most of the words, a share of its positions. Buckets come out
 * in the same order either way. */
typedef struct {
    const wl_graph *graph;
    size_t shares; /* of each length */
    bucket_list *by_task;
} construction;

static wl_status find_buckets(void *context, unsigned worker, size_t task) {
    (void)worker;
    const construction *const job = context;
    const wl_graph *const graph = job->graph;
    const size_t length = task / job->shares, share = task % job->shares;
    const size_t first = length * share / job->shares, end = length * (share + 1) / job->shares;
    if (graph->moves & WL_MOVE_CHANGE)
        TRY(buckets_for_changes(graph->lexicon, length, first, end, &job->by_task[task]));
    if (graph->moves & WL_MOVE_JAMO)
        TRY(buckets_for_jamo(graph->lexicon, length, first, end, &job->by_task[task]));
    if (share + 1 < job->shares) return WL_OK;
    if (graph->moves & WL_MOVE_ANAGRAM)
        TRY(buckets_for_anagrams(graph->lexicon, length, &job->by_task[task]));
    if (!(graph->moves & (WL_MOVE_RESIZE | WL_MOVE_SWAP))) return WL_OK;
    return buckets_for_edits(graph->lexicon, length, graph->moves, &job->by_task[task]);
}

void bucket_list_free(bucket_list *list) {
    free(list->ends.items);
    free(list->members.items);
    list->ends.items = list->members.items = NULL;
}

static wl_status join_lists(wl_graph *self, bucket_list *lists, size_t count) {
    size_t buckets = 0, members = 0;
    for (size_t i = 0; i < count; i++) {
        buckets += lists[i].ends.count;
        members += lists[i].members.count;
    }
    if (members >= UINT32_MAX) return WL_ERROR_LIMIT;
    self->first_member = allocate(buckets + 1, sizeof *self->first_member);
    self->members = allocate(members + IDS_PER_COPY, sizeof *self->members);
    if (!self->first_member || !self->members) return WL_ERROR_MEMORY;
    self->first_member[0] = 0;
    for (size_t task = 0; task < count; task++) {
        const bucket_list *const list = &lists[task];
        const uint32_t base = self->first_member[self->bucket_count];
        for (size_t i = 0; i < list->ends.count; i++)
            self->first_member[++self->bucket_count] = base + list->ends.items[i];
        if (list->members.count > 0)
            memcpy(self->members + base, list->members.items, list->members.count * sizeof *self->members);
        bucket_list_free(&lists[task]);
    }
    return WL_OK;
}

/* A counting sort of the memberships by word. */
static wl_status list_buckets_by_word(wl_graph *self) {
    const uint32_t memberships = self->first_member[self->bucket_count];
    uint32_t *const first = self->first_bucket = allocate_zeroed((size_t)self->word_count + 2, sizeof *first);
    self->buckets = allocate((size_t)memberships + IDS_PER_COPY, sizeof *self->buckets);
    if (!first || !self->buckets) return WL_ERROR_MEMORY;
    for (uint32_t i = 0; i < memberships; i++)
        first[self->members[i] + 2]++;
    for (uint32_t id = 0; id < self->word_count; id++)
        first[id + 2] += first[id + 1];
    for (uint32_t bucket = 0; bucket < self->bucket_count; bucket++) {
        const id_span members = graph_members(self, bucket);
        for (const uint32_t *id = members.first; id < members.end; id++)
            self->buckets[first[*id + 1]++] = bucket;
    }
    return WL_OK;
}

wl_status graph_take_buckets(wl_graph *self, bucket_list *lists, size_t count) {
    TRY(join_lists(self, lists, count));
    return list_buckets_by_word(self);
}

static wl_status build(wl_graph *self, unsigned threads) {
    size_t most_of_a_length = 0;
    for (size_t length = 1; length <= self->lexicon->longest; length++)
        most_of_a_length = larger(most_of_a_length, wl_lexicon_size(self->lexicon, length));
    if (self->word_count < WORDS_WORTH_THREADS || threads == 0) threads = 1;
    const size_t shares = 2 * most_of_a_length > self->word_count ? smaller(threads, MOST_SHARES) : 1;
    const size_t tasks = (self->lexicon->longest + 1) * shares;
    construction job = {self, shares, allocate_zeroed(tasks, sizeof *job.by_task)};
    if (!job.by_task) return WL_ERROR_MEMORY;
    wl_status status = parallel_for(threads, tasks, find_buckets, &job);
    if (status == WL_OK) status = graph_take_buckets(self, job.by_task, tasks);
    for (size_t task = 0; task < tasks; task++)
        bucket_list_free(&job.by_task[task]);
    free(job.by_task);
    return status;
}

wl_status graph_new_empty(const wl_lexicon *lexicon, unsigned moves, wl_graph **graph) {
    if (!graph) return WL_ERROR_ARGUMENT;
    *graph = NULL;
    if (!lexicon || moves == 0 || moves > ALL_MOVES) return WL_ERROR_ARGUMENT;
    *graph = allocate(1, sizeof **graph);
    if (!*graph) return WL_ERROR_MEMORY;
    /* A swap is an anagram, a step by jamo is a change, and no edge may lie in two buckets. */
    if (moves & WL_MOVE_CHANGE) moves &= ~(unsigned)WL_MOVE_JAMO;
    if (moves & WL_MOVE_ANAGRAM) moves &= ~(unsigned)WL_MOVE_SWAP;
    **graph = (wl_graph){.lexicon = lexicon, .moves = moves, .word_count = lexicon->size};
    return WL_OK;
}

wl_status wl_graph_new(const wl_lexicon *lexicon, unsigned moves, unsigned threads, wl_graph **graph) {
    wl_status status;
    do {
        TRY(graph_new_empty(lexicon, moves, graph));
        status = build(*graph, threads);
        if (status == WL_OK) break;
        wl_graph_free(*graph);
        *graph = NULL;
    } while (fewer_threads_may_help(status, &threads));
    return status;
}

void wl_graph_free(wl_graph *graph) {
    if (!graph) return;
    free(graph->first_bucket);
    free(graph->buckets);
    free(graph->first_member);
    free(graph->members);
    owned_texts_free(&graph->end_keys);
    free(graph);
}

static bool is_end(const wl_graph *self, size_t which, span key) {
    return span_equal(key, span_of(self->end_keys.items[which]));
}

bool graph_has_neighbors_of(const wl_graph *self, span key) {
    return !self->is_partial || is_end(self, 0, key) || is_end(self, 1, key);
}

bool graph_answers_between(const wl_graph *self, span from_key, span to_key, bool target_is_listed) {
    if (!self->is_partial) return true;
    return is_end(self, 0, from_key) && is_end(self, 1, to_key) &&
           (target_is_listed || self->allows_any_target);
}

size_t graph_degree(const wl_graph *self, uint32_t id) {
    size_t degree = 0;
    const id_span buckets = graph_buckets(self, id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++)
        degree += ids_count(graph_members(self, *bucket)) - 1;
    return degree;
}

wl_status graph_neighbors(const wl_graph *self, uint32_t id, id_list *out) {
    const id_span buckets = graph_buckets(self, id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++) {
        const id_span members = graph_members(self, *bucket);
        for (const uint32_t *other = members.first; other < members.end; other++)
            if (*other != id) TRY(ARRAY_PUSH(*out, *other));
    }
    return WL_OK;
}

wl_status graph_range(const wl_graph *self, size_t length, id_range *range) {
    *range = lexicon_range(self->lexicon, length);
    if (self->is_partial) return WL_ERROR_ARGUMENT;
    return length && (self->moves & WL_MOVE_RESIZE) ? WL_ERROR_ARGUMENT : WL_OK;
}

/* The first bucket whose words are not below this id, which is the first of a length or the end. */
static uint32_t first_bucket_from(const wl_graph *self, uint32_t id) {
    uint32_t low = 0, high = self->bucket_count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (*graph_members(self, middle).first < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

id_range graph_buckets_within(const wl_graph *self, id_range words) {
    return (id_range){first_bucket_from(self, words.first), first_bucket_from(self, words.end)};
}
