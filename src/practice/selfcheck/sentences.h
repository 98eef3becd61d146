/* What a wrapped solution says, by the names that the checkers' placeholders give it. */
#ifndef WL_PRACTICE_SENTENCES_H
#define WL_PRACTICE_SENTENCES_H

#include "base/span.h"

/* NULL if there is none of that name. */
const char *sentence_named(span name, bool in_korean);

#endif
