/* The diagnoses of a finding, with their sentences. Starts as {0}, and is never copied. */
#ifndef WL_PRACTICE_REPORT_H
#define WL_PRACTICE_REPORT_H

#include "practice/diagnosis/rules.h"

typedef struct {
    wl_diagnosis view;
    wl_probe compared, failed;
    char fact[400], text[720];
} worded_diagnosis;

typedef struct {
    worded_diagnosis items[MOST_MISTAKES];
    const wl_diagnosis *pointers[MOST_MISTAKES];
} diagnosis_report;

/* Fills in what a finding has from probes. `grade` is the finding's, whose cause is brought into line. The
 * finding then points into the report and the results. */
void report_write(diagnosis_report *self, const probe_results *results, wl_grade *grade, wl_finding *finding);

#endif
