/* Presenting why a solution fails. */
#ifndef CLI_OUTPUT_DIAGNOSES_H
#define CLI_OUTPUT_DIAGNOSES_H

#include "console/json.h"

/* Prints nothing for a finding without probes. */
void print_diagnoses(const wl_finding *found);

/* Adds "diagnoses" and, where there is one, "observation". */
void add_diagnoses_json(json_t *answer, const wl_finding *found);

#endif
