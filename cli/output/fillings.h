/* Showing the ladders that fit given rungs, for `fill` and `solve --exactly`. */
#ifndef CLI_OUTPUT_FILLINGS_H
#define CLI_OUTPUT_FILLINGS_H

#include "input/engine.h"

/* One, or as --all and --limit say. A NULL rung is any word. Returns the exit status. */
int show_fillings(const invocation *call, const engine *source, const char *const *rungs, size_t count);

#endif
