#include "text/accents.h"

#include <utf8proc.h>

#include "base/status.h"

enum { END_OF_CYRILLIC = 0x530, LONGEST_DECOMPOSITION = 8 };

static bool is_kept(const char *kept, span letter) {
    for (const char *at = kept; *at; at = key_after_letter(at))
        if (span_equal(key_letter(at), letter)) return true;
    return false;
}

/* Decomposition puts the base first. In Latin, Greek and Cyrillic every base is below END_OF_CYRILLIC. */
static int32_t base_of(span letter) {
    int32_t first, parts[LONGEST_DECOMPOSITION];
    utf8_decode(letter, &first);
    utf8proc_decompose_char(first, parts, LONGEST_DECOMPOSITION, UTF8PROC_DECOMPOSE, &(int){0});
    return parts[0];
}

wl_status accents_strip(word *parsed, const char *kept) {
    const bool is_ascii = parsed->key_size == parsed->length;
    if (is_ascii) return WL_OK;
    char plain[WL_WORD_SIZE], *out = plain;
    const char *spelling = word_text(parsed);
    for (const char *key = parsed->key; *key; key = key_after_letter(key)) {
        const span letter = {spelling, wl_letter_size(spelling)};
        const int32_t base = base_of(letter);
        if (base < END_OF_CYRILLIC && !is_kept(kept, key_letter(key))) {
            out += utf8proc_encode_char(base, (utf8proc_uint8_t *)out);
        } else {
            memcpy(out, letter.data, letter.size);
            out += letter.size;
        }
        spelling += letter.size;
    }
    const bool has_capital = parsed->has_capital;
    TRY(word_parse(span_between(plain, out), parsed));
    parsed->has_capital = has_capital;
    return WL_OK;
}
