/* JSON on standard output. */
#ifndef CLI_CONSOLE_JSON_H
#define CLI_CONSOLE_JSON_H

#include <jansson.h>

#include "console/terminal.h"
#include "wordladder_practice.h"

/* Makes a failed allocation end the program, so that a value is never silently incomplete. */
void json_start(void);

/* Prints the value on one line and releases it. */
void print_json(json_t *value);

json_t *json_words(const char *const *words, size_t count);

/* null for WL_NO_LADDER. */
json_t *json_steps(int32_t steps);

/* begin, target and words. */
json_t *case_json(wl_case given);

#endif
