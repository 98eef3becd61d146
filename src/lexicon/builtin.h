/* The built-in English list: data/english.txt, compiled in. */
#ifndef WL_LEXICON_BUILTIN_H
#define WL_LEXICON_BUILTIN_H

#include "base/span.h"

typedef struct {
    span text;
    double weight;
    bool common;
} builtin_entry;

/* The lines of the words of these lengths. The others are not even paged in. */
span builtin_lines(size_t min_length, size_t max_length);

/* Removes the first line from `lines`. */
builtin_entry builtin_take(span *lines);

#endif
