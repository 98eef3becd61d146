/* Up to 64 words, so that a set of words is one number with a bit for each.
 *
 * A table holds, for each position and letter, the set of words that have that letter there. For "hit", the
 * sets of h__, _i_ and __t are read, and the neighbours are the words that are missing from one of them at
 * most. A word is thus compared with the whole list in three operations a letter. */
#include "search/plain.h"

enum { MOST_LETTERS = 32 };

typedef uint64_t word_bits;

typedef struct {
    word_bits same, near; /* the words that differ from a word at no position, and at one at most */
} matches;

static inline matches match(word_bits with_letter[][PLAIN_LETTERS], const char *text, size_t length) {
    matches found = {UINT64_MAX, UINT64_MAX};
#pragma GCC unroll 16
    for (size_t position = 0; position < length; position++) {
        const word_bits agree = with_letter[position][plain_letter(text[position])];
        /* A word stays near if it agrees here, or if this is its first difference. */
        found.near = (found.near & agree) | found.same;
        found.same &= agree;
    }
    return found;
}

/* Says whether the text is a plain word of this length. If not, its bit may be left in some sets. */
static inline bool add_word(word_bits with_letter[][PLAIN_LETTERS], const char *text, size_t length,
                            word_bits bit) {
#pragma GCC unroll 16
    for (size_t position = 0; position < length; position++) {
        const unsigned letter = plain_letter(text[position]);
        if (letter >= PLAIN_LETTERS) return false;
        with_letter[position][letter] |= bit;
    }
    return text[length] == '\0';
}

int32_t plain_steps_by_bits(const plain_case *given) {
    const size_t length = given->length;
    if (length > MOST_LETTERS) return DECLINED;
    word_bits with_letter[MOST_LETTERS][PLAIN_LETTERS], unseen = 0;
    /* The strings may lie anywhere, and waiting for each in turn would take half the time. */
    for (size_t i = 0; i < given->count; i++)
        __builtin_prefetch(given->words[i]);
    memset(with_letter, 0, length * sizeof *with_letter);
    for (size_t i = 0, count = given->count; i < count; i++) {
        const char *const text = given->words[i];
        if (text && add_word(with_letter, text, length, (word_bits)1 << i))
            unseen |= (word_bits)1 << i;
        else if (!plain_length(text))
            return DECLINED;
    }

    const word_bits target = match(with_letter, given->target, length).same & unseen;
    word_bits level = match(with_letter, given->begin, length).near & unseen;
    for (int32_t steps = 1; level && target; steps++) {
        if (level & target) return steps;
        unseen &= ~level;
        word_bits next = 0;
        for (; level; level &= level - 1) /* takes the lowest bit, and then clears it */
            next |= match(with_letter, given->words[__builtin_ctzll(level)], length).near;
        level = next & unseen;
    }
    return WL_NO_LADDER;
}
