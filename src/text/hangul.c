#include "text/hangul.h"

#include <utf8proc.h>

enum {
    FIRST_SYLLABLE = 0xAC00,
    FIRST_JAMO = u'ㄱ',
    FIRST_VOWEL = u'ㅏ',
    LAST_JAMO = u'ㅣ',
    MOST_KEYSTROKES = 5
};

static const uint_least16_t initials[] = u"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
static const uint_least16_t finals[] = u"\0ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/* The jamo that take two keys. */
#define KEYS(jamo, keys) [(jamo)-FIRST_JAMO] = (keys)
static const char *const two_keys[LAST_JAMO - FIRST_JAMO + 1] = {
    KEYS(u'ㄳ', "ㄱㅅ"), KEYS(u'ㄵ', "ㄴㅈ"), KEYS(u'ㄶ', "ㄴㅎ"), KEYS(u'ㄺ', "ㄹㄱ"), KEYS(u'ㄻ', "ㄹㅁ"),
    KEYS(u'ㄼ', "ㄹㅂ"), KEYS(u'ㄽ', "ㄹㅅ"), KEYS(u'ㄾ', "ㄹㅌ"), KEYS(u'ㄿ', "ㄹㅍ"), KEYS(u'ㅀ', "ㄹㅎ"),
    KEYS(u'ㅄ', "ㅂㅅ"), KEYS(u'ㅘ', "ㅗㅏ"), KEYS(u'ㅙ', "ㅗㅐ"), KEYS(u'ㅚ', "ㅗㅣ"), KEYS(u'ㅝ', "ㅜㅓ"),
    KEYS(u'ㅞ', "ㅜㅔ"), KEYS(u'ㅟ', "ㅜㅣ"), KEYS(u'ㅢ', "ㅡㅣ"),
};

/* 0 for a letter of any other size, which cannot be Hangul. */
static int32_t code_of(span letter) {
    int32_t code = 0;
    if (letter.size == HANGUL_SIZE) utf8_decode(letter, &code);
    return code;
}

bool syllable_of(span letter, syllable *out) {
    const int32_t number = code_of(letter) - FIRST_SYLLABLE;
    if (number < 0 || number >= INITIALS * VOWELS * FINALS) return false;
    *out = (syllable){{(uint8_t)(number / FINALS / VOWELS), (uint8_t)(number / FINALS % VOWELS),
                       (uint8_t)(number % FINALS)}};
    return true;
}

bool is_loose_jamo(span letter) {
    return code_of(letter) >= FIRST_JAMO && code_of(letter) <= LAST_JAMO;
}

bool key_has_hangul(const char *key) {
    syllable unused;
    for (; *key; key = key_after_letter(key))
        if (syllable_of(key_letter(key), &unused) || is_loose_jamo(key_letter(key))) return true;
    return false;
}

/* 0 for no final. */
static int32_t jamo_of(syllable whole, size_t part) {
    const int32_t jamo[] = {initials[whole.parts[0]], FIRST_VOWEL + whole.parts[1], finals[whole.parts[2]]};
    return jamo[part];
}

/* Gives the end of what it wrote. */
static char *write_jamo(int32_t jamo, char *out) {
    return jamo ? out + utf8proc_encode_char(jamo, (utf8proc_uint8_t *)out) : out;
}

void syllable_spell_part(syllable whole, size_t part, char out[HANGUL_SIZE + 1]) {
    *write_jamo(jamo_of(whole, part), out) = '\0';
}

unsigned letters_count_differing_parts(span first, span second) {
    syllable a, b;
    const bool first_is_syllable = syllable_of(first, &a), second_is_syllable = syllable_of(second, &b);
    if (first_is_syllable != second_is_syllable) return SYLLABLE_PARTS;
    if (!first_is_syllable) return !span_equal(first, second);
    unsigned count = 0;
    for (size_t part = 0; part < SYLLABLE_PARTS; part++)
        count += a.parts[part] != b.parts[part];
    return count;
}

static char *write_keystrokes(int32_t jamo, char *out) {
    const char *const keys = jamo ? two_keys[jamo - FIRST_JAMO] : NULL;
    return keys ? stpcpy(out, keys) : write_jamo(jamo, out);
}

bool key_keystrokes(const char *key, char out[KEY_CAPACITY]) {
    if (strlen(key) * MOST_KEYSTROKES >= KEY_CAPACITY - HASH_PADDING) return false;
    for (; *key; key = key_after_letter(key)) {
        const span letter = key_letter(key);
        syllable whole;
        if (syllable_of(letter, &whole)) {
            for (size_t part = 0; part < SYLLABLE_PARTS; part++)
                out = write_keystrokes(jamo_of(whole, part), out);
        } else if (is_loose_jamo(letter)) {
            out = write_keystrokes(code_of(letter), out);
        } else {
            memcpy(out, letter.data, letter.size);
            out += letter.size;
        }
    }
    *out = '\0';
    return true;
}
