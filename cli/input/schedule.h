/* The pairs of an earlier output of `generate`, or of a file of pairs. */
#ifndef CLI_INPUT_SCHEDULE_H
#define CLI_INPUT_SCHEDULE_H

#include "wordladder.h"

/* One that cannot be read ends the program. */
wl_schedule *schedule_read(const char *path, bool has_header);

#endif
