/* Talking to one program, within limits on time, memory and output. */
#ifndef CLI_RUNNER_CHILD_H
#define CLI_RUNNER_CHILD_H

#include "runner/keeper.h"

typedef struct {
    keeper keeper;
    uint64_t memory;
    /* Of the last exchange. Of a long text, the start and the end are kept. */
    byte_list said, complained;
    double seconds;  /* of processor time */
    int exit_status; /* as wait() gives it, once it has ended */
} child;

typedef enum { CHILD_REPLIED, CHILD_ENDED, CHILD_TIMED_OUT, CHILD_OUT_OF_MEMORY, CHILD_FLOODED } child_event;

/* Returns 0, or the errno of a program that cannot start. */
int child_start(child *self, launch plan);

/* Sends `request`. A driver is then awaited until it has said a line; any other program gets the end of its
 * input and is awaited until it ends. `seconds` is processor time; a program that sleeps is stopped after
 * about twice as long by the clock. After anything but CHILD_REPLIED, the child and all that it started are
 * gone. An interruption ends our own program, through exit(). */
child_event child_exchange(child *self, span request, bool awaits_line, double seconds);

/* Does nothing if none is running. */
void child_stop(child *self);
void child_free(child *self);

#endif
