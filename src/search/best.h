/* Choosing among the ladders of a DAG that has one. */
#ifndef WL_SEARCH_BEST_H
#define WL_SEARCH_BEST_H

#include "search/dag.h"

/* Appends the words after the first of the ladder that wins the tie-break. */
wl_status dag_best(const ladder_dag *self, const wl_lexicon *lexicon, text_list *words);

typedef struct choice choice;

typedef struct {
    choice *choices; /* `width` for each node; the caller frees them */
    size_t width;
    size_t count; /* of the ladders that were ranked */
} ladder_ranking;

/* Ranks the best `width` ladders, or all if there are fewer. */
wl_status dag_rank(const ladder_dag *self, const wl_lexicon *lexicon, size_t width, ladder_ranking *out);

/* Writes the words after the first of one of them, counted from 0. */
void dag_write_ranked(const ladder_dag *self, const ladder_ranking *ranking, size_t rank, const char **words);

#endif
