/* The three textbook ways to find a word's neighbours. Each finds them in its own order, and counts the
 * look-ups that a student's program makes. Trying a large alphabet on every word would take quadratic time,
 * so all three really use buckets, and the look-ups that fail are only counted. */
#ifndef WL_PRACTICE_METHODS_H
#define WL_PRACTICE_METHODS_H

#include "lexicon/lexicon.h"
#include "text/letter_set.h"
#include "wordladder_practice.h"

typedef struct {
    const char *pattern; /* "h_t" */
    const char *order;   /* within the bucket: the word or, for a method that tries letters, its letter */
    uint32_t id;
    bool is_spent; /* it has been given as found */
} bucket_entry;

/* Set the first three fields and zero the rest. */
typedef struct {
    wl_method kind;
    const wl_lexicon *lexicon;
    size_t length;
    letter_set letters[WL_MAX_LETTERS]; /* sorted once they are all there; all-letters has only the first */
    owned_texts texts;
    ARRAY(bucket_entry) buckets; /* sorted by pattern */
    size_t distinct_patterns;
} neighbor_finder;

wl_status method_prepare(neighbor_finder *self);
void method_free(neighbor_finder *self);

/* The letters that are tried at a position. */
static inline letter_set *method_letters(neighbor_finder *self, size_t position) {
    return &self->letters[self->kind == WL_METHOD_SEEN_LETTERS ? position : 0];
}

/* Appends the listed words at most a step from a key, and counts the look-ups. Words that an earlier call
 * gave may be left out. */
wl_status method_expand(neighbor_finder *self, const char *key, id_list *found, size_t *tried);

#endif
