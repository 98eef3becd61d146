/* The built-in lists: data/english.txt and data/korean.txt, compiled in. */
#ifndef WL_LEXICON_BUILTIN_H
#define WL_LEXICON_BUILTIN_H

#include "lexicon/word_set.h"

typedef enum { TABLE_ENGLISH, TABLE_KOREAN, TABLE_COUNT } word_table;

typedef struct {
    span text;
    double weight;
    unsigned lists; /* WL_BUILTIN_STANDARD and _GAME */
    unsigned marks;
    bool is_for_children, is_grim;
} builtin_entry;

/* The lines of the words of these lengths. The others are not even paged in. */
span builtin_lines(word_table table, size_t min_length, size_t max_length);

/* Removes the first line from `lines`. */
builtin_entry builtin_take(span *lines);

/* All the lines. The WebAssembly module replaces this, so that a page can fetch only the lengths it needs. */
span builtin_table(word_table table);

#endif
