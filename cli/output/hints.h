/* Showing what a hint reveals. There is a ladder. */
#ifndef CLI_OUTPUT_HINTS_H
#define CLI_OUTPUT_HINTS_H

#include "console/json.h"

void print_hint(FILE *out, const wl_hint *hint);
json_t *hint_json(const wl_hint *hint);

#endif
