/* A word list, its graph and a search, ready for a command. */
#ifndef CLI_INPUT_ENGINE_H
#define CLI_INPUT_ENGINE_H

#include "base/parallel.h"
#include "input/lists.h"
#include "input/lookup.h"

typedef struct {
    wl_lexicon *lexicon;
    wl_graph *graph;
    wl_search *search;
    unsigned moves, threads;
    unsigned builtin; /* the WL_BUILTIN_ list, or 0 */
    wl_search *helpers[MAX_WORKERS];
} engine;

/* Loads every length if the moves lead from one to another. */
engine engine_open(const invocation *call, length_range lengths);
engine engine_open_for(const invocation *call, length_range lengths, list_purpose purpose);

/* Checks that the operands are words, and loads their lengths. */
engine engine_for_operands(const invocation *call);

/* For a command on the whole graph, or on the words of --length. */
engine engine_for_graph(const invocation *call);

void engine_close(engine *self);

/* A search for a worker of parallel_for(). */
wl_status engine_search_for(engine *self, unsigned worker, wl_search **search);

#endif
