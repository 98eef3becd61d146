/* Finding the neighbours of packed words without a graph. Filing the words takes a fraction of the time that
 * grouping them does, which suits a search that will visit few of them.
 *
 * Neighbours differ in one letter, so they agree in all the letters at even positions or in all at odd ones:
 *
 *     cold     c_l_    calm, cole, cult
 *              _o_d    bold, cord, word
 *
 * So each word is filed under both halves, and is compared only with the few words that share one. Alternate
 * letters tell words apart better than beginnings or endings do. Where very many words share a half, a search
 * is quadratic, so the caller must limit the comparisons. That limit also makes a seeded hash needless. */
#ifndef WL_GRAPH_HALVES_H
#define WL_GRAPH_HALVES_H

#include "lexicon/lexicon.h"

typedef struct {
    uint32_t other_half, number;
} filed_word;

typedef struct {
    uint64_t *words; /* a number for each, from pack_words() */
    uint32_t first_id;
    size_t count, slot_count;
    filed_word *filed[2];           /* by the slot of the even half, and of the odd */
    uint32_t *first[2];             /* of each slot */
    uint64_t look_ups, comparisons; /* so far */
} halves_index;

/* Files the words of a length, unless they cannot be packed into a number each: then `count` stays 0. Start
 * from {0}, and free it even after a failure. */
wl_status halves_file(halves_index *self, const wl_lexicon *lexicon, size_t length, unsigned threads);
void halves_free(halves_index *self);

/* Appends the ids of a filed word's neighbours. */
wl_status halves_find_neighbors(halves_index *self, uint32_t id, id_list *out);

#endif
