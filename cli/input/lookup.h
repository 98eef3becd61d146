/* Questions to a word list, about words that have been checked. */
#ifndef CLI_INPUT_LOOKUP_H
#define CLI_INPUT_LOOKUP_H

#include "wordladder.h"

/* The entry's word is NULL if it is not listed. */
wl_entry entry_of(const wl_lexicon *lexicon, const char *word);

/* The word as it is printed. */
const char *spelling_of(const wl_lexicon *lexicon, const char *word, char buffer[WL_WORD_SIZE]);

/* The lengths that make graphs of their own, or the one value 0 if the moves join them. Returns how many. */
size_t graph_lengths(const wl_lexicon *lexicon, unsigned moves, size_t lengths[WL_MAX_LETTERS]);

#endif
