/* A generator's state: what was asked for, and what has been used. */
#ifndef WL_PUZZLE_GENERATOR_H
#define WL_PUZZLE_GENERATOR_H

#include "clues/clues.h"
#include "puzzle/pair_set.h"
#include "puzzle/partners.h"
#include "puzzle/runs.h"
#include "puzzle/subset.h"
#include "text/number.h"

#define ANY_PAR ((step_range){1, INT32_MAX})

/* The drawing of puzzles of one range of steps. */
typedef struct {
    step_range steps;
    standing worst;   /* that an end may have, since better puzzles have run out */
    id_list pool;     /* the words that may still start a puzzle */
    bool *is_retired; /* by id: it has no new partner */
    bool *is_barren;  /* by id: it has none at all, however bad an end may be; in the same block */
    uint64_t wasted;  /* words visited by searches that found no partner */
    bool has_swept;
    id_list unsearched; /* the barren words that this pass has drawn since the sweeps */
    size_t next;        /* in this pass */
    uint32_t limit;
} draw;

typedef struct {
    bool is_set;
    uint32_t id; /* NO_WORD if it is not listed */
} fixed_end;

typedef struct {
    uint32_t from, to;
} id_pair;

struct wl_generator {
    wl_search *whole;
    subset common;      /* made when it is first needed */
    subset inoffensive; /* with related ends, for `fewest` */
    wl_search *search;  /* that par goes by: `whole`, or with related ends that of `common` */
    const wl_lexicon *lexicon;
    uint8_t *standings; /* by id */
    id_range ends;      /* the words of the puzzles' length */
    bool *is_allowed;   /* by id; NULL if any may be an end */
    fixed_end source, target;
    int32_t detour;
    step_range steps;         /* of the next puzzle */
    ARRAY(number_range) pars; /* if there are any, `steps` takes each in turn */
    size_t turn;
    bool has_started;

    random_source random;
    partner_search finder;
    pair_set taken;
    uint32_t *uses; /* by id */
    ARRAY(draw) draws;
    recent_runs runs;
    ARRAY(id_pair) related; /* the pairs whose words are listed, shuffled */

    wl_clues *clues; /* with the list's spelling; NULL if none are wanted */
    wl_puzzle puzzle;
    ARRAY(wl_word_clue) puzzle_clues;
    owned_texts clue_texts;
};

static inline bool generator_can_be_set(const wl_generator *self) {
    return self && !self->has_started;
}

static inline bool generator_has_related_ends(const wl_generator *self) {
    return self->search != self->whole;
}

/* As the public setters. With no pars, any will do. */
wl_status generator_set_length(wl_generator *self, size_t length);
wl_status generator_set_unique(wl_generator *self);
wl_status generator_set_pars(wl_generator *self, const number_range *pars, size_t count);

/* Gives NO_WORD for a word that is not listed. `self` may be NULL, which is an error. */
wl_status generator_find_id(const wl_generator *self, const char *text, uint32_t *id);

/* After a puzzle was made, or a pair vetted. */
void generator_end_turn(wl_generator *self);

/* Whether a word may stand at an end, which is fixed or not. It may still be uncommon. */
bool generator_allows_end(const wl_generator *self, fixed_end end, uint32_t id);

bool generator_has_detour(const wl_generator *self, uint32_t a, uint32_t b, uint32_t steps);

/* Fills in `self->puzzle`. */
wl_status generator_solve(wl_generator *self, const char *from, const char *to);

/* What is wrong with a pair: before it is solved, and then with `self->puzzle`. */
wl_flaw generator_flaw_of_ends(const wl_generator *self, id_pair ends);
wl_status generator_flaw_of_ladder(const wl_generator *self, id_pair ends, step_range par, wl_flaw *flaw);

/* As wl_generator_next(), with related ends. */
wl_status generator_next_related(wl_generator *self, const wl_puzzle **puzzle);

/* Fills in the clues of `self->puzzle`, if any are wanted. */
wl_status generator_add_clues(wl_generator *self);

/* Counts both words as used, and rules the pair out. Either may be NO_WORD. */
wl_status generator_take_pair(wl_generator *self, uint32_t a, uint32_t b);

#endif
