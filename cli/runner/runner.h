/* Running a solution on cases, and telling the library what happened. Nothing outlives the runner: neither
 * its temporary folder nor any process, whether we finish, fail or are interrupted. There is one at a time.
 */
#ifndef CLI_RUNNER_RUNNER_H
#define CLI_RUNNER_RUNNER_H

#include "runner/solution.h"

typedef struct {
    solution solution;
    byte_list request, text;
    byte_list printed; /* by the last run, if the solution shows its prints */
} runner;

/* Builds the solution, which has been read. The runner must last until the program ends. */
void runner_open(runner *self);
void runner_close(void);

/* The text lasts until the next run. */
wl_run runner_run(runner *self, wl_case given, bool fresh, double seconds);

/* Runs a case that never ends for a moment, and gives the start of what it prints. */
void runner_first_prints(runner *self, wl_case given, byte_list *printed);

#endif
