/* A generator's state: what was asked for, and what has been used. */
#ifndef WL_PUZZLE_GENERATOR_H
#define WL_PUZZLE_GENERATOR_H

#include "puzzle/pair_set.h"
#include "puzzle/partners.h"
#include "search/search.h"
#include "text/number.h"

/* The drawing of puzzles of one range of steps. */
typedef struct {
    step_range steps;
    bool takes_inflected; /* as ends, since the base forms have run out */
    id_list pool;         /* the words that may still start a puzzle */
    bool *is_retired;     /* by id: it has no new partner */
    size_t next;          /* in this pass */
    uint32_t limit;
} draw;

typedef struct {
    bool is_set;
    uint32_t id; /* NO_WORD if it is not listed */
} fixed_end;

struct wl_generator {
    wl_search *search;
    const wl_lexicon *lexicon;
    id_range ends;    /* the words of the puzzles' length */
    bool *is_allowed; /* by id; NULL if any may be an end */
    fixed_end source, target;
    int32_t detour;
    step_range steps;         /* of the next puzzle */
    ARRAY(number_range) pars; /* if there are any, `steps` takes each in turn */
    size_t turn;

    random_source random;
    partner_search finder;
    pair_set taken;
    uint32_t *uses; /* by id */
    ARRAY(draw) draws;
    wl_puzzle puzzle;
};

/* As the public setters. With no pars, any will do. */
wl_status generator_set_length(wl_generator *self, size_t length);
wl_status generator_set_unique(wl_generator *self);
wl_status generator_set_pars(wl_generator *self, const number_range *pars, size_t count);

/* After a puzzle was made, or a pair vetted. */
void generator_end_turn(wl_generator *self);

/* Whether a word may stand at an end, which is fixed or not. It may still be uncommon. */
bool generator_allows_end(const wl_generator *self, fixed_end end, uint32_t id);

bool generator_has_detour(const wl_generator *self, uint32_t a, uint32_t b, uint32_t steps);

/* Fills in `self->puzzle`. */
wl_status generator_solve(wl_generator *self, const char *from, const char *to);

/* Counts both words as used, and rules the pair out. Either may be NO_WORD. */
wl_status generator_take_pair(wl_generator *self, uint32_t a, uint32_t b);

#endif
