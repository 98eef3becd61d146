/* Bytes to words: NFC, case and grapheme clusters. */
#ifndef WL_TEXT_WORD_H
#define WL_TEXT_WORD_H

#include "base/span.h"
#include "text/key.h"

typedef struct {
    size_t length; /* in letters */
    size_t key_size;
    size_t spelling_size; /* 0 where the key is also the spelling, as it is for most words */
    bool has_capital;
    bool is_digits;
    char key[KEY_CAPACITY];
    char spelling[WL_WORD_SIZE];
} word;

/* WL_ERROR_WORD, also for malformed UTF-8, or WL_ERROR_WORD_LENGTH. Allocates nothing. */
wl_status word_parse(span text, word *out);

/* The same without the fast path, which is tested against it. */
wl_status word_parse_general(span text, word *out);

/* The zero-width non-joiner and joiner are part of the spelling in Persian and in the Indic scripts. */
static inline bool is_joiner(int32_t code) {
    return code == 0x200C || code == 0x200D;
}

/* Syllables and their parts all take three bytes. */
static inline bool ends_in_hangul(span text) {
    int32_t code;
    return text.size >= 3 && utf8_decode(span_after(text, text.size - 3), &code) &&
           ((code >= 0xAC00 && code <= 0xD7A3) || (code >= 0x1100 && code <= 0x11FF));
}

/* Whether a new letter starts at `next`. `state` is 0 at the start of the text. */
bool letter_starts_at(int32_t previous, int32_t next, int32_t *state);

/* For a caller's string, which may be NULL. */
static inline wl_status word_from_argument(const char *text, word *out) {
    return text ? word_parse(span_of(text), out) : WL_ERROR_ARGUMENT;
}

static inline const char *word_text(const word *parsed) {
    return parsed->spelling_size ? parsed->spelling : parsed->key;
}

static inline span word_key(const word *parsed) {
    return (span){parsed->key, parsed->key_size};
}

#endif
