/* A case for testing a solution. It is always within its judge's limits, so its words are short and ASCII. */
#ifndef CLI_STRESS_TRIAL_H
#define CLI_STRESS_TRIAL_H

#include "base/hash.h"
#include "judge/judges.h"
#include "report.h"

typedef struct {
    char text[11];
} short_word;

typedef struct {
    short_word begin, target;
    ARRAY(short_word) words;
} trial;

void trial_copy(trial *to, const trial *from);

/* The word's index, or the count of words. */
size_t trial_find(const trial *self, const short_word *word);

static inline bool trial_lists(const trial *self, const short_word *word) {
    return trial_find(self, word) < self->words.count;
}

void trial_remove(trial *self, size_t first, size_t count);

/* Valid while the trial and `pointers` stay as they are. */
exercise trial_exercise(const trial *self, text_list *pointers);

int32_t trial_steps(const trial *self);

/* Builds case `index` of `total`. Early ones are small, and the last reach the judge's limits. */
void trial_construct(trial *out, const judge *which, random_source *random, size_t index, size_t total);

#endif
