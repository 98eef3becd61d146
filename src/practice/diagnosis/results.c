#include "practice/diagnosis/results.h"

#include "practice/judge/causes.h"

/* Each takes long, and more would tell little. */
enum { MOST_UNFINISHED = 4 };

wl_status probe_result_prepare(probe_result *self, const probe_design *design, wl_judge judge) {
    TRY(probe_write(design, judge, &self->given));
    return grader_set_case(&self->grader, judge, test_case_view(&self->given));
}

wl_status probe_result_record(probe_result *self, const wl_run *run) {
    self->has_run = true;
    return grader_grade(&self->grader, run);
}

void probe_result_free(probe_result *self) {
    test_case_free(&self->given);
    grader_free(&self->grader);
}

bool results_unfinished(const probe_results *self, probe_id id) {
    return self->of[id].has_run && ending_shows_too_much_work(results_grade(self, id)->ending);
}

bool results_wrong(const probe_results *self, probe_id id) {
    return self->of[id].has_run && results_grade(self, id)->verdict != WL_PASS &&
           !results_unfinished(self, id);
}

probe_id results_find(const probe_results *self, bool (*test)(const probe_results *, probe_id)) {
    probe_id id = 0;
    while (id < PROBE_COUNT && !test(self, id))
        id++;
    return id;
}

size_t results_count(const probe_results *self) {
    size_t count = 0;
    for (probe_id id = 0; id < PROBE_COUNT; id++)
        count += self->of[id].has_run;
    return count;
}

static bool is_due(const probe_results *self, probe_id id) {
    const probe_id baseline = probe_designs[id].baseline;
    if (self->of[id].has_run || results_grade(self, id)->broken_limit) return false;
    return baseline == NO_PROBE || (self->of[baseline].has_run && !results_unfinished(self, baseline));
}

wl_status results_next(probe_results *self, probe_id *next) {
    size_t unfinished = 0;
    for (probe_id id = 0; id < PROBE_COUNT; id++)
        unfinished += results_unfinished(self, id);
    *next = NO_PROBE;
    while (unfinished < MOST_UNFINISHED && (*next = results_find(self, is_due)) != NO_PROBE) {
        probe_result *const result = &self->of[*next];
        TRY(probe_result_prepare(result, &probe_designs[*next], self->judge));
        if (!result->grader.grade.broken_limit) break;
    }
    return WL_OK;
}

void results_free(probe_results *self) {
    for (probe_id id = 0; id < PROBE_COUNT; id++)
        probe_result_free(&self->of[id]);
}
