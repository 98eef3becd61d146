/* Which words can stand at which rungs of a ladder. A word's mask has a bit for each rung.
 *
 * A word can stand at a rung only if it fits that pattern, and has a neighbour that can stand at the rung
 * before and one that can stand at the rung after. Narrowing applies that until nothing changes, to all rungs
 * at once. With fixed ends it amounts to pruning by the distances from both. */
#ifndef WL_PUZZLE_RUNGS_H
#define WL_PUZZLE_RUNGS_H

#include "graph/graph.h"

typedef uint64_t rung_mask;

static inline rung_mask rung_bit(size_t rung) {
    return (rung_mask)1 << rung;
}

/* The first `count` rungs. */
static inline rung_mask first_rungs(size_t count) {
    return count < WL_MAX_RUNGS ? rung_bit(count) - 1 : UINT64_MAX;
}

/* A rung as it was given. */
typedef struct {
    char key[KEY_CAPACITY]; /* with "_" for any letter */
    size_t length;
    bool is_word;
} rung_pattern;

/* `lexicon` may be NULL, to check the text alone. */
wl_status rung_parse(const wl_lexicon *lexicon, const char *text, rung_pattern *out);
bool rung_fits(const rung_pattern *pattern, const char *key);

/* Starts as {0}. */
typedef struct {
    rung_mask *masks; /* by id */
    id_list words;    /* that can stand somewhere */
} placements;

/* Of a bucket: where one of its words can stand, and where two can. */
typedef struct {
    rung_mask once, twice;
} bucket_rungs;

/* Narrows the placements for a ladder of `count` rungs, and adds the memberships that it visits to `work`.
 * `buckets` is zero before and after. Returns false if no ladder is left. */
bool placements_narrow(placements *self, const wl_graph *graph, size_t count, bucket_rungs *buckets,
                       uint64_t *work);

#endif
