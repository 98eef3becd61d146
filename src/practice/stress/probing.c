/* The stage of a hunt that runs the probes, and then chooses the failure to show. A probe's is preferred,
 * since it has real words and belongs to the diagnosis. */
#include "practice/stress/hunt.h"

/* Enough for a search that is slow but not exponential, and little enough to add to a report. */
static const double large_probe_seconds = 0.8;

static wl_status ask_probe(wl_hunt *self, double seconds) {
    probing *const state = self->probing;
    TRY(hunt_ask(self, &state->results.of[state->current].given, true, seconds));
    self->request.done = state->current;
    self->request.total = PROBE_COUNT;
    return WL_OK;
}

static wl_status show_probe(wl_hunt *self, probe_id id, wl_verdict verdict, const wl_run *run) {
    const probe_results *const results = &self->probing->results;
    case_series *const cases = &self->first.cases;
    self->shown_probe = results_grade(results, id);
    series_free(cases);
    TRY(ARRAY_PUSH(*cases, (test_case){0}));
    TRY(test_case_copy(series_last(cases), &results->of[id].given));
    return failure_record(&self->first, verdict, run);
}

static wl_status choose_failure(wl_hunt *self) {
    probing *const state = self->probing;
    const bool search_found_wrong = self->first.verdict == WL_WRONG || self->first.verdict == WL_CRASH;
    const probe_id wrong = most_telling_probe(&state->results);
    if (wrong != NO_PROBE && !(search_found_wrong && wrong == CLOSE_WORDS)) {
        const wl_grade *const grade = results_grade(&state->results, wrong);
        TRY(show_probe(self, wrong, grade->verdict, &(wl_run){.ending = grade->ending, .text = grade->got}));
        return shrinking_start(self);
    }
    state->current = results_find(&state->results, results_unfinished);
    if (state->current != NO_PROBE && !search_found_wrong) {
        self->stage = TIMING;
        /* On a tiny case, the limit itself is thousands of times what is needed. */
        const double seconds = probe_is_large(state->current) ? 2 * self->limit : self->limit;
        return ask_probe(self, fmax(seconds, CLEARLY_SLOW * hunt_allowance(self)));
    }
    if (self->first.verdict != WL_PASS) return shrinking_start(self);
    searching_restart(self);
    return WL_OK;
}

wl_status probing_ask(wl_hunt *self) {
    probing *const state = self->probing;
    if (state->tries_again) return ask_probe(self, CLEARLY_SLOW * hunt_allowance(self));
    TRY(results_next(&state->results, &state->current));
    if (state->current == NO_PROBE) return choose_failure(self);
    return ask_probe(self, probe_is_large(state->current) ? fmax(large_probe_seconds, hunt_allowance(self))
                                                          : hunt_allowance(self));
}

wl_status probing_take(wl_hunt *self, wl_verdict verdict, const wl_run *run) {
    probing *const state = self->probing;
    /* A busy machine can hold up one run, so the first short run that is stopped is tried again. */
    const bool has_hung = self->suspects || results_find(&state->results, results_unfinished) != NO_PROBE;
    state->tries_again =
        run->ending == WL_STOPPED && !state->tries_again && !has_hung && !probe_is_large(state->current);
    if (state->tries_again) return WL_OK;
    TRY(probe_result_record(&state->results.of[state->current], run));
    const bool is_too_slow = verdict == WL_TIMEOUT || run->ending == WL_OUT_OF_MEMORY;
    if (self->stage == TIMING && is_too_slow) {
        self->stage = FINISHED;
        return show_probe(self, state->current, verdict, run);
    }
    /* It is only slow to start, and nothing has failed. */
    const bool is_cleared = self->stage == TIMING && verdict == WL_PASS && self->first.verdict == WL_PASS &&
                            state->current == FIRST_LETTER;
    self->stage = PROBING;
    if (is_cleared) searching_restart(self);
    return WL_OK;
}
