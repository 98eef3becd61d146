#include "graph/packing.h"

/* Letters of one or two bytes are numbered as they turn up. One of three keeps its code point. */
enum { MOST_BITS = 16, FIRST_LEAD_OF_THREE = 0xE0, FIRST_LEAD_OF_FOUR = 0xF0 };

typedef struct {
    uint16_t by_bytes[64][FIRST_LEAD_OF_THREE]; /* 0 until the letter is seen */
    uint16_t count;
} letter_numbers;

static unsigned bits_per_letter(size_t length) {
    return (unsigned)smaller(MOST_BITS, 64 / length);
}

/* Moves past a letter and gives its number, which is too large for any share of bits if it has none. */
static inline uint32_t take_letter(letter_numbers *numbers, const unsigned char **key) {
    const unsigned char *const at = *key;
    const unsigned lead = at[0], second = at[1] & 0x3FU;
    if (lead >= FIRST_LEAD_OF_THREE) {
        if (lead >= FIRST_LEAD_OF_FOUR) return UINT32_MAX;
        *key += 3;
        return (lead & 0x0FU) << 12 | second << 6 | (at[2] & 0x3FU);
    }
    /* No branch on the size, because it cannot be predicted. */
    uint16_t *const number = &numbers->by_bytes[second & -(lead >> 7)][lead];
    *key += 1 + (lead >> 7);
    if (*number == 0) *number = ++numbers->count;
    return *number - 1U;
}

bool pack_words(const word_set *words, size_t length, uint64_t *packed) {
    const unsigned bits = bits_per_letter(length);
    letter_numbers numbers = {0};
    for (size_t first = 0; first < word_set_size(words); first += WORDS_IN_TURN) {
        const size_t count = smaller(WORDS_IN_TURN, word_set_size(words) - first);
        const unsigned char *keys[WORDS_IN_TURN];
        uint32_t all = 0;
        for (size_t i = 0; i < count; i++) {
            keys[i] = (const unsigned char *)word_set_key(words, first + i);
            packed[first + i] = 0;
        }
        for (size_t position = 0; position < length; position++) {
            for (size_t i = 0; i < count; i++) {
                const uint32_t letter = take_letter(&numbers, &keys[i]);
                packed[first + i] = packed[first + i] << bits | letter;
                all |= letter;
            }
        }
        if (all >> bits) return false;
    }
    return true;
}

uint64_t pack_mask_without(size_t length, size_t position) {
    const unsigned bits = bits_per_letter(length);
    return ~(((UINT64_C(1) << bits) - 1) << bits * (length - 1 - position));
}
