/* The distinct letters of the words of each length, found when first needed. Starts as {0}. */
#ifndef WL_LEXICON_ALPHABETS_H
#define WL_LEXICON_ALPHABETS_H

#include "lexicon/lexicon.h"

typedef ARRAY(span) letter_list; /* parts of the lexicon's keys */
typedef ARRAY(letter_list) alphabets;

/* The list lasts until the next call. */
wl_status alphabets_get(alphabets *self, const wl_lexicon *lexicon, size_t length, const letter_list **out);
void alphabets_free(alphabets *self);

#endif
