/* The last stages of a hunt: the shrinker's proposals run, and the smallest failure is confirmed. */
#include "practice/stress/hunt.h"

enum { READABLE_CASE = 50, LARGE_CASE = 100 };

static shrink_pass passes_to_use(const wl_hunt *self) {
    /* A probe keeps its words whole. */
    if (self->shown_probe) return CUT_LETTERS;
    const bool is_unreadable = series_last(&self->first.cases)->words.count > READABLE_CASE;
    return self->first.verdict == WL_TIMEOUT && is_unreadable ? DROP_WORDS : SHRINK_PASSES;
}

wl_status shrinking_start(wl_hunt *self) {
    case_series *const cases = &self->first.cases;
    const bool timed_out = self->first.verdict == WL_TIMEOUT;
    self->stage = FINISHED;
    if (cases->count == 0) return WL_OK;
    /* Near the limit, chance decides whether a smaller case is as slow. */
    if (timed_out && !hunt_is_clearly_slow(self)) {
        series_remove(cases, 0, cases->count - 1);
        return WL_OK;
    }
    const wl_run run = failure_as_run(&self->first);
    TRY(failure_record(&self->last, self->first.verdict, &run));
    TRY(series_copy(&self->shrinker.best, cases));
    self->shrinker.pass_count = passes_to_use(self);
    self->stage = SHRINKING;
    self->waited = 0;
    return WL_OK;
}

static double patience(const wl_hunt *self) {
    const bool is_slow =
        self->first.verdict == WL_TIMEOUT || series_last(&self->shrinker.best)->words.count > LARGE_CASE;
    return is_slow ? SHORT_PATIENCE : LONG_PATIENCE;
}

static bool only_drops_earlier(const wl_hunt *self) {
    return self->shrinker.pass < DROP_WORDS;
}

/* A probe that gains or loses its ladder or its listed target would show another mistake. */
static bool keeps_its_point(const wl_hunt *self) {
    const wl_grade *const before = self->shown_probe, *const now = &self->grader.grade;
    if (!before) return true;
    return before->steps == WL_NO_LADDER ? now->kind == before->kind : now->steps != WL_NO_LADDER;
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
        *legal = status == WL_OK && !self->grader.grade.broken_limit && keeps_its_point(self);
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
    self->shrunk = self->waited <= patience(self) && self->shrinker.pass_count > DROP_WORDS;
    self->stage = self->first.verdict == WL_TIMEOUT ? FINISHED : CONFIRMING;
    return WL_OK;
}

static const case_series *being_repeated(const wl_hunt *self) {
    return self->stage == SHRINKING ? &self->shrinker.proposal : &self->shrinker.best;
}

static double seconds_for_repeat(const wl_hunt *self) {
    if (self->first.verdict == WL_TIMEOUT) return self->limit * (only_drops_earlier(self) ? 1 : CLEARLY_SLOW);
    if (self->first.seconds > self->limit / 2) return self->limit * CLEARLY_SLOW;
    /* A proposal that is stopped is only passed over. */
    const bool is_hasty =
        self->probing && self->stage == SHRINKING && self->first.seconds < hunt_allowance(self) / 2;
    return is_hasty ? hunt_allowance(self) : self->limit;
}

wl_status shrinking_ask(wl_hunt *self) {
    if (self->stage == SHRINKING && self->position == 0) TRY(find_proposal(self));
    if (self->stage == FINISHED) return WL_OK;
    TRY(hunt_ask(self, &being_repeated(self)->items[self->position], self->position == 0,
                 seconds_for_repeat(self)));
    self->request.total = (size_t)patience(self);
    self->request.done = (size_t)fmin(self->waited, patience(self));
    return WL_OK;
}

wl_status shrinking_take(wl_hunt *self, wl_verdict verdict, const wl_run *run) {
    const bool is_last = ++self->position == being_repeated(self)->count;
    if (!is_last && verdict == WL_PASS) return WL_OK;
    const bool timed_out = verdict == WL_TIMEOUT;
    const bool fails_alike = is_last && verdict == self->first.verdict &&
                             (!timed_out || run->ending == WL_STOPPED || only_drops_earlier(self));
    self->position = 0;
    if (fails_alike && !(timed_out && only_drops_earlier(self)))
        TRY(failure_record(&self->last, verdict, run));
    if (self->stage == SHRINKING) {
        (fails_alike ? shrinker_accept : shrinker_reject)(&self->shrinker);
    } else {
        self->repeats = fails_alike;
        self->stage = FINISHED;
    }
    return WL_OK;
}
