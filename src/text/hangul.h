/* A Hangul syllable is three parts, or jamo: an initial, a vowel and a final, which may be none. Unicode
 * numbers the syllables by those, so 신 (ㅅ 9, ㅣ 20, ㄴ 4) is the first syllable + (9 * 21 + 20) * 28 + 4.
 */
#ifndef WL_TEXT_HANGUL_H
#define WL_TEXT_HANGUL_H

#include "text/key.h"

enum { INITIALS = 19, VOWELS = 21, FINALS = 28, SYLLABLE_PARTS = 3, HANGUL_SIZE = 3 /* bytes of either */ };

typedef struct {
    uint8_t parts[SYLLABLE_PARTS]; /* the numbers of its initial, its vowel and its final; 0 for no final */
} syllable;

/* False for any other letter of a key. */
bool syllable_of(span letter, syllable *out);

/* A jamo that stands by itself, such as ㅅ. */
bool is_loose_jamo(span letter);

/* Whether some letter of a key is a syllable or a loose jamo. */
bool key_has_hangul(const char *key);

/* Writes one of the parts, counted from 0, as a loose jamo; "" for no final. */
void syllable_spell_part(syllable whole, size_t part, char out[HANGUL_SIZE + 1]);

/* Any other letter is one part, which differs from all three of a syllable. */
unsigned letters_count_differing_parts(span first, span second);

/* Writes a key with its Hangul as the keys of a two-set keyboard: 과 as ㄱㅗㅏ. False if that is too long. */
bool key_keystrokes(const char *key, char out[KEY_CAPACITY]);

#endif
