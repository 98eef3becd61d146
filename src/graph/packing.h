/* Words as numbers. Most alphabets are small, so a whole word often fits in 64 bits, with an equal share of
 * them for each letter. Comparing words, or blanking a letter, is then one operation. */
#ifndef WL_GRAPH_PACKING_H
#define WL_GRAPH_PACKING_H

#include "lexicon/word_set.h"

/* A letter's offset depends on the size of the one before, while different words can be processed in parallel
 * by the CPU. So a pass over all letters takes this many words in turn at each position. */
enum { WORDS_IN_TURN = 256 };

/* Writes a number for each word, unless some do not fit. */
bool pack_words(const word_set *words, size_t length, uint64_t *packed);

/* The bits of a packed word that hold its other letters. */
uint64_t pack_mask_without(size_t length, size_t position);

#endif
