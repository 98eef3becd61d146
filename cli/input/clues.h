/* The clues that a command was given. */
#ifndef CLI_INPUT_CLUES_H
#define CLI_INPUT_CLUES_H

#include "options/values.h"

/* The built-in ones, and those of --own-clues. A table that cannot be read ends the program. */
wl_clues *clues_load(const invocation *call);

#endif
