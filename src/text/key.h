/* A key is a word in the form in which it is compared: case-folded UTF-8, with each letter of more than one
 * code point between two bytes that UTF-8 never uses. Letters can then be told apart without Unicode tables,
 * and the key of nearly every word is simply its text. A key ends in NUL, and HASH_PADDING bytes follow. */
#ifndef WL_TEXT_KEY_H
#define WL_TEXT_KEY_H

#include "base/hash.h"
#include "base/span.h"
#include "wordladder.h"

enum {
    CLUSTER_OPEN = 0xFE,
    CLUSTER_CLOSE = 0xFF,
    KEY_CAPACITY = WL_WORD_SIZE + 2 * WL_MAX_LETTERS + HASH_PADDING,
};

/* The letter at the start of a key that has not ended. */
static inline span key_letter(const char *key) {
    static const uint8_t sizes[16] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4};
    const unsigned char lead = (unsigned char)*key;
    if (lead == CLUSTER_OPEN) return span_between(key, strchr(key, CLUSTER_CLOSE) + 1);
    return (span){key, sizes[lead >> 4]};
}

static inline const char *key_after_letter(const char *key) {
    return span_end(key_letter(key));
}

/* Removes the first letter from a key. It is empty once the key has ended. */
static inline span key_take_letter(const char **key) {
    const span letter = **key ? key_letter(*key) : (span){*key, 0};
    *key = span_end(letter);
    return letter;
}

/* A letter of a key, without the brackets of a cluster. */
static inline span key_letter_text(span letter) {
    return (unsigned char)letter.data[0] == CLUSTER_OPEN ? (span){letter.data + 1, letter.size - 2} : letter;
}

/* A number that stands for a letter of a key. Different letters rarely share one. */
static inline uint64_t letter_value(span letter, uint64_t seed) {
    return letter.size <= 4 ? load_bytes(letter.data, letter.size)
                            : hash_padded(letter.data, letter.size, seed);
}

/* Orders letters of keys by their text. */
int letter_compare(span first, span second);
void letters_sort(span *letters, size_t count);

/* The first code point of the letter at `position`. */
int32_t key_code_point(const char *key, size_t position);

/* The WL_MOVE_ between two keys, or 0, and the first letter at which they differ. */
unsigned key_step(const char *from, const char *to, size_t *position);

/* The same, but only among `moves`, and with WL_MOVE_ANAGRAM and WL_MOVE_JAMO. */
unsigned key_move(const char *from, const char *to, unsigned moves, size_t *position);

/* The positions at which two keys differ or, with WL_MOVE_JAMO, the parts. */
unsigned key_count_differences(const char *first, const char *second, unsigned moves);

/* The same for all keys that have the same letters. */
uint64_t key_anagram_hash(const char *key);

/* Orders keys by their letters in sorted order, so it gives 0 for anagrams. */
int key_compare_sorted(const char *first, const char *second);

/* Writes `key` with the part `old` replaced by `first` and `second`. The result is empty if it would be too
 * long for any word. */
span key_edit(span key, span old, span first, span second, char out[KEY_CAPACITY]);

#endif
