/* Writing a schedule of puzzles. A change here is a new version of its format. */
#ifndef CLI_OUTPUT_SCHEDULE_H
#define CLI_OUTPUT_SCHEDULE_H

#include "input/date.h"
#include "wordladder.h"

/* `day` may be NULL. */
void schedule_print(const wl_puzzle *puzzle, const date *day, bool as_json);

#endif
