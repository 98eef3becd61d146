/* Words as numbers. A short word in an alphabet fits in 64 bits, with a byte for each letter. Comparing
 * words, or blanking a letter, is then one operation. */
#ifndef WL_GRAPH_PACKING_H
#define WL_GRAPH_PACKING_H

#include "lexicon/word_set.h"

/* Writes a number for each word, unless some do not fit. */
bool pack_words(const word_set *words, size_t length, uint64_t *packed);

/* The bits of a packed word that hold its other letters. */
static inline uint64_t pack_mask_without(size_t position) {
    return ~(UINT64_C(0xFF) << 8 * position);
}

#endif
