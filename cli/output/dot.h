/* The graph of all shortest ladders, for Graphviz. */
#ifndef CLI_OUTPUT_DOT_H
#define CLI_OUTPUT_DOT_H

#include "input/engine.h"

/* There is a ladder. Words hold no quotes or backslashes, so quoting them is enough. */
void print_dot(const engine *source, const char *from, const char *to, unsigned flags);

#endif
