/* What a solution did with each probe. Set `judge`, and zero the rest. */
#ifndef WL_PRACTICE_RESULTS_H
#define WL_PRACTICE_RESULTS_H

#include "practice/diagnosis/probes.h"
#include "practice/judge/grader.h"

typedef struct {
    test_case given;
    grader grader;
    bool has_run;
} probe_result;

/* Writes the case and solves it. It may break the judge's limits. */
wl_status probe_result_prepare(probe_result *self, const probe_design *design, wl_judge judge);
wl_status probe_result_record(probe_result *self, const wl_run *run);
void probe_result_free(probe_result *self);

typedef struct {
    wl_judge judge;
    probe_result of[PROBE_COUNT];
} probe_results;

/* The first probe that has not run and is worth running, or NO_PROBE. Its `given` is then ready. A probe is
 * passed over if it breaks the judge's limits, or if its baseline did not finish. */
wl_status results_next(probe_results *self, probe_id *next);

static inline const wl_grade *results_grade(const probe_results *self, probe_id id) {
    return &self->of[id].grader.grade;
}

/* It ran out of time or of memory. */
bool results_unfinished(const probe_results *self, probe_id id);

/* It ended, with a wrong answer or a crash. */
bool results_wrong(const probe_results *self, probe_id id);

/* The first probe of which `test` holds, or NO_PROBE. */
probe_id results_find(const probe_results *self, bool (*test)(const probe_results *, probe_id));

size_t results_count(const probe_results *self);

void results_free(probe_results *self);

#endif
