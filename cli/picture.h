/* The graph of all shortest ladders, for Graphviz. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "engine.h"

/* There is a ladder. Words hold no quotes or backslashes, so quoting them is enough. */
void print_picture(const engine *source, const char *from, const char *to, unsigned flags);

#endif
