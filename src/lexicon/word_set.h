/* The words of one length, numbered in the order in which they were first added.
 *
 * Adding only appends. Repeats are merged later, in one pass that knows the table's final size and can fetch
 * its slots ahead, which is several times faster than a table that grows. */
#ifndef WL_LEXICON_WORD_SET_H
#define WL_LEXICON_WORD_SET_H

#include "base/array.h"
#include "text/word.h"

#define NO_WORD UINT32_MAX

/* A repeated word has the marks of all its entries, except MARK_SPELLED, which is the first's. */
enum {
    MARK_SPELLED = 1,           /* its spelling follows its key */
    MARK_LOWER_CASE = 2,        /* it was seen without a capital */
    MARK_COMMON = 4,            /* it was added as common */
    MARK_COMMON_BY_DEFAULT = 8, /* it is common unless some were added as such */
    MARK_DROPPED = 16,          /* the next word_set_compact() removes it */
    MARK_OFFENSIVE = 32,
    MARK_INFLECTED = 64, /* a built-in word that is not a base form */
    MARK_ACCEPTED = 128, /* by the list itself; any other word is there only to hold par */
};

typedef struct {
    byte_list text; /* for each word: its key, a NUL, and perhaps its spelling and a NUL */
    id_list starts; /* where each word is in `text` */
    ARRAY(uint8_t) marks;
    ARRAY(double) weights; /* empty until some word has a weight */
    uint32_t *slots;       /* open addressing: 0, or a word's number + 1 below some bits of its hash */
    size_t slot_count;
    uint32_t number_mask;
    uint64_t seed; /* of the hash */
} word_set;

/* WL_ERROR_LIMIT past 4 GiB of text. */
wl_status word_set_add(word_set *self, const word *entry, unsigned marks, double weight);

/* Merges repeats, removes dropped words, and indexes the rest. */
wl_status word_set_compact(word_set *self, uint64_t seed);

/* The word's number, or NO_WORD. The set is compacted, and the key is padded. */
uint32_t word_set_find(const word_set *self, span key);

/* Starts to fetch what word_set_find() will read first. */
void word_set_prefetch(const word_set *self, span key);

/* Saves the index's memory while more words are added. */
void word_set_drop_index(word_set *self);

void word_set_free(word_set *self);

static inline size_t word_set_size(const word_set *self) {
    return self->starts.count;
}

static inline const char *word_set_key(const word_set *self, size_t number) {
    return self->text.items + self->starts.items[number];
}

static inline const char *word_set_text(const word_set *self, size_t number) {
    const char *const key = word_set_key(self, number);
    return self->marks.items[number] & MARK_SPELLED ? key + strlen(key) + 1 : key;
}

static inline double word_set_weight(const word_set *self, size_t number) {
    return self->weights.count > 0 ? self->weights.items[number] : 0;
}

#endif
