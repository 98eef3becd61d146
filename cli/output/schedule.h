/* Writing a schedule of puzzles. A change here is a new version of its format. */
#ifndef CLI_OUTPUT_SCHEDULE_H
#define CLI_OUTPUT_SCHEDULE_H

#include "input/engine.h"
#include "text/date.h"

/* `day` may be NULL. */
void schedule_print(const invocation *call, const wl_puzzle *puzzle, const date *day);

/* Says on standard error why a pair of the setter's own is not fair. */
void report_flaw(const engine *source, const char *file, size_t line, wl_flaw flaw, const wl_puzzle *puzzle);

#endif
