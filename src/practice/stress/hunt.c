/* A hunt has three stages. It searches: new cases run until one fails. It shrinks: each of the shrinker's
 * proposals runs from a fresh start. And it confirms: the smallest failure runs once more.
 *
 * A run is stopped only at several times the limit, so that a time-out that is shown is clearly one. A
 * time-out does not end the search at once, because a wrong answer teaches more. */
#include <math.h>

#include "practice/judge/grader.h"
#include "practice/stress/construct.h"
#include "practice/stress/shrinker.h"

enum {
    /* About as many tests as LeetCode has. A solution need not survive more without a fresh start. */
    CASES_PER_SERIES = 50,
    READABLE_CASE = 50,
    LARGE_CASE = 100,
};

/* Times the limit. */
static const double clearly_slow = 3, quick_try = 0.125, near_miss_patience = 9;

/* Seconds. Time-outs and large cases are slow to try, and nobody would read a large one anyway. */
static const double short_patience = 10, long_patience = 60;

typedef enum { SEARCHING, SHRINKING, CONFIRMING, FINISHED } hunt_stage;

typedef struct {
    case_series cases; /* the last failed; empty if none has */
    wl_verdict verdict;
    wl_ending ending;
    byte_list text;
    double seconds;
} failure;

struct wl_hunt {
    wl_judge judge;
    size_t total;
    double limit;
    random_source random;

    hunt_stage stage;
    size_t tried, failed_at;
    double waited;       /* seconds since a time-out, or in this stage */
    case_series recent;  /* since the last fresh start */
    size_t position;     /* in the series that is being run again */
    failure first, last; /* as it was found, and as the shrinker's best has failed */
    shrinker shrinker;
    bool shrunk, repeats;

    bool awaits_report;
    grader grader, finding_grader;
    wl_request request;
    wl_finding finding;
    ARRAY(wl_case) earlier;
};

wl_status wl_hunt_new(wl_judge judge, size_t cases, uint64_t seed, double seconds, wl_hunt **hunt) {
    if (!hunt) return WL_ERROR_ARGUMENT;
    *hunt = NULL;
    if (!judge_has_function(judge) || !(seconds > 0) || !isfinite(seconds)) return WL_ERROR_ARGUMENT;
    *hunt = allocate(1, sizeof **hunt);
    if (!*hunt) return WL_ERROR_MEMORY;
    **hunt =
        (wl_hunt){.judge = judge, .total = cases, .limit = seconds, .random = {mix(seed)}, .repeats = true};
    return WL_OK;
}

void wl_hunt_free(wl_hunt *hunt) {
    if (!hunt) return;
    series_free(&hunt->recent);
    series_free(&hunt->first.cases);
    shrinker_free(&hunt->shrinker);
    grader_free(&hunt->grader);
    grader_free(&hunt->finding_grader);
    free(hunt->first.text.items);
    free(hunt->last.text.items);
    free(hunt->earlier.items);
    free(hunt);
}

static wl_status record(failure *to, wl_verdict verdict, const wl_run *run) {
    to->verdict = verdict;
    to->ending = run->ending;
    to->seconds = run->seconds;
    return bytes_set(&to->text, span_of(run->text ? run->text : ""));
}

static wl_run as_run(const failure *from) {
    return (wl_run){from->ending, from->text.items, from->seconds, 0};
}

static bool is_clearly_slow(const wl_hunt *self) {
    return self->first.verdict == WL_TIMEOUT && self->first.ending == WL_STOPPED;
}

static wl_status ask(wl_hunt *self, test_case *given, bool fresh, double seconds) {
    self->awaits_report = true;
    self->request = (wl_request){test_case_view(given),    fresh,       seconds,
                                 self->stage != SEARCHING, self->tried, self->total};
    return grader_set_case(&self->grader, self->judge, self->request.given);
}

/* ---- Searching ---- */

static wl_status start_shrinking(wl_hunt *self) {
    case_series *const cases = &self->first.cases;
    const bool timed_out = self->first.verdict == WL_TIMEOUT;
    self->stage = FINISHED;
    if (cases->count == 0) return WL_OK;
    /* Near the limit, chance decides whether a smaller case is as slow. */
    if (timed_out && !is_clearly_slow(self)) {
        series_remove(cases, 0, cases->count - 1);
        return WL_OK;
    }
    const wl_run run = as_run(&self->first);
    TRY(record(&self->last, self->first.verdict, &run));
    TRY(series_copy(&self->shrinker.best, cases));
    self->shrinker.pass_count =
        timed_out && series_last(cases)->words.count > READABLE_CASE ? DROP_WORDS : SHRINK_PASSES;
    self->stage = SHRINKING;
    self->waited = 0;
    return WL_OK;
}

static wl_status ask_new_case(wl_hunt *self) {
    const bool is_quick = is_clearly_slow(self);
    const double seconds = self->limit * (is_quick ? quick_try : clearly_slow);
    const bool is_over = is_quick ? self->waited + seconds > short_patience ||
                                        case_is_large(self->judge, self->tried, self->total)
                                  : self->waited > near_miss_patience * self->limit;
    if (self->tried == self->total || is_over) return start_shrinking(self);
    /* The large cases start afresh, so that a run of earlier cases is never both long and slow. */
    const bool starts_large = case_is_large(self->judge, self->tried, self->total) &&
                              !case_is_large(self->judge, self->tried - 1, self->total);
    /* A run that did not return has ended the series already. */
    if (wl_judge_starts_afresh(self->judge, WL_RETURNED) || self->recent.count == CASES_PER_SERIES ||
        starts_large)
        series_free(&self->recent);
    /* After a time-out near the limit, a larger case is likely to show it clearly. */
    const bool wants_larger = self->first.verdict == WL_TIMEOUT && !is_quick;
    const size_t index = larger(self->tried++, wants_larger ? self->total / 10 * 9 : 0);
    TRY(ARRAY_PUSH(self->recent, (test_case){0}));
    TRY(construct_case(series_last(&self->recent), self->judge, &self->random, index, self->total));
    return ask(self, series_last(&self->recent), self->recent.count == 1, seconds);
}

static wl_status take_search_result(wl_hunt *self, wl_verdict verdict, const wl_run *run) {
    if (self->first.verdict == WL_PASS) self->waited = 0;
    if (verdict == WL_PASS) return WL_OK;
    const bool is_slower =
        !is_clearly_slow(self) && (run->ending == WL_STOPPED || run->seconds > self->first.seconds);
    if (verdict != WL_TIMEOUT || is_slower) {
        TRY(record(&self->first, verdict, run));
        TRY(series_copy(&self->first.cases, &self->recent));
        self->failed_at = self->tried;
        if (is_clearly_slow(self)) self->waited = 0;
    }
    series_free(&self->recent);
    return verdict == WL_TIMEOUT ? WL_OK : start_shrinking(self);
}

/* ---- Shrinking and confirming ---- */

static double patience(const wl_hunt *self) {
    const bool is_slow =
        self->first.verdict == WL_TIMEOUT || series_last(&self->shrinker.best)->words.count > LARGE_CASE;
    return is_slow ? short_patience : long_patience;
}

static bool only_drops_earlier(const wl_hunt *self) {
    return self->shrinker.pass < DROP_WORDS;
}

static wl_status is_legal(wl_hunt *self, bool *legal) {
    const case_series *const cases = &self->shrinker.proposal;
    *legal = true;
    for (size_t i = 0; *legal && !only_drops_earlier(self) && i < cases->count; i++) {
        const wl_case given = test_case_view(&cases->items[i]);
        const wl_status status = strcmp(given.begin, given.target) == 0
                                     ? WL_ERROR_WORD
                                     : grader_set_case(&self->grader, self->judge, given);
        if (status == WL_ERROR_MEMORY) return status;
        *legal = status == WL_OK && !self->grader.grade.broken_limit;
    }
    return WL_OK;
}

/* Finds a legal proposal, or ends the stage. A time-out takes too long to confirm, and each was far past the
 * limit. */
static wl_status find_proposal(wl_hunt *self) {
    bool proposed = self->waited <= patience(self), legal = false;
    while (proposed && !legal) {
        TRY(shrinker_propose(&self->shrinker, &proposed));
        if (proposed) TRY(is_legal(self, &legal));
        if (proposed && !legal) shrinker_reject(&self->shrinker);
    }
    if (legal) return WL_OK;
    self->shrunk = self->waited <= patience(self) && self->shrinker.pass_count == SHRINK_PASSES;
    self->stage = self->first.verdict == WL_TIMEOUT ? FINISHED : CONFIRMING;
    return WL_OK;
}

static const case_series *being_repeated(const wl_hunt *self) {
    return self->stage == SHRINKING ? &self->shrinker.proposal : &self->shrinker.best;
}

static wl_status ask_again(wl_hunt *self) {
    if (self->stage == SHRINKING && self->position == 0) TRY(find_proposal(self));
    if (self->stage == FINISHED) return WL_OK;
    const bool needs_long =
        self->first.verdict == WL_TIMEOUT ? !only_drops_earlier(self) : self->first.seconds > self->limit / 2;
    TRY(ask(self, &being_repeated(self)->items[self->position], self->position == 0,
            self->limit * (needs_long ? clearly_slow : 1)));
    self->request.total = (size_t)patience(self);
    self->request.done = (size_t)fmin(self->waited, patience(self));
    return WL_OK;
}

static wl_status take_repeated_result(wl_hunt *self, wl_verdict verdict, const wl_run *run) {
    const bool is_last = ++self->position == being_repeated(self)->count;
    if (!is_last && verdict == WL_PASS) return WL_OK;
    const bool timed_out = verdict == WL_TIMEOUT;
    const bool fails_alike = is_last && verdict == self->first.verdict &&
                             (!timed_out || run->ending == WL_STOPPED || only_drops_earlier(self));
    self->position = 0;
    if (fails_alike && !(timed_out && only_drops_earlier(self))) TRY(record(&self->last, verdict, run));
    if (self->stage == SHRINKING) {
        (fails_alike ? shrinker_accept : shrinker_reject)(&self->shrinker);
    } else {
        self->repeats = fails_alike;
        self->stage = FINISHED;
    }
    return WL_OK;
}

/* ---- The host's side ---- */

wl_status wl_hunt_next(wl_hunt *hunt, const wl_request **request) {
    if (!hunt || !request || hunt->awaits_report) return WL_ERROR_ARGUMENT;
    if (hunt->stage == SEARCHING) TRY(ask_new_case(hunt));
    if (hunt->stage == SHRINKING || hunt->stage == CONFIRMING) TRY(ask_again(hunt));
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
    return (hunt->stage == SEARCHING ? take_search_result : take_repeated_result)(hunt, verdict, &timed);
}

wl_status wl_hunt_finding(wl_hunt *hunt, const wl_finding **finding) {
    if (!hunt || !finding || hunt->stage != FINISHED) return WL_ERROR_ARGUMENT;
    hunt->finding = (wl_finding){.cases = hunt->tried, .repeats = true};
    *finding = &hunt->finding;
    if (hunt->first.verdict == WL_PASS) return WL_OK;

    /* If the small case did not fail again, the first one stands. */
    const bool is_small = hunt->shrinker.best.count > 0 && hunt->repeats;
    const case_series *const cases = is_small ? &hunt->shrinker.best : &hunt->first.cases;
    wl_run run = as_run(is_small ? &hunt->last : &hunt->first);
    if (hunt->first.verdict == WL_TIMEOUT) run.ending = WL_STOPPED;
    wl_grade *const grade = &hunt->finding_grader.grade;
    TRY(grader_set_case(&hunt->finding_grader, hunt->judge, test_case_view(series_last(cases))));
    TRY(grader_grade(&hunt->finding_grader, &run));
    hunt->earlier.count = 0;
    for (size_t i = 0; is_small && i + 1 < cases->count; i++)
        TRY(ARRAY_PUSH(hunt->earlier, test_case_view(&cases->items[i])));
    if (hunt->earlier.count > 0) grade->cause = WL_CAUSE_LEFTOVER_STATE;
    hunt->finding = (wl_finding){hunt->failed_at,     grade,       hunt->earlier.items,
                                 hunt->earlier.count, run.seconds, hunt->shrunk && is_small,
                                 hunt->repeats};
    return WL_OK;
}
