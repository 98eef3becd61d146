#include "practice/diagnosis/report.h"

#include <stdio.h>

enum { QUOTED_ANSWER = 40 };

static const struct {
    const char *question, *remedy;
} advice[] = {
    [WL_NO_MISTAKE] = {"", ""},
    [WL_MISTAKE_NO_LADDER_VALUE] = {"What does it do when the search runs out without reaching the target?",
                                    "End the search when no word is left, and then return the judge's value "
                                    "for no ladder: 0, or -1 on LeetCode 433."},
    [WL_MISTAKE_UNLISTED_TARGET] = {"Does it take for granted that the target is in the list?",
                                    "Check that first: if the target is not listed, there is no ladder."},
    [WL_MISTAKE_DEPTH_FIRST] =
        {"Does it follow one way to its end, and report the ladder that it meets first or last?",
         "Take words from the front of a queue, not from a stack or by recursion; or keep the least of all "
         "the ladders."},
    [WL_MISTAKE_COUNTS_VISITS] =
        {"Does one counter go up for every word that is visited?",
         "Keep a depth with each word, as in (word, depth + 1), and return the target's."},
    [WL_MISTAKE_NO_VISITED] = {"Does the search go back to words that it has seen?",
                               "Mark each word as seen when it joins the queue, and pass over marked words."},
    [WL_MISTAKE_DROPS_BRANCHES] = {"Does it follow only some of a word's neighbours: the first, those listed "
                                   "after it, or those closer to the target?",
                                   "Keep a queue, and add to it every neighbour that has not been seen, "
                                   "wherever it stands in the list."},
    [WL_MISTAKE_EVERY_PATH] =
        {"Does it try every path, by unmarking a word on the way back or keeping marks for each path?",
         "Use a breadth-first search with one set of marks: it visits each word once."},
    [WL_MISTAKE_STEP_TEST] =
        {"Does the test for one step compare every position, for any letter and any length?",
         "Two words are one step apart if a[i] != b[i] for exactly one i. Sets and counts of letters lose "
         "the positions. If you try letters in turn, try them all."},
    [WL_MISTAKE_SMALL_LIMIT] =
        {"Is there a cap on the depth, or a small number that stands for infinity?",
         "A ladder can have as many steps as the list has words, so make that number larger than the list."},
    [WL_MISTAKE_LEVEL_SIZE] =
        {"Does the loop over a level read the queue's size again while the queue changes?",
         "Save the size in a variable before that loop."},
    [WL_MISTAKE_NO_STOP] =
        {"Does the search go on after it has reached the target?",
         "Return as soon as the target is reached. A break leaves only the innermost loop."},
    [WL_MISTAKE_REMOVES_IN_LOOP] =
        {"Does it remove words from the list that it is looping over? The word after each is then skipped.",
         "Mark words as seen instead, or loop over a copy of the list."},
    [WL_MISTAKE_BEGIN_LISTED] = {"Does it assume that the first word is not in the list?",
                                 "Mark the first word as seen, with no steps, and treat the list the same "
                                 "whether it is there or not."},
    [WL_MISTAKE_OFF_BY_ONE] =
        {"Does it count words where the judge counts steps, or the reverse?",
         "Programmers and LeetCode 433 count steps, from 0. LeetCode 127 counts words, from 1."},
};

typedef struct {
    char text[200];
} sentence;

static sentence say_what_happened(const wl_probe *probe) {
    static const char *const failures[] = {[WL_STOPPED] = "does not finish",
                                           [WL_CRASHED] = "crashes",
                                           [WL_BAD_ACCESS] = "uses memory out of bounds",
                                           [WL_STACK_OVERFLOW] = "overflows the stack",
                                           [WL_OUT_OF_MEMORY] = "runs out of memory"};
    const wl_grade *const grade = probe->grade;
    const span got = span_clip(span_of(*grade->got ? grade->got : "nothing"), QUOTED_ANSWER);
    sentence made;
    if (grade->verdict == WL_PASS)
        snprintf(made.text, sizeof made.text, "%s it is right.", probe->setting);
    else if (grade->verdict != WL_WRONG)
        snprintf(made.text, sizeof made.text, "%s it %s.", probe->setting, failures[grade->ending]);
    else
        snprintf(made.text, sizeof made.text, "%s it says %.*s%s, not %s.", probe->setting, (int)got.size,
                 got.data, got.data[got.size] ? "..." : "", grade->expected);
    return made;
}

static wl_probe view_of(const probe_results *results, probe_id id) {
    const probe_setting *const setting = probe_designs[id].setting;
    return (wl_probe){setting->name, setting->text, results_grade(results, id)};
}

static const wl_diagnosis *put_into_words(worded_diagnosis *out, const probe_results *results,
                                          evidence found) {
    const char *const question = advice[found.mistake].question, *const remedy = advice[found.mistake].remedy;
    out->view = (wl_diagnosis){found.mistake, NULL, &out->failed, out->fact, question, remedy, out->fact};
    out->failed = view_of(results, found.failed);
    if (found.compared == NO_PROBE) {
        snprintf(out->fact, sizeof out->fact, "%s", say_what_happened(&out->failed).text);
    } else {
        out->compared = view_of(results, found.compared);
        out->view.compared = &out->compared;
        snprintf(out->fact, sizeof out->fact, "%s %s", say_what_happened(&out->compared).text,
                 say_what_happened(&out->failed).text);
    }
    if (found.mistake == WL_NO_MISTAKE) return &out->view;
    snprintf(out->text, sizeof out->text, "%s %s %s", out->fact, question, remedy);
    out->view.text = out->text;
    return &out->view;
}

static bool has_failed(const probe_results *results, probe_id id) {
    return results_wrong(results, id) || results_unfinished(results, id);
}

static bool misses_every_single_step(const probe_results *results) {
    for (probe_id id = FIRST_LETTER; id <= LAST_LETTER; id++)
        if (!results->of[id].has_run || results_grade(results, id)->cause != WL_CAUSE_MISSED_STEP)
            return false;
    return true;
}

static wl_cause cause_beside(const probe_results *results, const evidence_list *found,
                             const wl_grade *grade) {
    const bool miscounts = grade->verdict == WL_WRONG && grade->steps != WL_NO_LADDER;
    if (found->count > 0 && found->items[0].mistake == WL_MISTAKE_OFF_BY_ONE && miscounts)
        return WL_CAUSE_OFF_BY_ONE;
    if (grade->cause == WL_CAUSE_MISSED_STEP && misses_every_single_step(results))
        return WL_CAUSE_NEVER_ARRIVES;
    /* Too much work on a large case is explained by a guess, which evidence overrules. */
    if (grade->verdict != WL_TIMEOUT || grade->cause == WL_CAUSE_ENDLESS_LOOP) return grade->cause;
    if (evidence_names(found, WL_MISTAKE_EVERY_PATH)) return WL_CAUSE_EVERY_PATH;
    if (evidence_names(found, WL_MISTAKE_NO_VISITED)) return WL_CAUSE_MARKS_LATE;
    const bool is_refuted = results->of[CLOSE_WORDS].has_run && !results_unfinished(results, CLOSE_WORDS);
    return grade->cause == WL_CAUSE_EVERY_PATH && is_refuted ? WL_CAUSE_NONE : grade->cause;
}

void report_write(diagnosis_report *self, const probe_results *results, wl_grade *grade,
                  wl_finding *finding) {
    const evidence_list found = find_mistakes(results);
    for (size_t i = 0; i < found.count; i++) {
        self->pointers[i] = put_into_words(&self->items[i], results, found.items[i]);
        finding->explained |= results_grade(results, found.items[i].failed)->verdict == grade->verdict;
    }
    const probe_id failed = results_find(results, has_failed);
    /* LeetCode 126 is probed only to tell slow from endless. */
    const bool is_diagnosed = results->judge != WL_LEETCODE_126;
    if (is_diagnosed && found.count == 0 && failed != NO_PROBE) {
        const evidence seen = {WL_NO_MISTAKE, probe_designs[failed].baseline, failed};
        finding->observation = put_into_words(&self->items[0], results, seen);
    }
    grade->cause = cause_beside(results, &found, grade);
    finding->probes = is_diagnosed ? results_count(results) : 0;
    finding->diagnoses = self->pointers;
    finding->diagnosis_count = found.count;
    finding->only_slow = grade->verdict == WL_TIMEOUT && grade->cause != WL_CAUSE_ENDLESS_LOOP &&
                         probe_is_large(failed) && results_find(results, results_wrong) == NO_PROBE;
}
