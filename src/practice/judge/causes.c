#include "practice/judge/causes.h"

#include <stdio.h>

enum { LONG_LADDER = 40, LARGE_LIST = 1000, MANY_LADDERS = 10000 };

const char *wl_case_kind_text(wl_case_kind kind) {
    static const char *const texts[] = {
        [WL_CASE_UNLISTED_TARGET] = "the target is not listed",
        [WL_CASE_OUT_OF_REACH] = "the target is listed but cannot be reached",
        [WL_CASE_ONE_STEP] = "the target is one step from the first word",
        [WL_CASE_NEEDS_EVERY_WORD] = "the ladder needs every word",
        [WL_CASE_HAS_SPARE_WORDS] = "the target can be reached, and not every word is on the way",
    };
    return (size_t)kind < COUNT_OF(texts) ? texts[kind] : "";
}

const char *wl_cause_text(wl_cause cause) {
    static const char *const texts[] = {
        [WL_CAUSE_NONE] = "",
        [WL_CAUSE_UNLISTED_TARGET] =
            "there is no ladder, since the target is not listed: what do you return then?",
        [WL_CAUSE_OUT_OF_REACH] =
            "there is no ladder, since no steps lead to the target: what do you return then?",
        [WL_CAUSE_NO_LADDER_VALUE] = "this judge wants another value when there is no ladder",
        [WL_CAUSE_NOT_AN_ANSWER] =
            "the value has the wrong type: does every path through the function return an answer?",
        [WL_CAUSE_MISSED_STEP] = "it finds no ladder, though there is one: which of its steps is missed?",
        [WL_CAUSE_NEVER_ARRIVES] =
            "it finds not even a ladder of one step: do its tests for a step and for the "
            "target ever hold? Java compares strings with equals, not ==",
        [WL_CAUSE_OFF_BY_ONE] = "off by one: are words counted in place of steps, or the reverse?",
        [WL_CAUSE_NOT_SHORTEST] =
            "the answer is longer than the shortest ladder: where does the extra come from?",
        [WL_CAUSE_FALSE_STEP] = "the answer is shorter than any ladder: which step is left out?",
        [WL_CAUSE_MISSING_LADDERS] = "some ladders are missing: two words of a level can lead to the same "
                                     "word, so is it marked as seen too early?",
        [WL_CAUSE_REPEATED_LADDERS] =
            "a ladder is repeated: is a word expanded, or a link recorded, more than once?",
        [WL_CAUSE_BROKEN_LADDERS] =
            "these are not the ladders: is each one copied, in order, and with both of its ends?",
        [WL_CAUSE_LEFTOVER_STATE] = "state was left over from an earlier case: is every global and static "
                                    "variable reset in each call?",
        [WL_CAUSE_OUT_OF_BOUNDS] = "memory was used out of bounds: is there room for the first word too, and "
                                   "for the end of each string?",
        [WL_CAUSE_ENDLESS_RECURSION] =
            "endless recursion: is each word marked as seen before the call that visits it?",
        [WL_CAUSE_ENDLESS_LOOP] =
            "an endless loop: are words marked as seen, and does the loop end when none is left?",
        [WL_CAUSE_EVERY_PATH] = "every path is tried, and there are too many: a breadth-first search visits "
                                "each word once. The site's own cases may well be easier than this one",
        [WL_CAUSE_MARKS_LATE] = "a word is queued once for every way to reach it: mark it as seen when it "
                                "joins the queue, not when it leaves",
        [WL_CAUSE_ALL_PAIRS] =
            "each word is compared with all the others: keep them in a set, and try a to z at each position",
        [WL_CAUSE_DEAD_ENDS] = "paths are built into dead ends: record each word's parents, and build the "
                               "ladders back from the target",
        [WL_CAUSE_REPEATED_END] =
            "a ladder has its first or last word twice: is that word added in two places?",
    };
    return (size_t)cause < COUNT_OF(texts) ? texts[cause] : "";
}

static wl_cause cause_of_too_much_work(const wl_grade *grade, double ladder_count) {
    if (grade->given.count >= LARGE_LIST) return WL_CAUSE_ALL_PAIRS;
    if (ladder_count >= (double)MANY_LADDERS) return WL_CAUSE_MARKS_LATE;
    if (grade->judge == WL_LEETCODE_126 && grade->steps >= LONG_LADDER) return WL_CAUSE_DEAD_ENDS;
    return grade->given.count <= TINY_CASE ? WL_CAUSE_ENDLESS_LOOP : WL_CAUSE_EVERY_PATH;
}

static size_t commas_in(const char *text) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == ',';
    return count;
}

/* `ladder` is compact JSON. */
static bool repeats_an_end(const char *ladder, wl_case given) {
    const char *const ends[] = {given.begin, given.target};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        char twice[(size_t)2 * WL_WORD_SIZE + sizeof "\"\",\"\""];
        snprintf(twice, sizeof twice, "\"%s\",\"%s\"", ends[i], ends[i]);
        if (strstr(ladder, twice)) return true;
    }
    return false;
}

static wl_cause cause_of_wrong_ladders(const failed_run *run) {
    const owned_texts *const got = &run->got->ladders, *const expected = &run->expected->ladders;
    if (got->count == 0) return WL_CAUSE_MISSED_STEP;
    size_t matched = 0;
    for (size_t i = 0; i < got->count; i++) {
        if (repeats_an_end(got->items[i], run->grade->given)) return WL_CAUSE_REPEATED_END;
        if (commas_in(got->items[i]) > (size_t)run->grade->steps) return WL_CAUSE_NOT_SHORTEST;
        if (i > 0 && strcmp(got->items[i - 1], got->items[i]) == 0) return WL_CAUSE_REPEATED_LADDERS;
        while (matched < expected->count && strcmp(expected->items[matched], got->items[i]) != 0)
            matched++;
    }
    return matched < expected->count ? WL_CAUSE_MISSING_LADDERS : WL_CAUSE_BROKEN_LADDERS;
}

static wl_cause cause_of_wrong_answer(const failed_run *run) {
    const bool is_number = run->got->form == ANSWER_NUMBER;
    const double got = run->got->number, expected = run->expected->number;
    const bool says_no_ladder = is_number && (got == 0 || got == -1);
    if (run->grade->steps == WL_NO_LADDER) {
        if (says_no_ladder) return WL_CAUSE_NO_LADDER_VALUE;
        return run->grade->kind == WL_CASE_UNLISTED_TARGET ? WL_CAUSE_UNLISTED_TARGET : WL_CAUSE_OUT_OF_REACH;
    }
    if (run->got->form != run->expected->form) return WL_CAUSE_NOT_AN_ANSWER;
    if (run->got->form == ANSWER_LADDERS) return cause_of_wrong_ladders(run);
    if (!is_number) return WL_CAUSE_NONE;
    if (says_no_ladder) return WL_CAUSE_MISSED_STEP;
    return got > expected ? WL_CAUSE_NOT_SHORTEST : WL_CAUSE_FALSE_STEP;
}

wl_cause guess_cause(const failed_run *run) {
    const wl_ending ending = run->grade->ending;
    if (ending == WL_RETURNED) return cause_of_wrong_answer(run);
    if (ending_shows_too_much_work(ending)) return cause_of_too_much_work(run->grade, run->ladder_count);
    if (ending == WL_BAD_ACCESS) return WL_CAUSE_OUT_OF_BOUNDS;
    return ending == WL_STACK_OVERFLOW ? WL_CAUSE_ENDLESS_RECURSION : WL_CAUSE_NONE;
}
