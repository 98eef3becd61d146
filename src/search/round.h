/* Many pairs that are answered together: what is asked, and where the answers go. */
#ifndef WL_SEARCH_ROUND_H
#define WL_SEARCH_ROUND_H

#include "search/search.h"

enum { PAIRS_PER_TASK = 2048 };

/* Set in a query whose first word is not listed. The rest of `from` says where its seeds are. */
#define FROM_SEEDS (UINT32_C(1) << 31)

/* A pair that needs a search. */
typedef struct {
    uint32_t from, to; /* ids */
    uint32_t pair;     /* its index in the round */
} pair_query;

typedef ARRAY(pair_query) query_list;

typedef struct {
    uint32_t worker, start;
} ladder_place;

typedef struct {
    struct {
        _Alignas(64) query_list queries; /* a cache line each, as every push writes here */
        text_list ladders;               /* end to end; a first word that is not listed is NULL */
    } of_worker[MAX_WORKERS];
    wl_search *search;
    const char *const *ends;
    size_t count;
    int32_t *steps;
    ladder_place *places; /* of each pair's ladder; NULL if only the steps are wanted */
    id_list *seeds;       /* of each task's unlisted first words: for each, a count and the ids */
} pair_round;

/* The listed words where a query's ladders start. */
static inline id_span round_seeds(const pair_round *self, const pair_query *one) {
    if (!(one->from & FROM_SEEDS)) return (id_span){&one->from, &one->from + 1};
    const uint32_t *const count = self->seeds[one->pair / PAIRS_PER_TASK].items + (one->from ^ FROM_SEEDS);
    return (id_span){count + 1, count + 1 + *count};
}

static inline void round_prefetch_seeds(const pair_round *self, const pair_query *one) {
    if (one->from & FROM_SEEDS)
        __builtin_prefetch(self->seeds[one->pair / PAIRS_PER_TASK].items + (one->from ^ FROM_SEEDS));
}

/* Takes the distance from the nearest seed. */
static inline void round_set_distance(const pair_round *self, const pair_query *one, uint32_t distance) {
    self->steps[one->pair] =
        distance == NO_DISTANCE ? WL_NO_LADDER : (int32_t)(distance + (one->from >= FROM_SEEDS));
}

/* Gives room for the words of a pair whose steps are set. WL_ERROR_LIMIT if the round must be made smaller.
 */
wl_status round_place_ladder(pair_round *self, unsigned worker, size_t pair, const char ***words);

/* Answers a pair by a search of its own. */
wl_status round_answer_alone(pair_round *self, unsigned worker, size_t pair);

/* Describes the answer to a pair. It lasts until the search is next used. */
wl_status round_ladder(const pair_round *self, size_t pair, wl_ladder *out);

/* Frees what an attempt at the round has made. */
void round_clear(pair_round *self);

#endif
