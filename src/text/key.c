#include "text/key.h"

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
        sum += mix(letter_value(key_letter(key)));
    return sum;
}

static size_t occurrences(const char *key, span letter) {
    size_t count = 0;
    for (; *key; key = key_after_letter(key))
        count += span_equal(key_letter(key), letter);
    return count;
}

static bool are_anagrams(const char *from, const char *to) {
    if (strlen(from) != strlen(to) || strcmp(from, to) == 0 || key_anagram_hash(from) != key_anagram_hash(to))
        return false;
    for (const char *at = from; *at; at = key_after_letter(at))
        if (occurrences(from, key_letter(at)) != occurrences(to, key_letter(at))) return false;
    return true;
}

unsigned key_move(const char *from, const char *to, unsigned moves, size_t *position) {
    const unsigned move = key_step(from, to, position) & moves;
    return !move && (moves & WL_MOVE_ANAGRAM) && are_anagrams(from, to) ? WL_MOVE_ANAGRAM : move;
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
