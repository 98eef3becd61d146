/* A hunt goes through stages, each in a file of its own:
 *
 *     searching.c   new cases run until one fails
 *     probing.c     if it diagnoses: the probes run, and the failure to show is chosen
 *     shrinking.c   smaller versions of that run from a fresh start, and the smallest runs once more
 *
 * A time-out is shown only for a run that took longer than the limit. A hunt that diagnoses is hasty, though:
 * it stops a run much sooner, and takes that as a suspicion which the probes bear out or not. */
#ifndef WL_PRACTICE_HUNT_H
#define WL_PRACTICE_HUNT_H

#include <math.h>

#include "base/hash.h"
#include "practice/diagnosis/report.h"
#include "practice/stress/shrinker.h"

/* A run is stopped at this many times its allowance, so that one that is stopped is clearly slow. */
#define CLEARLY_SLOW 3.0

/* Seconds. Time-outs and large cases are slow to try, and nobody would read a large one anyway. */
#define SHORT_PATIENCE 10.0
#define LONG_PATIENCE 60.0

typedef enum { SEARCHING, PROBING, TIMING, SHRINKING, CONFIRMING, FINISHED } hunt_stage;

typedef struct {
    case_series cases; /* the last failed; empty if none has */
    wl_verdict verdict;
    wl_ending ending;
    byte_list text;
    double seconds;
} failure;

typedef struct {
    probe_results results;
    probe_id current;
    bool tries_again; /* `current`, after the first stop of all */
    diagnosis_report report;
} probing;

struct wl_hunt {
    wl_judge judge;
    size_t total;
    double limit;
    uint64_t seed;
    random_source random;

    hunt_stage stage;
    size_t tried, failed_at;
    double waited;       /* seconds since a time-out or a suspicion, or in this stage */
    case_series recent;  /* since the last fresh start */
    size_t position;     /* in the series that is being run again */
    failure first, last; /* as it was found, and as the shrinker's best has failed */
    shrinker shrinker;
    bool shrunk, repeats;

    probing *probing; /* NULL unless it diagnoses */
    bool is_hasty, suspects;
    double start_up;             /* the most seconds in which it finished a trivial case */
    const wl_grade *shown_probe; /* if the failure is a probe's */

    bool awaits_report;
    grader grader, finding_grader;
    wl_request request;
    wl_finding finding;
    ARRAY(wl_case) earlier;
};

/* Each of these asks for a run, or moves on to another stage. */
wl_status searching_ask(wl_hunt *self);
wl_status probing_ask(wl_hunt *self);
wl_status shrinking_ask(wl_hunt *self);

/* `verdict` is WL_TIMEOUT also for a right answer that came late. */
wl_status searching_take(wl_hunt *self, wl_verdict verdict, const wl_run *run);
wl_status probing_take(wl_hunt *self, wl_verdict verdict, const wl_run *run);
wl_status shrinking_take(wl_hunt *self, wl_verdict verdict, const wl_run *run);

/* From the first case again, and without haste. */
void searching_restart(wl_hunt *self);

/* On `first`. Without a failure that is worth shrinking, the hunt is finished. */
wl_status shrinking_start(wl_hunt *self);

static inline wl_status failure_record(failure *to, wl_verdict verdict, const wl_run *run) {
    to->verdict = verdict;
    to->ending = run->ending;
    to->seconds = run->seconds;
    return bytes_set(&to->text, span_of(run->text ? run->text : ""));
}

static inline wl_run failure_as_run(const failure *from) {
    return (wl_run){from->ending, from->text.items, from->seconds, 0};
}

static inline bool hunt_is_clearly_slow(const wl_hunt *self) {
    return self->first.verdict == WL_TIMEOUT && self->first.ending == WL_STOPPED;
}

/* The seconds that a sound search of 50 words has no need of, however slowly the solution starts. */
static inline double hunt_allowance(const wl_hunt *self) {
    return fmin(self->limit, fmax(0.1, self->limit / 20) + 4 * self->start_up);
}

static inline wl_status hunt_ask(wl_hunt *self, test_case *given, bool fresh, double seconds) {
    self->awaits_report = true;
    self->request = (wl_request){.given = test_case_view(given),
                                 .fresh = fresh,
                                 .seconds = seconds,
                                 .shrinking = self->stage == SHRINKING || self->stage == CONFIRMING,
                                 .probing = self->stage == PROBING || self->stage == TIMING};
    return grader_set_case(&self->grader, self->judge, self->request.given);
}

#endif
