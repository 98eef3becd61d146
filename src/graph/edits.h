/* Finding a word's listed neighbours by trying each edit of its key. */
#ifndef WL_GRAPH_EDITS_H
#define WL_GRAPH_EDITS_H

#include "graph/graph.h"
#include "lexicon/patterns.h"

/* Appends the listed neighbours of any key, from the graph's words and moves alone. Buckets cannot do this
 * for a word that is not listed: "hit" reaches "hot" through a bucket of one, and those are not kept. */
wl_status edits_neighbors(const wl_graph *graph, span key, size_t length, pattern_finder *patterns,
                          id_list *out);

#endif
