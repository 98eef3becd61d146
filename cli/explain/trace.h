/* A plain breadth-first search that keeps a record of itself. */
#ifndef CLI_EXPLAIN_TRACE_H
#define CLI_EXPLAIN_TRACE_H

#include "explain/methods.h"

typedef struct {
    const char *word;
    size_t level, parent;
    size_t tried;
    size_t first_found, found_count; /* the visits that it queued */
} visit;

typedef struct {
    ARRAY(visit) queue;
    size_t expanded;  /* how much of the queue */
    text_list ladder; /* empty if there is none */
} trace;

/* The ends are spelt as the list spells them. Stops after the word that finds the target. */
trace trace_search(const method *way, const char *from, const char *to);
void trace_free(trace *self);

/* The record, level by level, for a reader. */
void trace_print(const trace *self, const method *way, const char *to);

#endif
