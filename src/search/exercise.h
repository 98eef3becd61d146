/* The list of an exercise, ready to be searched. Starts as {0}. */
#ifndef WL_SEARCH_EXERCISE_H
#define WL_SEARCH_EXERCISE_H

#include "wordladder.h"

typedef struct {
    wl_lexicon *lexicon;
    wl_graph *graph;
    wl_search *search;
} exercise;

/* Keeps the words of `length`, or all for 0. Free it even after a failure; that resets it. */
wl_status exercise_prepare(exercise *self, const char *const *words, size_t count, size_t length);
void exercise_free(exercise *self);

#endif
