/* Finding a word's listed neighbours by trying each edit of its key. */
#ifndef WL_GRAPH_EDITS_H
#define WL_GRAPH_EDITS_H

#include "graph/graph.h"
#include "lexicon/alphabets.h"

/* Appends the listed neighbours of a word that is not listed. Its buckets cannot be used for this: "hit"
 * reaches "hot" through a bucket of one, and those are not kept. */
wl_status edits_neighbors(const wl_graph *graph, const word *unlisted, alphabets *letters, id_list *out);

#endif
