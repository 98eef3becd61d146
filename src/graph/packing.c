#include "graph/packing.h"

enum { FIRST_LEAD_OF_THREE = 0xE0, ASCII_CODES = 0x80, TWO_BYTE_CODES = 0x800 };

/* An ASCII letter is its own byte. Letters of two bytes take the other values as they turn up. */
typedef struct {
    uint8_t of_code[TWO_BYTE_CODES]; /* 0 until the letter is seen */
    unsigned next;
} letter_bytes;

/* 0 if there is none for this letter, which is not ASCII. */
static inline uint64_t byte_for(letter_bytes *self, const char *letter) {
    const unsigned lead = (unsigned char)letter[0];
    if (lead >= FIRST_LEAD_OF_THREE) return 0;
    const unsigned code = (lead & 0x1F) << 6 | ((unsigned char)letter[1] & 0x3F); /* 110xxxxx 10xxxxxx */
    uint8_t *const known = &self->of_code[code];
    if (*known == 0 && self->next <= UINT8_MAX) *known = (uint8_t)self->next++;
    return *known;
}

/* Packs up to eight letters, each run of ASCII in one load. Gives the rest of the key, or NULL. */
static inline const char *pack_letters(letter_bytes *letters, const char *key, size_t count,
                                       uint64_t *packed) {
    *packed = 0;
    for (size_t done = 0; done < count;) {
        const uint64_t bytes = load_bytes(key, count - done), beyond_ascii = bytes & (0x80 * EACH_BYTE);
        if (!beyond_ascii) {
            *packed |= bytes << (8 * done);
            return key + count - done;
        }
        /* A run of ASCII letters, perhaps empty, and then one letter of two bytes. */
        const size_t run = (size_t)__builtin_ctzll(beyond_ascii) / 8;
        const uint64_t byte = byte_for(letters, key + run);
        if (!byte) return NULL;
        const uint64_t run_and_letter = load_bytes(key, run) | byte << (8 * run);
        *packed |= run_and_letter << (8 * done);
        done += run + 1;
        key += run + 2;
    }
    return key;
}

bool pack_words(const word_set *words, size_t length, uint64_t *packed) {
    letter_bytes letters = {.next = ASCII_CODES};
    for (size_t number = 0, count = word_set_size(words); number < count; number++) {
        const char *key = word_set_key(words, number);
        for (size_t done = 0; done < length; done += LETTERS_PER_NUMBER) {
            uint64_t value;
            key = pack_letters(&letters, key, smaller(LETTERS_PER_NUMBER, length - done), &value);
            if (!key) return false;
            *packed++ = value;
        }
    }
    return true;
}
