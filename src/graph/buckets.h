/* Finding the buckets that start from the words of one length. */
#ifndef WL_GRAPH_BUCKETS_H
#define WL_GRAPH_BUCKETS_H

#include "lexicon/lexicon.h"

typedef struct {
    id_list ends;    /* where each bucket ends in `members` */
    id_list members; /* ids */
} bucket_list;

void bucket_list_free(bucket_list *list);

static inline wl_status bucket_list_add_pair(bucket_list *list, uint32_t a, uint32_t b) {
    if (list->members.count >= UINT32_MAX - 2) return WL_ERROR_LIMIT;
    TRY(ARRAY_PUSH(list->members, a < b ? a : b));
    TRY(ARRAY_PUSH(list->members, a < b ? b : a));
    return ARRAY_PUSH(list->ends, (uint32_t)list->members.count);
}

/* A word's hash may be the sum of its letters' values, each times this. An edit then changes only a term or
 * two. The factor is odd, so that different letters give different products. */
static inline uint64_t position_factor(uint64_t seed, size_t position) {
    return mix(seed + GOLDEN_RATIO * (position + 1)) | 1;
}

/* Groups the words that agree except at one position, for a range of positions. */
wl_status buckets_for_changes(const wl_lexicon *lexicon, size_t length, size_t first_position,
                              size_t end_position, bucket_list *out);

/* The same for words that agree except in one part of a letter. */
wl_status buckets_for_jamo(const wl_lexicon *lexicon, size_t length, size_t first_position,
                           size_t end_position, bucket_list *out);

/* Pairs each word with what dropping a letter, or swapping two, makes of it. */
wl_status buckets_for_edits(const wl_lexicon *lexicon, size_t length, unsigned moves, bucket_list *out);

/* Groups the words that have the same letters. */
wl_status buckets_for_anagrams(const wl_lexicon *lexicon, size_t length, bucket_list *out);

#endif
