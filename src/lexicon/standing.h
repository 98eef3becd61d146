/* How welcome each word is in a puzzle. */
#ifndef WL_LEXICON_STANDING_H
#define WL_LEXICON_STANDING_H

#include "lexicon/lexicon.h"

/* From best to worst; a word has the worst that applies. */
typedef enum {
    STANDING_PLAIN,
    STANDING_INFLECTED,
    STANDING_GRIM,
    /* A fair ladder has none of these. */
    STANDING_WITHOUT_CLUE,
    STANDING_UNCOMMON,
} standing;

/* A new array by id, in which no word is yet without a clue; NULL if there is no memory. */
uint8_t *standings_new(const wl_lexicon *lexicon);

#endif
