/* The finished word list. A word's id counts through the lengths in turn, so each length is a range of ids.
 */
#ifndef WL_LEXICON_LEXICON_H
#define WL_LEXICON_LEXICON_H

#include "lexicon/word_set.h"

typedef struct {
    word_set words;
    uint32_t first_id;
    double heaviest, lightest; /* of the weights above 0; 0 if there is none */
} section;

struct wl_lexicon {
    size_t longest; /* there are sections for the lengths 0 to this */
    uint32_t size;
    uint64_t seed;        /* for any hash table of its words, letters or patterns */
    unsigned common_mark; /* the MARK_ that makes a word common */
    bool mostly_lower_case, ignores_accents, has_builtin;
    byte_list kept_letters; /* that keep their accents, as a key */
    section sections[];
};

typedef struct {
    uint32_t first, end;
} id_range;

/* What a word adds to a ladder, when equally short ones are compared. */
typedef struct {
    uint64_t uncommon, rarity;
} obscurity;

/* Added to either part of an obscurity, this outweighs any sum of the usual values. */
#define OVERRIDING (UINT64_C(1) << 40)

static inline obscurity obscurity_sum(obscurity a, obscurity b) {
    return (obscurity){a.uncommon + b.uncommon, a.rarity + b.rarity};
}

static inline int obscurity_compare(obscurity a, obscurity b) {
    if (a.uncommon != b.uncommon) return a.uncommon < b.uncommon ? -1 : 1;
    return (a.rarity > b.rarity) - (a.rarity < b.rarity);
}

/* Empty for a length without words. */
const word_set *lexicon_words(const wl_lexicon *self, size_t length);

/* A length of 0 gives every id. */
id_range lexicon_range(const wl_lexicon *self, size_t length);

/* Reads a caller's string by the list's rules, and gives its id or NO_WORD. */
wl_status lexicon_parse(const wl_lexicon *self, const char *text, word *parsed, uint32_t *id);

/* The id, or NO_WORD. */
uint32_t lexicon_find(const wl_lexicon *self, span key, size_t length);

const char *lexicon_text(const wl_lexicon *self, uint32_t id);
const char *lexicon_key(const wl_lexicon *self, uint32_t id);
size_t lexicon_length(const wl_lexicon *self, uint32_t id);
bool lexicon_is_common(const wl_lexicon *self, uint32_t id);
bool lexicon_has_mark(const wl_lexicon *self, uint32_t id, unsigned mark);
obscurity lexicon_obscurity(const wl_lexicon *self, uint32_t id);

/* The rarity of a word that is not listed: that of the lightest. */
uint32_t lexicon_unlisted_rarity(const wl_lexicon *self, size_t length);

typedef struct {
    const char *text;
    uint32_t id;
} named_word;

void named_words_sort(named_word *words, size_t count);

/* A new array of the range's words in alphabetical order; NULL if there is no memory. */
named_word *lexicon_sorted(const wl_lexicon *self, id_range range);

#endif
