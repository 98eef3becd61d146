/* Words as numbers. In an alphabet a byte is enough for each letter, so a word is a row of 64-bit numbers,
 * and a short word is just one. Comparing words, or blanking a letter, then takes an operation or two. */
#ifndef WL_GRAPH_PACKING_H
#define WL_GRAPH_PACKING_H

#include "lexicon/word_set.h"

enum { LETTERS_PER_NUMBER = 8 };

static inline size_t packed_size(size_t length) {
    return (length + LETTERS_PER_NUMBER - 1) / LETTERS_PER_NUMBER;
}

/* Writes packed_size() numbers for each word, unless the letters are too many or not of an alphabet. */
bool pack_words(const word_set *words, size_t length, uint64_t *packed);

/* The bits of the number with this position that hold its other letters. */
static inline uint64_t packed_mask_without(size_t position) {
    return ~(UINT64_C(0xFF) << 8 * (position % LETTERS_PER_NUMBER));
}

#endif
