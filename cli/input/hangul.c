#include "input/hangul.h"

static bool note_kind(void *context, const wl_word_part *each) {
    unsigned *const kinds = context;
    *kinds |= 1U << each->part;
    return true;
}

/* A bit for each wl_part that the word has. */
static unsigned kinds_of_parts(const char *word) {
    unsigned kinds = 0;
    wl_word_each_part(word, NULL, note_kind, &kinds);
    return kinds;
}

bool has_hangul(const char *word) {
    return !span_is_ascii(span_of(word)) && kinds_of_parts(word) & ~(1U << WL_PART_LETTER);
}

bool has_loose_jamo(const char *word) {
    return kinds_of_parts(word) & 1U << WL_PART_LOOSE;
}

static bool note_on_word(const engine *source, const char *word) {
    if (word && source->builtin == WL_BUILTIN_KOREAN && kinds_of_parts(word) == 1U << WL_PART_LETTER) {
        say("'%s' is not Korean, and this list is; for English, leave out --builtin", word);
        return true;
    }
    if (!word || !has_hangul(word) || entry_of(source->lexicon, word).word) return false;
    if (source->builtin && source->builtin != WL_BUILTIN_KOREAN) {
        say("'%s' is Korean, and this list is English; for Korean nouns, add --builtin korean --moves jamo",
            word);
        return true;
    }
    if (has_loose_jamo(word)) say("'%s' " LOOSE_JAMO, word);
    return has_loose_jamo(word);
}

void note_on_hangul(const engine *source, const char *const *words, size_t count) {
    static bool has_noted;
    for (size_t i = 0; i < count && !has_noted; i++)
        has_noted = note_on_word(source, words[i]);
}
