/* A word list, its graph and a search, ready for a command. */
#ifndef CLI_ENGINE_H
#define CLI_ENGINE_H

#include "base/parallel.h"
#include "lists.h"

typedef struct {
    wl_lexicon *lexicon;
    wl_graph *graph;
    wl_search *search;
    unsigned moves, threads;
    wl_search *helpers[MAX_WORKERS];
    bool noted_name;
} engine;

/* The WL_MOVE_ bits of --moves. */
unsigned chosen_moves(const invocation *call);

/* Loads every length if the moves lead from one to another. */
engine engine_open(const invocation *call, length_range lengths);

/* Checks that the operands are words, and loads their lengths. */
engine engine_for_operands(const invocation *call);

/* For a command on the whole graph, or on the words of --length. */
engine engine_for_graph(const invocation *call);

/* The list of an exercise. The words have been checked. */
engine engine_from_words(const char *const *words, size_t count);

void engine_close(engine *self);

/* A search for a worker of parallel_for(). */
wl_status engine_search_for(engine *self, unsigned worker, wl_search **search);

/* The entry's word is NULL if it is not listed. */
wl_entry engine_find(const engine *self, const char *word);

/* The word as it is printed. */
const char *engine_spelling(const engine *self, const char *word, char buffer[WL_WORD_SIZE]);

/* The lengths that make graphs of their own, or the one value 0 if the moves join them. Returns how many. */
size_t engine_lengths(const engine *self, size_t lengths[WL_MAX_LETTERS]);

#endif
