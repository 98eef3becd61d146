#include "text/key.h"

#include "base/array.h"
#include "text/hangul.h"

/* -1, 0 or 1. */
static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

int letter_compare(span first, span second) {
    const span a = key_letter_text(first), b = key_letter_text(second);
    const int order = memcmp(a.data, b.data, smaller(a.size, b.size));
    return order ? order : compare_sizes(a.size, b.size);
}

static int compare_letters(const void *a, const void *b) {
    return letter_compare(*(const span *)a, *(const span *)b);
}

void letters_sort(span *letters, size_t count) {
    if (count > 1) qsort(letters, count, sizeof *letters, compare_letters);
}

int32_t key_code_point(const char *key, size_t position) {
    for (; position > 0; position--)
        key = key_after_letter(key);
    int32_t code;
    utf8_decode(key_letter_text(key_letter(key)), &code);
    return code;
}

static bool starts_alike(const char *a, const char *b) {
    return *a && *b && span_equal(key_letter(a), key_letter(b));
}

unsigned key_step(const char *from, const char *to, size_t *position) {
    for (*position = 0; starts_alike(from, to); ++*position) {
        from = key_after_letter(from);
        to = key_after_letter(to);
    }
    if (*from && strcmp(key_after_letter(from), to) == 0) return WL_MOVE_RESIZE;
    if (*to && strcmp(from, key_after_letter(to)) == 0) return WL_MOVE_RESIZE;
    if (!*from || !*to) return 0;

    const char *const from_next = key_after_letter(from), *const to_next = key_after_letter(to);
    if (strcmp(from_next, to_next) == 0) return WL_MOVE_CHANGE;
    const bool swapped = starts_alike(from, to_next) && starts_alike(from_next, to) &&
                         strcmp(key_after_letter(from_next), key_after_letter(to_next)) == 0;
    return swapped ? WL_MOVE_SWAP : 0;
}

uint64_t key_anagram_hash(const char *key) {
    uint64_t sum = 0;
    for (; *key; key = key_after_letter(key))
        sum += mix(letter_value(key_letter(key), 0));
    return sum;
}

static size_t sort_key(const char *key, span letters[WL_MAX_LETTERS]) {
    size_t count = 0;
    for (; *key; key = key_after_letter(key))
        letters[count++] = key_letter(key);
    letters_sort(letters, count);
    return count;
}

int key_compare_sorted(const char *first, const char *second) {
    span a[WL_MAX_LETTERS], b[WL_MAX_LETTERS];
    const size_t a_count = sort_key(first, a), b_count = sort_key(second, b);
    int order = compare_sizes(a_count, b_count);
    for (size_t i = 0; i < a_count && order == 0; i++)
        order = letter_compare(a[i], b[i]);
    return order;
}

static bool are_anagrams(const char *from, const char *to) {
    return strlen(from) == strlen(to) && strcmp(from, to) != 0 &&
           key_anagram_hash(from) == key_anagram_hash(to) && key_compare_sorted(from, to) == 0;
}

unsigned key_count_differences(const char *first, const char *second, unsigned moves) {
    unsigned count = 0;
    while (*first || *second) {
        const span a = key_take_letter(&first), b = key_take_letter(&second);
        const bool by_parts = (moves & WL_MOVE_JAMO) && a.size > 0 && b.size > 0;
        count += by_parts ? letters_count_differing_parts(a, b) : !span_equal(a, b);
    }
    return count;
}

unsigned key_move(const char *from, const char *to, unsigned moves, size_t *position) {
    const unsigned move = key_step(from, to, position);
    if (move & moves) return move;
    if (move == WL_MOVE_CHANGE && (moves & WL_MOVE_JAMO))
        return key_count_differences(from, to, WL_MOVE_JAMO) == 1 ? WL_MOVE_JAMO : 0;
    return (moves & WL_MOVE_ANAGRAM) && are_anagrams(from, to) ? WL_MOVE_ANAGRAM : 0;
}

span key_edit(span key, span old, span first, span second, char out[KEY_CAPACITY]) {
    const span parts[] = {span_between(key.data, old.data), first, second,
                          span_between(span_end(old), span_end(key))};
    size_t size = 0;
    if (key.size - old.size + first.size + second.size < KEY_CAPACITY - HASH_PADDING) {
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
            memcpy(out + size, parts[i].data, parts[i].size);
            size += parts[i].size;
        }
    }
    out[size] = '\0';
    return (span){out, size};
}
