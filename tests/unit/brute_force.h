/* Small random worlds, and the right answers in them. The answers come from comparing every pair of words and
 * trying every ladder, and share no code with the library. */
#ifndef TESTS_BRUTE_FORCE_H
#define TESTS_BRUTE_FORCE_H

#include "support.h"

enum { WORLD_WORDS = 26, FAR = 1000000 };

typedef struct {
    char letters[8]; /* indexes the world's script, from 'a' */
    char text[48];
    int weight; /* 0 for none */
    bool common, listed;
} world_word;

typedef struct {
    unsigned moves;
    int script, count; /* the words are distinct and in alphabetical order; a few are not listed */
    world_word words[WORLD_WORDS];
    bool adjacent[WORLD_WORDS][WORLD_WORDS];
    int distance[WORLD_WORDS][WORLD_WORDS]; /* through listed words, whatever the ends are; or FAR */
} world;

void world_make(world *self, uint64_t seed);
fixture world_fixture(const world *self);

/* Calls `check` on worlds 0 to count - 1. */
void for_each_world(int count, void (*check)(const world *model, const fixture *engine));

/* One of the four letters of the world's script, from 'a'. */
const char *world_letter(const world *self, char letter);

int world_differing_parts(const world *self, char first, char second);

int world_index(const world *self, const char *text);

/* The fewest steps, or WL_NO_LADDER. */
int world_steps(const world *self, int from, int to, bool any_target);

typedef struct {
    int count;
    byte_list all;  /* a line each, in alphabetical order */
    byte_list best; /* by the tie-break */
    long best_cost;
    int best_uncommon;
    bool takes_step[WORLD_WORDS][WORLD_WORDS];
} world_ladders;

/* The shortest ladders or, with a WL_COST_ flag, the cheapest. There is one. */
world_ladders world_list(const world *self, int from, int to, unsigned cost_flag);
void world_ladders_free(world_ladders *self);

#endif
