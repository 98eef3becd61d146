/* Sorting brings anagrams together. A hash of the letters settles nearly every comparison, and the letters
 * settle the rest, so words that share a hash cost no more than anagrams do. */
#include "graph/buckets.h"

typedef struct {
    uint64_t hash;
    const char *key;
    uint32_t id;
} hashed_word;

static int compare_letters(const hashed_word *first, const hashed_word *second) {
    if (first->hash != second->hash) return first->hash < second->hash ? -1 : 1;
    return key_compare_sorted(first->key, second->key);
}

static int compare_hashed(const void *a, const void *b) {
    const hashed_word *const first = a, *const second = b;
    const int order = compare_letters(first, second);
    if (order != 0) return order;
    return first->id < second->id ? -1 : 1;
}

static wl_status add_bucket(const hashed_word *members, size_t count, bucket_list *out) {
    if (out->members.count + count >= UINT32_MAX) return WL_ERROR_LIMIT;
    for (size_t i = 0; i < count; i++)
        TRY(ARRAY_PUSH(out->members, members[i].id));
    return ARRAY_PUSH(out->ends, (uint32_t)out->members.count);
}

wl_status buckets_for_anagrams(const wl_lexicon *lexicon, size_t length, bucket_list *out) {
    const word_set *const words = lexicon_words(lexicon, length);
    const size_t count = word_set_size(words);
    hashed_word *const sorted = allocate(count, sizeof *sorted);
    if (!sorted) return WL_ERROR_MEMORY;
    for (uint32_t number = 0; number < count; number++) {
        const char *const key = word_set_key(words, number);
        sorted[number] =
            (hashed_word){key_anagram_hash(key), key, lexicon_range(lexicon, length).first + number};
    }
    qsort(sorted, count, sizeof *sorted, compare_hashed);
    wl_status status = WL_OK;
    for (size_t first = 0, end; first < count && status == WL_OK; first = end) {
        end = first + 1;
        while (end < count && compare_letters(&sorted[first], &sorted[end]) == 0)
            end++;
        if (end - first > 1) status = add_bucket(sorted + first, end - first, out);
    }
    free(sorted);
    return status;
}
