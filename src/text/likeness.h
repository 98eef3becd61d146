/* How far the spelling of many words is from that of one. */
#ifndef WL_TEXT_LIKENESS_H
#define WL_TEXT_LIKENESS_H

#include "text/key.h"

typedef struct {
    size_t length, most_edits;
    uint64_t letter_bits; /* a bit for each of its letters, which other letters may share */
    uint64_t letters[WL_MAX_LETTERS];
} likeness;

void likeness_init(likeness *self, const char *key, size_t most_edits);

/* The fewest letters to change, add, drop or swap with the next, where none is edited twice. Past
 * `most_edits`, it is some greater number. Linear, times `most_edits`. */
size_t likeness_edits(const likeness *self, const char *key);

#endif
