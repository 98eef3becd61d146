/* The host's side of a hunt. */
#include "practice/stress/hunt.h"

/* Words. The time for so few is what the solution needs to start, however it searches. */
enum { TRIVIAL_CASE = 4 };

wl_status wl_hunt_new(wl_judge judge, size_t cases, uint64_t seed, double seconds, wl_hunt **hunt) {
    if (!hunt) return WL_ERROR_ARGUMENT;
    *hunt = NULL;
    if (!judge_has_function(judge) || !(seconds > 0) || !isfinite(seconds)) return WL_ERROR_ARGUMENT;
    *hunt = allocate(1, sizeof **hunt);
    if (!*hunt) return WL_ERROR_MEMORY;
    **hunt = (wl_hunt){.judge = judge, .total = cases, .limit = seconds, .seed = seed, .repeats = true};
    searching_restart(*hunt);
    return WL_OK;
}

void wl_hunt_free(wl_hunt *hunt) {
    if (!hunt) return;
    series_free(&hunt->recent);
    series_free(&hunt->first.cases);
    shrinker_free(&hunt->shrinker);
    grader_free(&hunt->grader);
    grader_free(&hunt->finding_grader);
    if (hunt->probing) results_free(&hunt->probing->results);
    free(hunt->probing);
    free(hunt->first.text.items);
    free(hunt->last.text.items);
    free(hunt->earlier.items);
    free(hunt);
}

wl_status wl_hunt_diagnose(wl_hunt *hunt) {
    if (!hunt || hunt->tried > 0) return WL_ERROR_ARGUMENT;
    if (!hunt->probing) hunt->probing = allocate_zeroed(1, sizeof *hunt->probing);
    if (!hunt->probing) return WL_ERROR_MEMORY;
    hunt->probing->results.judge = hunt->judge;
    hunt->is_hasty = true;
    return WL_OK;
}

static const struct {
    wl_status (*ask)(wl_hunt *self);
    wl_status (*take)(wl_hunt *self, wl_verdict verdict, const wl_run *run);
} stages[FINISHED] = {
    [SEARCHING] = {searching_ask, searching_take},  [PROBING] = {probing_ask, probing_take},
    [TIMING] = {probing_ask, probing_take},         [SHRINKING] = {shrinking_ask, shrinking_take},
    [CONFIRMING] = {shrinking_ask, shrinking_take},
};

wl_status wl_hunt_next(wl_hunt *hunt, const wl_request **request) {
    if (!hunt || !request || hunt->awaits_report) return WL_ERROR_ARGUMENT;
    while (!hunt->awaits_report && hunt->stage != FINISHED)
        TRY(stages[hunt->stage].ask(hunt));
    *request = hunt->awaits_report ? &hunt->request : NULL;
    return WL_OK;
}

wl_status wl_hunt_report(wl_hunt *hunt, const wl_run *run) {
    if (!hunt || !run || !hunt->awaits_report || !(run->seconds >= 0 && run->waited >= 0))
        return WL_ERROR_ARGUMENT;
    TRY(grader_grade(&hunt->grader, run));
    hunt->awaits_report = false;
    const bool is_late = hunt->grader.grade.verdict == WL_PASS && run->seconds > hunt->limit;
    const wl_verdict verdict = is_late ? WL_TIMEOUT : hunt->grader.grade.verdict;
    wl_run timed = *run;
    if (run->ending == WL_STOPPED) timed.seconds = hunt->request.seconds;
    hunt->waited += fmax(timed.seconds, run->waited);
    if (run->ending == WL_RETURNED && hunt->request.given.count <= TRIVIAL_CASE)
        hunt->start_up = fmax(hunt->start_up, run->seconds);
    return stages[hunt->stage].take(hunt, verdict, &timed);
}

wl_status wl_hunt_finding(wl_hunt *hunt, const wl_finding **finding) {
    if (!hunt || !finding || hunt->stage != FINISHED) return WL_ERROR_ARGUMENT;
    hunt->finding = (wl_finding){.cases = hunt->tried, .repeats = true};
    *finding = &hunt->finding;
    if (hunt->first.verdict == WL_PASS) return WL_OK;

    /* If the small case did not fail again, the first one stands. */
    const bool is_small = hunt->shrinker.best.count > 0 && hunt->repeats;
    const case_series *const cases = is_small ? &hunt->shrinker.best : &hunt->first.cases;
    wl_run run = failure_as_run(is_small ? &hunt->last : &hunt->first);
    if (hunt->first.verdict == WL_TIMEOUT) run.ending = WL_STOPPED;
    wl_grade *const grade = &hunt->finding_grader.grade;
    TRY(grader_set_case(&hunt->finding_grader, hunt->judge, test_case_view(series_last(cases))));
    TRY(grader_grade(&hunt->finding_grader, &run));
    hunt->earlier.count = 0;
    for (size_t i = 0; is_small && i + 1 < cases->count; i++)
        TRY(ARRAY_PUSH(hunt->earlier, test_case_view(&cases->items[i])));
    if (hunt->earlier.count > 0) grade->cause = WL_CAUSE_LEFTOVER_STATE;
    hunt->finding = (wl_finding){.cases = hunt->failed_at,
                                 .grade = grade,
                                 .earlier = hunt->earlier.items,
                                 .earlier_count = hunt->earlier.count,
                                 .seconds = run.seconds,
                                 .shrunk = hunt->shrunk && is_small,
                                 .repeats = hunt->repeats};
    /* The answers of a solution that depends on chance are no evidence. */
    if (hunt->probing && hunt->repeats)
        report_write(&hunt->probing->report, &hunt->probing->results, grade, &hunt->finding);
    return WL_OK;
}
