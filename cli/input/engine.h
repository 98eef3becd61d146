/* A word list, its graph and a search, ready for a command. */
#ifndef CLI_INPUT_ENGINE_H
#define CLI_INPUT_ENGINE_H

#include "input/lists.h"
#include "input/lookup.h"

typedef struct {
    const invocation *call;
    length_range lengths; /* those that were loaded */
    wl_lexicon *lexicon;
    wl_graph *graph;
    wl_search *search;
    unsigned moves, threads;
    unsigned builtin; /* the WL_BUILTIN_ list, or 0 */
} engine;

/* Loads every length if the moves lead from one to another. */
engine engine_open(const invocation *call, length_range lengths);
engine engine_open_for(const invocation *call, length_range lengths, list_purpose purpose);

/* Checks that the operands are words, and loads their lengths. */
engine engine_for_operands(const invocation *call);

/* The same, for the shortest ladders between two operands and nothing else. */
engine engine_between_operands(const invocation *call, unsigned flags);

/* For a command on the whole graph, or on the words of --length. */
engine engine_for_graph(const invocation *call);

/* The same words, for a command that builds its own graphs. */
engine engine_without_graph(const invocation *call);

void engine_close(engine *self);

typedef wl_status (*search_task)(void *context, wl_search *search, size_t index);

/* Runs tasks in parallel, each with a search to itself. Where memory is short, it runs them all again on
 * fewer threads. */
void engine_run_tasks(const engine *self, size_t count, search_task run, void *context);

#endif
