/* Reading back what `generate` wrote. Every form that was ever written must stay readable; tests/data holds a
 * sample of each. */
#ifndef CLI_INPUT_SCHEDULE_H
#define CLI_INPUT_SCHEDULE_H

#include "wordladder.h"

/* Rules out the pairs of an earlier output, or of a file of pairs. */
void schedule_skip(const char *path, wl_generator *generator);

#endif
