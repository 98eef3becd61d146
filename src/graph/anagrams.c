/* Sorting by a hash of the letters brings anagrams together, and the letters then confirm each group. */
#include "graph/buckets.h"

typedef struct {
    uint64_t hash;
    uint32_t id; /* NO_WORD once it is in a bucket */
} hashed_word;

static int compare_hashed(const void *a, const void *b) {
    const hashed_word *const first = a, *const second = b;
    if (first->hash != second->hash) return first->hash < second->hash ? -1 : 1;
    return first->id < second->id ? -1 : 1;
}

static wl_status add_bucket(const wl_lexicon *lexicon, const hashed_word *first, hashed_word *other,
                            const hashed_word *end, bucket_list *out) {
    const size_t start = out->members.count;
    const char *const key = lexicon_key(lexicon, first->id);
    size_t position;
    TRY(ARRAY_PUSH(out->members, first->id));
    for (; other < end && other->hash == first->hash; other++) {
        if (other->id == NO_WORD ||
            !key_move(key, lexicon_key(lexicon, other->id), WL_MOVE_ANAGRAM, &position))
            continue;
        TRY(ARRAY_PUSH(out->members, other->id));
        other->id = NO_WORD;
    }
    if (out->members.count >= UINT32_MAX) return WL_ERROR_LIMIT;
    if (out->members.count > start + 1) return ARRAY_PUSH(out->ends, (uint32_t)out->members.count);
    out->members.count = start;
    return WL_OK;
}

wl_status buckets_for_anagrams(const wl_lexicon *lexicon, size_t length, bucket_list *out) {
    const word_set *const words = lexicon_words(lexicon, length);
    const size_t count = word_set_size(words);
    hashed_word *const sorted = allocate(count, sizeof *sorted);
    if (!sorted) return WL_ERROR_MEMORY;
    for (uint32_t number = 0; number < count; number++)
        sorted[number] = (hashed_word){key_anagram_hash(word_set_key(words, number)),
                                       lexicon_range(lexicon, length).first + number};
    qsort(sorted, count, sizeof *sorted, compare_hashed);
    wl_status status = WL_OK;
    for (size_t i = 0; i < count && status == WL_OK; i++)
        if (sorted[i].id != NO_WORD)
            status = add_bucket(lexicon, sorted + i, sorted + i + 1, sorted + count, out);
    free(sorted);
    return status;
}
