/* Finding the name that a mistyped one was meant to be. */
#ifndef CLI_OPTIONS_SPELLING_H
#define CLI_OPTIONS_SPELLING_H

#include "base/span.h"

typedef struct {
    span typed;
    const char *best; /* NULL while nothing is near enough */
    size_t distance;
} suggestion;

suggestion suggestion_for(span typed);
void suggestion_consider(suggestion *self, const char *name);

#endif
