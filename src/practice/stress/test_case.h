/* A case for testing a solution. It is always within its judge's limits, so its words are short and ASCII. */
#ifndef WL_PRACTICE_TEST_CASE_H
#define WL_PRACTICE_TEST_CASE_H

#include "base/array.h"
#include "wordladder_practice.h"

enum { LONGEST_TEST_WORD = 10 };

typedef struct {
    char text[LONGEST_TEST_WORD + 1];
} short_word;

/* Starts as {0}. */
typedef struct {
    short_word begin, target;
    ARRAY(short_word) words;
    text_list pointers; /* for test_case_view() */
} test_case;

/* Makes room for so many words, so that adding and viewing them cannot fail. */
wl_status test_case_reserve(test_case *self, size_t words);
wl_status test_case_copy(test_case *to, const test_case *from);
void test_case_free(test_case *self);

/* The word's index, or the count of words. */
size_t test_case_find(const test_case *self, const short_word *word);

static inline bool test_case_lists(const test_case *self, const short_word *word) {
    return test_case_find(self, word) < self->words.count;
}

void test_case_remove(test_case *self, size_t first, size_t count);

/* Valid until the case changes or moves. */
wl_case test_case_view(test_case *self);

wl_status test_case_steps(test_case *self, int32_t *steps);

/* Cases that run one after another with the same globals. Starts as {0}. */
typedef ARRAY(test_case) case_series;

static inline test_case *series_last(const case_series *self) {
    return &self->items[self->count - 1];
}

wl_status series_copy(case_series *to, const case_series *from);
void series_remove(case_series *self, size_t first, size_t count);

/* Leaves it ready for use. */
void series_free(case_series *self);

#endif
