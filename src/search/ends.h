/* The ends of a ladder. One that is not listed is never inserted into the graph. The search starts from its
 * listed neighbours instead, and adds a step. */
#ifndef WL_SEARCH_ENDS_H
#define WL_SEARCH_ENDS_H

#include "graph/edits.h"
#include "search/walker.h"

typedef struct {
    uint32_t id;   /* or NO_WORD */
    id_list seeds; /* where a search starts: the word itself, or its neighbours */
    word word;
} ladder_end;

typedef enum {
    ENDS_SAME,
    ENDS_ADJACENT, /* and neither is listed */
    ENDS_APART,    /* the seeds are ready for a search */
    ENDS_DIFFERENT_LENGTHS,
    ENDS_UNKNOWN_TARGET,
} ends_relation;

typedef struct {
    ends_relation relation;
    pattern_finder patterns;
    ladder_end from, to;
} ladder_ends;

static inline bool end_is_listed(const ladder_end *end) {
    return end->id != NO_WORD;
}

/* The steps that unlisted ends add to the distance between the seeds. */
static inline uint32_t ends_extra_steps(const ladder_ends *self) {
    return (uint32_t)(!end_is_listed(&self->from) + !end_is_listed(&self->to));
}

/* The list's spelling, if it has one. */
const char *end_text(const ladder_end *end, const wl_lexicon *lexicon);

/* Reads one word into `self->from` and finds its seeds. */
wl_status ends_resolve_one(ladder_ends *self, const wl_graph *graph, const char *text);

wl_status ends_resolve(ladder_ends *self, const wl_graph *graph, const char *from, const char *to,
                       bool any_target);

/* The fewest steps between resolved ends, or WL_NO_LADDER. `find_all` leaves the marks of walker_meet(). */
int32_t ends_steps(const ladder_ends *self, walker *walk, bool find_all);

/* Whether a resolved end has no listed neighbour. */
bool end_is_isolated(const ladder_end *end, const wl_graph *graph);

/* Why resolved ends have no ladder, given that they have none. */
wl_reason ends_reason(const ladder_ends *self, const wl_graph *graph);

/* Leaves the buffers of the two words as they are, since they are large and always written first. */
void ends_init(ladder_ends *self);
void ends_free(ladder_ends *self);

#endif
