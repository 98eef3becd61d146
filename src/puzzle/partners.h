/* Finding the words that make a fair puzzle with a given one: they are so many steps away in the whole list,
 * and some ladder of that length is all common words. */
#ifndef WL_PUZZLE_PARTNERS_H
#define WL_PUZZLE_PARTNERS_H

#include "lexicon/standing.h"
#include "search/walker.h"

typedef struct {
    uint32_t least, most;
} step_range;

typedef struct {
    uint32_t id, steps;
    uint32_t inflected, grim; /* such words on the best all-common shortest ladder */
} partner;

typedef struct {
    const uint8_t *standings;
    step_range steps;
    bool unique;             /* that ladder must be the only shortest one */
    ARRAY(partner) partners; /* nearest first */
    id_list too_central;     /* words found to have no word at all that many steps away */
    size_t visited;          /* by the last search */
    id_list open_buckets;
} partner_search;

/* `source` is a common word. Partners of every length are found. */
wl_status partners_find(partner_search *self, walker *walk, uint32_t source);

void partners_free(partner_search *self);

#endif
