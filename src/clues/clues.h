/* A set of clues: the caller's own, which go before the built-in ones. */
#ifndef WL_CLUES_CLUES_H
#define WL_CLUES_CLUES_H

#include "base/array.h"
#include "base/problem.h"

typedef struct {
    const char *key, *word, *text;
    size_t order; /* of adding; in a table that is being read, the line */
} own_clue;

struct wl_clues {
    ARRAY(own_clue) own;
    bool is_sorted;
    owned_texts texts;
    problem why;
    wl_word_clue found;
    byte_list found_text; /* of a built-in one */
};

/* As wl_clues_add(). */
wl_status clues_add(wl_clues *self, span entry, span clue, size_t order);

/* By key, and then by order. */
void clues_sort(wl_clues *self);

#endif
