/* The public functions on single words and their letters. */
#include "text/letters.h"

#include <utf8proc.h>

#include "text/fields.h"
#include "text/word.h"

wl_status wl_word_normalize(const char *text, char normalized[WL_WORD_SIZE], size_t *length) {
    return text ? normalize_field(span_of(text), normalized, length) : WL_ERROR_ARGUMENT;
}

wl_status wl_word_fold(const char *text, char folded[WL_WORD_SIZE]) {
    word parsed;
    if (!folded) return WL_ERROR_ARGUMENT;
    TRY(word_from_argument(text, &parsed));
    for (size_t i = 0; i <= parsed.key_size; i++)
        if ((unsigned char)parsed.key[i] < CLUSTER_OPEN) *folded++ = parsed.key[i];
    return WL_OK;
}

wl_status wl_word_step(const char *from, const char *to, unsigned *move, size_t *position) {
    word first, second;
    size_t differs_at;
    if (!move) return WL_ERROR_ARGUMENT;
    TRY(word_from_argument(from, &first));
    TRY(word_from_argument(to, &second));
    *move = key_step(first.key, second.key, &differs_at);
    if (position) *position = differs_at;
    return WL_OK;
}

static size_t list_letters(const word *parsed, span letters[WL_MAX_LETTERS]) {
    size_t count = 0;
    for (const char *key = parsed->key; *key; key = key_after_letter(key))
        letters[count++] = key_letter(key);
    return count;
}

wl_status wl_word_change(const char *from, const char *to, size_t *position, size_t *removed, size_t *added) {
    word first, second;
    if (!position || !removed || !added) return WL_ERROR_ARGUMENT;
    TRY(word_from_argument(from, &first));
    TRY(word_from_argument(to, &second));
    span before[WL_MAX_LETTERS], after[WL_MAX_LETTERS];
    size_t before_end = list_letters(&first, before);
    size_t after_end = list_letters(&second, after);
    size_t start = 0;
    while (start < before_end && start < after_end && span_equal(before[start], after[start]))
        start++;
    while (start < before_end && start < after_end &&
           span_equal(before[before_end - 1], after[after_end - 1])) {
        before_end--;
        after_end--;
    }
    *position = start;
    *removed = before_end - start;
    *added = after_end - start;
    return WL_OK;
}

size_t wl_letter_size(const char *text) {
    if (!text || !*text) return 0;
    int32_t previous, next, state = 0;
    size_t total = utf8_decode((span){text, strnlen(text, 4)}, &previous);
    if (total == 0) return 1;
    for (; text[total]; previous = next) {
        const size_t size = utf8_decode((span){text + total, strnlen(text + total, 4)}, &next);
        if (size == 0 || letter_starts_at(previous, next, &state)) break;
        total += size;
    }
    return total;
}

span letter_at(const char *text, size_t position) {
    for (; position > 0; position--)
        text += wl_letter_size(text);
    return (span){text, wl_letter_size(text)};
}

bool character_is_hidden(int32_t code) {
    const utf8proc_category_t category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_ZL && category <= UTF8PROC_CATEGORY_CF && !is_joiner(code);
}

/* Terminals give a spacing mark a column, though utf8proc does not. */
static size_t columns_of(int32_t code) {
    return utf8proc_category(code) == UTF8PROC_CATEGORY_MC ? 1 : (size_t)utf8proc_charwidth(code);
}

size_t wl_text_width(const char *text, size_t size) {
    size_t columns = 0;
    for (span rest = {text, text ? size : 0}; rest.size > 0;) {
        int32_t code;
        const size_t taken = utf8_decode(rest, &code);
        columns += taken ? columns_of(code) : 1;
        rest = span_after(rest, taken ? taken : 1);
    }
    return columns;
}
