/* The random operations that cases are built from. */
#ifndef WL_PRACTICE_MAKER_H
#define WL_PRACTICE_MAKER_H

#include "base/hash.h"
#include "practice/stress/test_case.h"

enum { MAKER_ATTEMPTS = 60 }; /* at one word, before giving up */

typedef struct {
    const wl_judge_info *judge;
    random_source *random;
    test_case *out;      /* has room for `size` words */
    wl_status status;    /* of the first search that failed */
    size_t length, size; /* of the words, and of the list */
    char letters[27];
    size_t letter_count;
    uint32_t positions[LONGEST_TEST_WORD]; /* shuffled; steps use the first `position_count` */
    size_t position_count;
} case_maker;

size_t maker_between(case_maker *self, size_t least, size_t most);
bool maker_one_in(case_maker *self, size_t chances);

/* Limit the letters and positions that the functions below use. */
void maker_choose_letters(case_maker *self, size_t count);
void maker_choose_positions(case_maker *self, size_t count);

/* Allows every letter and position, and draws the first word. */
void maker_start(case_maker *self);

char maker_any_letter(case_maker *self);
short_word maker_any_word(case_maker *self);
short_word maker_changed(case_maker *self, short_word word);

/* The first word, or a listed one. */
short_word maker_any_member(case_maker *self);

size_t letter_differences(const short_word *a, const short_word *b);

/* How many of the first word and the listed ones are at most a step from `word`. */
size_t maker_neighbors_of(const test_case *made, const short_word *word);

/* Lists a word, unless it is there, is the first word, or the list is full. */
bool maker_add(case_maker *self, short_word word);

/* Adds a ladder from the first word, and makes its end the target. Without shortcuts, each word neighbours
 * only the one before it. */
void maker_plant_ladder(case_maker *self, size_t steps, bool shortcuts);

/* Adds neighbours of the words that are there, up to `size`. That makes branches, detours, cycles and
 * shortcuts. */
void maker_grow(case_maker *self, size_t size);

/* Takes the farthest of a few members for the target. */
void maker_aim_far(case_maker *self);

#endif
