/* Presenting what a run found. */
#ifndef CLI_STRESS_FINDING_H
#define CLI_STRESS_FINDING_H

#include "stress/subject.h"

typedef struct {
    size_t cases; /* tried, the failing one included */
    trial failing;
    outcome result;
    bool is_minimal, is_repeatable;
} finding;

void finding_print(const finding *self, const subject *program, bool as_json);

#endif
