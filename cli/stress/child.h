/* Running one program: without a shell, in a process group of its own, and within limits on time, memory and
 * output. This guards against accidents. It is not a sandbox. */
#ifndef CLI_STRESS_CHILD_H
#define CLI_STRESS_CHILD_H

#include <sys/types.h>

#include "report.h"

typedef struct {
    const char *const *arguments; /* ends with NULL */
    bool in_workplace;            /* as its current folder */
    bool is_driver;  /* talks on descriptors 3 and 4, so that the solution can do as it likes with 0 and 1 */
    bool caps_data;  /* allocations past the limit fail; runtimes that reserve memory cannot have this */
    uint64_t memory; /* bytes; 0 for no limit */
} launch;

typedef struct {
    pid_t id; /* 0 when none is running */
    int input, output, errors;
    uint64_t memory;
    byte_list said, complained; /* in the last exchange; of a long text, the start and the end */
    int exit_status;            /* as wait() gives it, once it has ended */
} child;

typedef enum { CHILD_REPLIED, CHILD_ENDED, CHILD_TIMED_OUT, CHILD_OUT_OF_MEMORY, CHILD_FLOODED } child_event;

/* Returns 0, or the errno of a program that cannot start. */
int child_start(child *self, launch plan);

/* Sends `request`. A driver is then awaited until it has said a line; any other program gets the end of its
 * input and is awaited until it ends. After anything but CHILD_REPLIED, the child and all that it started are
 * gone. */
child_event child_exchange(child *self, span request, bool awaits_line, double seconds);

/* Does nothing if none is running. */
void child_stop(child *self);
void child_free(child *self);

#endif
