/* The processes that descend from one, including any that have left their process group. */
#ifndef CLI_RUNNER_DESCENDANTS_H
#define CLI_RUNNER_DESCENDANTS_H

#include "system/platform.h"

/* What they hold and have used together, in `memory` and `seconds`. */
process_info descendants_usage(pid_t ancestor);

/* Kills our own and waits for them. Costs next to nothing if there are none. */
void descendants_end(void);

#endif
