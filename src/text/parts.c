/* Listing the parts of a word's letters, beside those of another word. */
#include "base/status.h"
#include "text/hangul.h"
#include "text/letters.h"
#include "text/word.h"

typedef struct {
    wl_part_fn visit;
    void *context;
} visitor;

/* Like the visitor, these two give false to stop. */
static bool visit_syllable(visitor out, size_t position, syllable whole, span other) {
    syllable compared;
    const bool is_comparable = syllable_of(other, &compared);
    for (size_t part = 0; part < SYLLABLE_PARTS; part++) {
        char jamo[HANGUL_SIZE + 1];
        syllable_spell_part(whole, part, jamo);
        const bool differs = !is_comparable || whole.parts[part] != compared.parts[part];
        if (!out.visit(out.context,
                       &(wl_word_part){position, (wl_part)(WL_PART_INITIAL + part), jamo, differs}))
            return false;
    }
    return true;
}

static bool visit_letter(visitor out, const char *spelling, size_t position, span letter, span other) {
    syllable whole;
    if (syllable_of(letter, &whole)) return visit_syllable(out, position, whole, other);
    char text[WL_WORD_SIZE];
    const span spelt = letter_at(spelling, position);
    memcpy(text, spelt.data, spelt.size);
    text[spelt.size] = '\0';
    const wl_part part = is_loose_jamo(letter) ? WL_PART_LOOSE : WL_PART_LETTER;
    return out.visit(out.context, &(wl_word_part){position, part, text, !span_equal(letter, other)});
}

wl_status wl_word_each_part(const char *text, const char *other, wl_part_fn visit, void *context) {
    word parsed, compared;
    if (!visit) return WL_ERROR_ARGUMENT;
    TRY(word_from_argument(other ? other : text, &compared));
    TRY(word_from_argument(text, &parsed));
    char spelling[WL_WORD_SIZE];
    TRY(wl_word_normalize(text, spelling, NULL));
    const char *key = parsed.key, *other_key = compared.key;
    for (size_t position = 0; *key; position++) {
        const span letter = key_take_letter(&key), other_letter = key_take_letter(&other_key);
        if (!visit_letter((visitor){visit, context}, spelling, position, letter, other_letter)) break;
    }
    return WL_OK;
}
