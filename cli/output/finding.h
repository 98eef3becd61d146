/* Presenting what `stress` found. No report is longer than a screen or two. */
#ifndef CLI_OUTPUT_FINDING_H
#define CLI_OUTPUT_FINDING_H

#include "console/json.h"

typedef struct {
    const char *name; /* of the solution */
    wl_judge judge;
    double limit;        /* seconds */
    const char *printed; /* by the solution, for a pasted case or an endless loop; else NULL */
    const char
        *if_passed; /* a sentence on how little that proves; NULL for a pasted case, which has no probes */
} finding_context;

/* For a finding that has a grade. */
static inline bool finding_is_endless(const wl_finding *found) {
    return found->grade->verdict == WL_TIMEOUT && found->grade->cause == WL_CAUSE_ENDLESS_LOOP;
}

void print_finding(const wl_finding *found, finding_context context);
json_t *finding_json(const wl_finding *found, finding_context context);

/* The failing case, after any earlier ones that it needs, as the site's test box takes them. */
byte_list finding_site_text(const wl_finding *found);

#endif
