/* Starting a program under a keeper: a process of ours whose only descendants are the program's. When the
 * program ends, or we ask, or we are killed, the keeper ends them all. So nothing outlives us, and no process
 * that we did not start is touched. This guards against accidents. It is not a sandbox. */
#ifndef CLI_RUNNER_KEEPER_H
#define CLI_RUNNER_KEEPER_H

#include <sys/types.h>

#include "base/array.h"

typedef struct {
    const char *const *arguments; /* ends with NULL */
    bool in_temp_folder;          /* as its current folder */
    bool is_driver; /* talks on descriptors 3 and 4, so that the solution can do as it likes with 0 and 1 */
    bool shows_prints; /* a driver's standard output joins its errors; otherwise it is thrown away */
    bool caps_data;    /* allocations past the limit fail; runtimes that reserve memory cannot have this */
    uint64_t memory;   /* bytes; 0 for no limit */
} launch;

typedef struct {
    pid_t id;                  /* 0 when none is running */
    int input, output, errors; /* the program's; they do not block */
    int orders;  /* a byte asks the keeper to stop; the end of the pipe tells it that we are gone */
    int reports; /* becomes readable when the program has ended */
} keeper;

typedef struct {
    int status; /* as wait() gives it */
    uint64_t peak_memory;
    double seconds; /* of processor time */
} program_end;

/* Returns 0, or the errno of a program that cannot start. Call keeper_stop() either way. */
int keeper_start(keeper *self, launch plan);

/* Ends the program and all that it started. The caller closes `input`, `output` and `errors`. */
program_end keeper_stop(keeper *self);

/* Both ends are closed on exec and are above the descriptors that a program is given. */
void open_pipe(int ends[2]);

#endif
