/* The cases that a wrapped solution runs. A line of results names them only by their places, so these, and
 * the probes among them, are part of its format: a change needs a new version, beside this list. */
#ifndef WL_PRACTICE_SELFCHECK_CASES_H
#define WL_PRACTICE_SELFCHECK_CASES_H

#include "practice/diagnosis/results.h"

enum { RESULTS_VERSION = 1, OTHER_CASES = 40, MOST_CHECKS = PROBE_COUNT + OTHER_CASES };

typedef struct {
    probe_result *result;
    int baseline;   /* the place of the case that must finish first, or -1 */
    size_t earlier; /* how many of the cases just before it run first, with the same globals */
} check_case;

/* Starts as {0}, and is never copied. */
typedef struct {
    check_case items[MOST_CHECKS];
    size_t count;
    probe_results probes;
    probe_result others[OTHER_CASES];
} check_list;

wl_status check_list_make(check_list *self, wl_judge judge);
void check_list_free(check_list *self);

/* The checksum of a line of results, which is Java's String.hashCode(), in hexadecimal. */
typedef struct {
    char text[sizeof "01234567"];
} checksum;

checksum checksum_of(span text);

#endif
