#include "graph/packing.h"

enum { MOST_LETTERS = 8, FIRST_LEAD_OF_THREE = 0xE0, ASCII_CODES = 0x80, TWO_BYTE_CODES = 0x800 };

/* An ASCII letter is its own byte. Letters of two bytes take the other values as they turn up. */
typedef struct {
    uint8_t of_code[TWO_BYTE_CODES]; /* 0 until the letter is seen */
    unsigned next;
} letter_bytes;

/* 0 if there is none for this letter, which is not ASCII. */
static inline uint64_t byte_for(letter_bytes *self, const char *letter) {
    const unsigned lead = (unsigned char)letter[0];
    if (lead >= FIRST_LEAD_OF_THREE) return 0;
    uint8_t *const known = &self->of_code[(lead & 0x1F) << 6 | ((unsigned char)letter[1] & 0x3F)];
    if (*known == 0 && self->next <= UINT8_MAX) *known = (uint8_t)self->next++;
    return *known;
}

/* Takes each run of ASCII in one load. */
static inline bool pack_word(letter_bytes *letters, const char *key, size_t length, uint64_t *packed) {
    uint64_t value = 0;
    for (size_t done = 0; done < length;) {
        const uint64_t bytes = load_bytes(key, length - done), high = bytes & 0x80 * EACH_BYTE;
        if (!high) {
            value |= bytes << 8 * done;
            break;
        }
        const size_t run = (size_t)__builtin_ctzll(high) / 8;
        const uint64_t byte = byte_for(letters, key + run);
        if (!byte) return false;
        value |= (load_bytes(key, run) | byte << 8 * run) << 8 * done;
        done += run + 1;
        key += run + 2;
    }
    *packed = value;
    return true;
}

bool pack_words(const word_set *words, size_t length, uint64_t *packed) {
    if (length > MOST_LETTERS) return false;
    letter_bytes letters = {.next = ASCII_CODES};
    for (size_t number = 0, count = word_set_size(words); number < count; number++)
        if (!pack_word(&letters, word_set_key(words, number), length, &packed[number])) return false;
    return true;
}
