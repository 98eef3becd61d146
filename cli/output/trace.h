/* Showing a recorded search. */
#ifndef CLI_OUTPUT_TRACE_H
#define CLI_OUTPUT_TRACE_H

#include "console/json.h"
#include "wordladder_practice.h"

/* Level by level, for a learner. */
void print_trace(const wl_trace *self);

json_t *trace_json(const wl_trace *self);

#endif
