/* The first stage of a hunt. A time-out does not end it at once, because a wrong answer teaches more. */
#include "practice/judge/causes.h"
#include "practice/stress/construct.h"
#include "practice/stress/hunt.h"

/* About as many tests as LeetCode has. A solution need not survive more without a fresh start. */
enum { CASES_PER_SERIES = 50 };

/* Times the limit. */
static const double quick_try = 0.125, near_miss_patience = 9, suspicion_patience = 0.5;

static wl_status end_search(wl_hunt *self) {
    const bool has_failed = self->first.verdict != WL_PASS || self->suspects;
    if (!self->probing || !has_failed) return shrinking_start(self);
    self->stage = PROBING;
    return WL_OK;
}

void searching_restart(wl_hunt *self) {
    series_free(&self->recent);
    self->random = (random_source){mix(self->seed)};
    self->stage = SEARCHING;
    self->tried = 0;
    self->waited = 0;
    self->is_hasty = self->suspects = false;
}

static bool is_large(const wl_hunt *self, size_t index) {
    return case_is_large(self->judge, index, self->total);
}

static double seconds_for_next(const wl_hunt *self) {
    if (hunt_is_clearly_slow(self)) return self->limit * quick_try;
    const bool is_hasty = self->is_hasty && self->first.verdict == WL_PASS && !is_large(self, self->tried);
    return CLEARLY_SLOW * (is_hasty ? hunt_allowance(self) : self->limit);
}

static bool is_over(const wl_hunt *self) {
    if (self->tried == self->total) return true;
    if (self->suspects) return self->waited > suspicion_patience * self->limit || is_large(self, self->tried);
    if (!hunt_is_clearly_slow(self)) return self->waited > near_miss_patience * self->limit;
    const double patience = self->probing ? fmin(SHORT_PATIENCE, 5 * self->limit) : SHORT_PATIENCE;
    return self->waited + seconds_for_next(self) > patience || is_large(self, self->tried);
}

wl_status searching_ask(wl_hunt *self) {
    if (is_over(self)) return end_search(self);
    const double seconds = seconds_for_next(self);
    /* The large cases start afresh, so that a run of earlier cases is never both long and slow. */
    const bool starts_large = is_large(self, self->tried) && !is_large(self, self->tried - 1);
    /* A run that did not return has ended the series already. */
    if (wl_judge_starts_afresh(self->judge, WL_RETURNED) || self->recent.count == CASES_PER_SERIES ||
        starts_large)
        series_free(&self->recent);
    /* After a time-out near the limit, a larger case is likely to show it clearly. */
    const bool wants_larger = self->first.verdict == WL_TIMEOUT && !hunt_is_clearly_slow(self);
    const size_t index = larger(self->tried++, wants_larger ? self->total / 10 * 9 : 0);
    TRY(ARRAY_PUSH(self->recent, (test_case){0}));
    TRY(construct_case(series_last(&self->recent), self->judge, &self->random, index, self->total));
    TRY(hunt_ask(self, series_last(&self->recent), self->recent.count == 1, seconds));
    self->request.done = self->tried;
    self->request.total = self->total;
    return WL_OK;
}

static wl_status suspect(wl_hunt *self) {
    if (!self->suspects) self->failed_at = self->tried;
    self->suspects = true;
    const bool is_tiny = self->request.given.count <= TINY_CASE;
    series_free(&self->recent);
    /* An endless loop teaches as much as a wrong answer. */
    return is_tiny ? end_search(self) : WL_OK;
}

wl_status searching_take(wl_hunt *self, wl_verdict verdict, const wl_run *run) {
    const bool is_first = self->first.verdict == WL_PASS;
    if (is_first && !self->suspects) self->waited = 0;
    if (verdict == WL_PASS) return WL_OK;
    if (is_first && run->ending == WL_STOPPED && run->seconds < CLEARLY_SLOW * self->limit)
        return suspect(self);
    const bool is_slower =
        !hunt_is_clearly_slow(self) && (run->ending == WL_STOPPED || run->seconds > self->first.seconds);
    if (verdict != WL_TIMEOUT || is_slower) {
        TRY(failure_record(&self->first, verdict, run));
        TRY(series_copy(&self->first.cases, &self->recent));
        self->failed_at = self->tried;
        if (hunt_is_clearly_slow(self)) self->waited = 0;
    }
    series_free(&self->recent);
    return verdict == WL_TIMEOUT ? WL_OK : end_search(self);
}
