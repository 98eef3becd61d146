/* The temporary folder of a run, and the promise that nothing outlives the run: not the folder, nor any
 * process, whether we finish, fail or are interrupted. */
#ifndef CLI_STRESS_WORKPLACE_H
#define CLI_STRESS_WORKPLACE_H

#include "base/span.h"

void workplace_open(void);

/* Also runs at exit. If a signal has asked us to end, this ends us by it. */
void workplace_close(void);

const char *workplace_folder(void);
void workplace_write(const char *name, span content);

/* Becomes readable when a child ends or a signal arrives. */
int workplace_alarm(void);

/* Empties the alarm, and cleans up and ends the program if it was interrupted. */
void workplace_check_alarm(void);

/* Both ends are closed on exec and are above the descriptors that a child is given. */
void open_pipe(int ends[2]);

#endif
