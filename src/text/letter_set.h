/* Distinct letters, in the order in which they were first added. Starts with its seed alone. */
#ifndef WL_TEXT_LETTER_SET_H
#define WL_TEXT_LETTER_SET_H

#include "base/array.h"
#include "text/key.h"

typedef struct {
    uint64_t seed;
    ARRAY(span) letters; /* parts of keys, which must outlive the set */
    uint32_t *slots;     /* open addressing: 0, or a letter's index + 1 */
    size_t slot_count;
    bool has_ascii[0x80]; /* these need no slot */
} letter_set;

wl_status letter_set_add(letter_set *self, span letter);
wl_status letter_set_add_key(letter_set *self, const char *key);

/* Leaves it empty and ready for use. */
void letter_set_free(letter_set *self);

#endif
