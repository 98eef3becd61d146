/* Finding the listed words that fit a pattern such as "h_t".
 *
 * A few words are simply compared with it. Among many, each letter that they use is tried in the blank. Once
 * that has cost as much as filing every word under its patterns would, they are filed, and from then on a
 * pattern takes one look-up: "hot" is filed under "_ot", "h_t" and "ho_". For anagrams a word is filed under
 * a hash that ignores the order of its letters, so that "tac" leads to "act" and "cat". */
#ifndef WL_LEXICON_PATTERNS_H
#define WL_LEXICON_PATTERNS_H

#include "lexicon/lexicon.h"
#include "text/letter_set.h"

typedef struct {
    span key;      /* padded */
    span blank;    /* the part of the key that any one letter replaces; it may be empty */
    span except;   /* a letter that does not count, or empty */
    size_t length; /* of the words that fit */
} word_pattern;

typedef struct {
    uint64_t work; /* so far, in comparisons with a word */
    letter_set alphabet;
    size_t slot_count;     /* 0 until the words are filed */
    uint32_t *first_filed; /* of each slot */
    uint32_t *filed;       /* words' numbers, under the hash of each of their patterns */
    uint32_t *anagrams; /* NULL until it is needed: the first word of each slot, and then each word's next */
} pattern_index;

/* Starts as {0}. */
typedef struct {
    ARRAY(pattern_index) by_length;
    uint64_t work;
} pattern_finder;

/* Appends the ids of the words that fit, in rising order. */
wl_status patterns_match(pattern_finder *self, const wl_lexicon *lexicon, word_pattern wanted, id_list *out);

/* The same for the other words that have the letters of `key`. They are filed at the first call, which costs
 * no more than comparing it with each of them. */
wl_status patterns_match_anagrams(pattern_finder *self, const wl_lexicon *lexicon, span key, size_t length,
                                  id_list *out);

void patterns_free(pattern_finder *self);

#endif
