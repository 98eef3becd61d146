#include "practice/diagnosis/rules.h"

#include <math.h>

typedef struct {
    const probe_results *results;
    double offset; /* by which every plain chain is off; the other rules allow for it */
    evidence_list found;
} inquiry;

typedef bool probe_test(const inquiry *self, probe_id id);

/* The first of the probes of which the test holds, or NO_PROBE. */
#define FIRST(self, test, ...) first_of(self, test, (const probe_id[]){__VA_ARGS__, NO_PROBE})
#define ANY(...) (FIRST(__VA_ARGS__) != NO_PROBE)

#define FORKS FORK_FIRST, FORK_APART, FORK_LAST
#define SIDE_WORDS DEAD_ENDS_FIRST, DEAD_ENDS_LAST, BRANCH_FIRST, BRANCH_LAST
#define LONG_WAYS LONG_WAY_FIRST, LONG_WAY_LAST, OTHER_LONG_WAY

static probe_id first_of(const inquiry *self, probe_test *test, const probe_id *ids) {
    while (*ids != NO_PROBE && !(self->results->of[*ids].has_run && test(self, *ids)))
        ids++;
    return *ids;
}

/* ---- What happened on one probe ---- */

/* The steps that the answer stands for, or NAN if it is no number. */
static double steps_said(const inquiry *self, probe_id id) {
    const answer *const got = &self->results->of[id].grader.got;
    if (got->form != ANSWER_NUMBER) return NAN;
    return got->number - judge_rules_of(self->results->judge)->extra - self->offset;
}

static double excess(const inquiry *self, probe_id id) {
    return steps_said(self, id) - results_grade(self->results, id)->steps;
}

static bool is_right(const inquiry *self, probe_id id) {
    const wl_grade *const grade = results_grade(self->results, id);
    if (!self->results->of[id].has_run) return false;
    return grade->steps == WL_NO_LADDER ? grade->verdict == WL_PASS : excess(self, id) == 0;
}

static bool fails(const inquiry *self, probe_id id) {
    return self->results->of[id].has_run && !is_right(self, id);
}

static bool hangs(const inquiry *self, probe_id id) {
    return results_unfinished(self->results, id) ||
           results_grade(self->results, id)->ending == WL_STACK_OVERFLOW;
}

static bool ends_badly(const inquiry *self, probe_id id) {
    return fails(self, id) && !hangs(self, id);
}

static bool crashes(const inquiry *self, probe_id id) {
    return results_grade(self->results, id)->verdict == WL_CRASH && !hangs(self, id);
}

/* A hang may be mere slowness, unless that is how the search ends when it runs out. */
static bool misses_a_step(const inquiry *self, probe_id id) {
    return ends_badly(self, id) || (hangs(self, id) && ANY(self, hangs, NO_NEIGHBOR));
}

/* It acts as when the search runs out. Some then say how far they had come, which on the probes of 4 steps or
 * more is at most 2. */
static bool gives_up(const inquiry *self, probe_id id) {
    if (hangs(self, id)) return ANY(self, hangs, NO_NEIGHBOR, ONE_NEIGHBOR);
    if (crashes(self, id)) return ANY(self, crashes, NO_NEIGHBOR, ONE_NEIGHBOR);
    const double said = steps_said(self, id);
    const double most_counted = (double)results_grade(self->results, id)->given.count + 2;
    if (said == 1 || said == 2) return ANY(self, fails, NO_NEIGHBOR, ONE_NEIGHBOR);
    return isnan(said) || said <= 0 || said > most_counted;
}

static bool counts_too_few(const inquiry *self, probe_id id) {
    return excess(self, id) < 0 && steps_said(self, id) > 0;
}

static bool counts_too_many(const inquiry *self, probe_id id) {
    return excess(self, id) > 0 && !gives_up(self, id);
}

static bool counts_far_too_many(const inquiry *self, probe_id id) {
    return counts_too_many(self, id) && excess(self, id) >= 2;
}

static bool takes_long_way(const inquiry *self, probe_id id) {
    return excess(self, id) == 2;
}

static bool answers_alike(const inquiry *self, probe_id a, probe_id b) {
    const wl_grade *const first = results_grade(self->results, a), *const second =
                                                                       results_grade(self->results, b);
    if (!self->results->of[a].has_run || !self->results->of[b].has_run) return false;
    return first->ending == second->ending && strcmp(first->got, second->got) == 0;
}

/* A crash's text may hold addresses. */
static bool differs_from_baseline(const inquiry *self, probe_id id) {
    const probe_id baseline = probe_designs[id].baseline;
    const bool has_returned = results_grade(self->results, id)->ending == WL_RETURNED ||
                              results_grade(self->results, baseline)->ending == WL_RETURNED;
    return has_returned && !results_unfinished(self->results, id) && !answers_alike(self, id, baseline);
}

/* ---- What has been named ---- */

bool evidence_names(const evidence_list *self, wl_mistake mistake) {
    for (size_t i = 0; i < self->count; i++)
        if (self->items[i].mistake == mistake) return true;
    return false;
}

static bool has(const inquiry *self, wl_mistake mistake) {
    return evidence_names(&self->found, mistake);
}

static bool loses_words(const inquiry *self) {
    return has(self, WL_MISTAKE_DROPS_BRANCHES) || has(self, WL_MISTAKE_REMOVES_IN_LOOP);
}

/* Does nothing if `failed` is NO_PROBE, or the mistake has its evidence. */
static void name_against(inquiry *self, wl_mistake mistake, probe_id compared, probe_id failed) {
    if (failed == NO_PROBE || has(self, mistake)) return;
    self->found.items[self->found.count++] = (evidence){mistake, compared, failed};
}

static void name(inquiry *self, wl_mistake mistake, probe_id failed) {
    if (failed != NO_PROBE) name_against(self, mistake, probe_designs[failed].baseline, failed);
}

/* ---- The rules ---- */

static void check_offset(inquiry *self) {
    const double offset = excess(self, CHAIN_OF_4);
    if (fabs(offset) == 1 && excess(self, CHAIN_OF_2) == offset && excess(self, CHAIN_OF_3) == offset)
        self->offset = offset;
}

static void check_step_test(inquiry *self) {
    const probe_id changed = FIRST(self, is_right, FIRST_LETTER, MIDDLE_LETTER, LAST_LETTER);
    if (changed != NO_PROBE)
        name_against(self, WL_MISTAKE_STEP_TEST, changed,
                     FIRST(self, misses_a_step, FIRST_LETTER, MIDDLE_LETTER, LAST_LETTER));
    if (is_right(self, CHAIN_OF_3))
        name(self, WL_MISTAKE_STEP_TEST,
             FIRST(self, misses_a_step, TWIN_TOP, TWIN_POP, TWIN_ABC, TWIN_FOUR_LETTERS, TWIN_TEN_LETTERS,
                   TWIN_GENES));
    if (answers_alike(self, TWO_LETTERS_APART, FIRST_LETTER) && changed != NO_PROBE &&
        !answers_alike(self, TWO_LETTERS_APART, NO_NEIGHBOR))
        name(self, WL_MISTAKE_STEP_TEST, TWO_LETTERS_APART);
}

static void check_marking(inquiry *self) {
    if (!is_right(self, CHAIN_OF_2) && !is_right(self, MIDDLE_LETTER)) return;
    if (!ANY(self, hangs, NO_NEIGHBOR, ONE_NEIGHBOR))
        name_against(self, WL_MISTAKE_NO_VISITED, ONE_NEIGHBOR, FIRST(self, hangs, BACK_AND_FORTH, CYCLE));
    name(self, WL_MISTAKE_NO_VISITED, FIRST(self, hangs, CHAIN_OF_2, CHAIN_OF_3));
    if (!is_right(self, CHAIN_OF_6) || !is_right(self, WINDING) || !ANY(self, hangs, CHAIN_OF_50)) return;
    if (is_right(self, NO_NEIGHBOR)) name(self, WL_MISTAKE_NO_VISITED, FIRST(self, hangs, ONE_NEIGHBOR));
    name(self, WL_MISTAKE_NO_VISITED, CHAIN_OF_50);
}

static void check_branches(inquiry *self) {
    /* Whatever breaks on a single step may also break on a single dead end. */
    if (!ANY(self, is_right, FIRST_LETTER, MIDDLE_LETTER, LAST_LETTER)) return;
    if (is_right(self, FORK_APART))
        name_against(self, WL_MISTAKE_REMOVES_IN_LOOP, FORK_APART, FIRST(self, gives_up, FORK_FIRST));
    name(self, WL_MISTAKE_DROPS_BRANCHES,
         FIRST(self, gives_up, FORK_APART, FORK_LAST, BACKWARDS, BENT, LURE));
    if (is_right(self, CHAIN_OF_6)) name(self, WL_MISTAKE_DROPS_BRANCHES, FIRST(self, gives_up, WINDING));
}

static void check_counting(inquiry *self) {
    if (!loses_words(self)) name(self, WL_MISTAKE_LEVEL_SIZE, FIRST(self, counts_too_few, SIDE_WORDS));
    if (!has(self, WL_MISTAKE_LEVEL_SIZE) && !has(self, WL_MISTAKE_DROPS_BRANCHES))
        name(self, WL_MISTAKE_COUNTS_VISITS, FIRST(self, counts_far_too_many, SIDE_WORDS));
}

static void check_stopping(inquiry *self) {
    name(self, WL_MISTAKE_NO_STOP, FIRST(self, counts_too_many, BEYOND_LAST, BEYOND_FIRST));
    /* Words that are no farther than the target do no harm, but farther ones do. */
    if (ANY(self, fails, FORKS, DEAD_ENDS_FIRST, DEAD_ENDS_LAST) || has(self, WL_MISTAKE_LEVEL_SIZE)) return;
    if (!has(self, WL_MISTAKE_COUNTS_VISITS) && !has(self, WL_MISTAKE_DROPS_BRANCHES))
        name(self, WL_MISTAKE_NO_STOP, FIRST(self, counts_far_too_many, LONGER_BRANCH));
    /* The search is breadth-first, and yet a later arrival at the target replaces the first. */
    if (!ANY(self, fails, LONG_WAYS)) name(self, WL_MISTAKE_NO_STOP, FIRST(self, takes_long_way, LATE_WAY));
}

static void check_order(inquiry *self) {
    if (has(self, WL_MISTAKE_DROPS_BRANCHES) || has(self, WL_MISTAKE_LEVEL_SIZE)) return;
    /* A breadth-first search that miscounts may hit the longer way's length, but is then never right. */
    const bool miscounts = has(self, WL_MISTAKE_NO_STOP) || ANY(self, counts_too_many, SIDE_WORDS);
    if (miscounts && !ANY(self, is_right, LONG_WAYS)) return;
    /* Backtracking may well keep the least of its miscounted ladders. */
    if (miscounts && results_unfinished(self->results, CLOSE_WORDS)) return;
    name(self, WL_MISTAKE_DEPTH_FIRST, FIRST(self, takes_long_way, LONG_WAYS));
}

/* To a search that mishandles dead ends, a listed first word is one more of them. */
static void check_listed_begin(inquiry *self) {
    if (ANY(self, fails, FORKS, DEAD_ENDS_FIRST, DEAD_ENDS_LAST)) return;
    name(self, WL_MISTAKE_BEGIN_LISTED,
         FIRST(self, has(self, WL_MISTAKE_NO_VISITED) ? ends_badly : fails, BEGIN_FIRST, BEGIN_LAST));
}

static void check_unlisted_target(inquiry *self) {
    /* It reaches the target as if that were listed. */
    if (fails(self, UNLISTED_NEAR) && steps_said(self, UNLISTED_NEAR) == 2 &&
        !answers_alike(self, UNLISTED_NEAR, UNLISTED_FAR))
        name(self, WL_MISTAKE_UNLISTED_TARGET, UNLISTED_NEAR);
    /* It copes with a target that is out of reach only if that is listed. */
    if (is_right(self, ONE_NEIGHBOR))
        name(self, WL_MISTAKE_UNLISTED_TARGET, FIRST(self, fails, UNLISTED_FAR));
}

static void check_no_ladder(inquiry *self) {
    const probe_id compared = FIRST(self, is_right, CHAIN_OF_4, CHAIN_OF_2);
    /* Without marks, a search that tries every letter also steps from a word to itself. */
    const bool may_circle = has(self, WL_MISTAKE_NO_VISITED) && is_right(self, NO_NEIGHBOR);
    name_against(self, WL_MISTAKE_NO_LADDER_VALUE, compared,
                 FIRST(self, may_circle ? ends_badly : fails, ONE_NEIGHBOR, NO_NEIGHBOR));
    /* A cycle has a fork too. */
    if (ANY(self, crashes, FORKS)) return;
    name_against(self, WL_MISTAKE_NO_LADDER_VALUE, compared, FIRST(self, ends_badly, BACK_AND_FORTH, CYCLE));
}

static void check_limits(inquiry *self) {
    if (fails(self, FIRST_NEEDED)) return;
    name(self, WL_MISTAKE_SMALL_LIMIT, FIRST(self, ends_badly, EVERY_WORD));
    if (has(self, WL_MISTAKE_DROPS_BRANCHES)) return;
    name(self, WL_MISTAKE_SMALL_LIMIT, FIRST(self, ends_badly, CHAIN_OF_6, CHAIN_OF_50));
}

static void check_work(inquiry *self) {
    if (has(self, WL_MISTAKE_NO_VISITED) || ANY(self, hangs, FORKS, SIDE_WORDS, NO_NEIGHBOR, ONE_NEIGHBOR))
        return;
    if (results_unfinished(self->results, CLOSE_WORDS)) name(self, WL_MISTAKE_EVERY_PATH, CLOSE_WORDS);
}

/* For a solution that is right on plain chains. */
static void check_search(inquiry *self) {
    check_branches(self);
    /* A count that depends on how a plain chain is listed has a fault which these rules would misname. */
    if (!counts_too_few(self, BACKWARDS) || gives_up(self, BACKWARDS)) {
        check_counting(self);
        check_stopping(self);
        check_order(self);
    }
    /* Otherwise the offset may well come from the same line as the faulty count. */
    const bool counts_rightly = !has(self, WL_MISTAKE_COUNTS_VISITS) && !has(self, WL_MISTAKE_LEVEL_SIZE) &&
                                !has(self, WL_MISTAKE_NO_STOP);
    if (self->offset != 0 && counts_rightly)
        name_against(self, WL_MISTAKE_OFF_BY_ONE, CHAIN_OF_2, CHAIN_OF_4);
    check_listed_begin(self);
    check_unlisted_target(self);
    check_no_ladder(self);
    check_limits(self);
    check_work(self);
}

evidence_list find_mistakes(const probe_results *results) {
    inquiry self = {.results = results};
    /* Its answers are ladders, which show their own faults. */
    if (results->judge == WL_LEETCODE_126) return self.found;
    /* Answers that depend on chance or on earlier runs are no evidence. */
    if (ANY(&self, differs_from_baseline, REPEATED, REPEATED_NO_LADDER)) return self.found;
    check_offset(&self);
    check_step_test(&self);
    /* With four letters, positions cannot have letters of their own, so that fault disturbs every probe. */
    if (results->judge == WL_LEETCODE_433 && self.found.count > 0) return self.found;
    check_marking(&self);
    /* Many of the other probes list a word after the target. */
    const bool needs_target_last = fails(&self, TARGET_NOT_LAST) && gives_up(&self, TARGET_NOT_LAST);
    if (is_right(&self, CHAIN_OF_3) && is_right(&self, CHAIN_OF_4) && !needs_target_last) {
        check_search(&self);
    } else if (has(&self, WL_MISTAKE_NO_VISITED)) {
        check_unlisted_target(&self);
        check_no_ladder(&self);
    }
    return self.found;
}

probe_id most_telling_probe(const probe_results *results) {
    const evidence_list found = find_mistakes(results);
    for (size_t i = 0; i < found.count; i++)
        if (results_wrong(results, found.items[i].failed)) return found.items[i].failed;
    return results_find(results, results_wrong);
}
