/* Practice for the exercise: the online judges, pasted cases, testing a solution, and explaining a search.
 *
 *     wl_grade       a judge's answer to one case, and its verdict on one run of a solution
 *     wl_paste       the cases in text that was copied from a site or a program
 *     wl_hunt        a search for a small case on which a solution fails, and for why; the caller runs it
 *     wl_selfcheck   a solution wrapped so that it tests itself wherever it is run, and the result of that
 *     wl_trace       a textbook breadth-first search, step by step
 *
 * The rules at the top of wordladder.h hold here too. Answers are compact JSON: a number or, for LeetCode
 * 126, a sorted array of ladders. Each enumeration can grow, so that a front end which words them in its own
 * language needs a default; the _text functions word them in English.
 */
#ifndef WORDLADDER_PRACTICE_H
#define WORDLADDER_PRACTICE_H

#include "wordladder.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Judges ---- */

typedef enum wl_judge {
    WL_NO_JUDGE = 0,
    WL_PROGRAMMERS = 1,
    WL_LEETCODE_127 = 2,
    WL_LEETCODE_126 = 3,
    WL_LEETCODE_433 = 4,
    WL_UVA_429 = 5,
    WL_UVA_10150 = 6 /* its answer is a ladder, or the string "No solution." */
} wl_judge;

typedef struct wl_judge_info {
    const char *name;     /* "leetcode127" */
    const char *title;    /* "LeetCode 127" */
    const char *function; /* that a solution defines; NULL if there is none, and its limits are then 0 */
    const char *letters;  /* that its words may have */
    size_t min_length, max_length, min_words, max_words;
    bool keeps_state;   /* globals and statics last from case to case */
    bool checks_memory; /* C and C++ run under AddressSanitizer */
    const char *site; /* "programmers", "leetcode" or "uva", which decides what a solution is supplied with */
} wl_judge_info;

/* NULL for WL_NO_JUDGE, and past the last judge. */
WL_API const wl_judge_info *wl_judge_describe(wl_judge judge);

/* WL_NO_JUDGE if the name is unknown. */
WL_API wl_judge wl_judge_named(const char *name);

/* The judge whose function a solution's source names outside comments and strings, or WL_NO_JUDGE.
 * `line_comment` is the language's, such as "#". If `wanted` is a judge, no other is considered. */
WL_API wl_judge wl_judge_for_source(const char *source, const char *line_comment, wl_judge wanted);

/* ---- Grading a case ---- */

/* The caller holds this structure, so it will never grow. */
typedef struct wl_case {
    const char *begin, *target;
    const char *const *words;
    size_t count;
} wl_case;

typedef enum wl_ending {
    WL_RETURNED = 0,
    WL_STOPPED = 1, /* its time was up */
    WL_CRASHED = 2, /* in any way but those below */
    WL_BAD_ACCESS = 3,
    WL_STACK_OVERFLOW = 4,
    WL_OUT_OF_MEMORY = 5
} wl_ending;

/* Whether a judge runs a case with new globals and statics, after the one before ended in this way. */
WL_API bool wl_judge_starts_afresh(wl_judge judge, wl_ending previous);

/* What came of running a solution on one case. The caller holds this structure too. */
typedef struct wl_run {
    wl_ending ending;
    const char *text; /* what it returned, as JSON if it can be; or its error; or NULL */
    double seconds;   /* of processor time; 0 if unknown */
    double waited;    /* seconds by the clock, with any time taken to start afresh; 0 if unknown */
} wl_run;

/* Reads what a student says that a solution did. An error as a site or a language words it, such as "Time
 * Limit Exceeded" or "RecursionError", gives its ending; later releases may know more of them. Anything else
 * was returned. The text is trimmed, and ladders as a language prints them become JSON. Linear. */
WL_API wl_status wl_run_new(const char *typed, wl_run **run);
WL_API void wl_run_free(wl_run *run); /* only for one from wl_run_new() */

typedef enum wl_verdict { WL_PASS = 0, WL_WRONG = 1, WL_CRASH = 2, WL_TIMEOUT = 3 } wl_verdict;

/* The first of a judge's limits that a case breaks. */
typedef enum wl_limit {
    WL_WITHIN_LIMITS = 0,
    WL_LIMIT_LETTERS = 1,
    WL_LIMIT_EQUAL_LENGTHS = 2,
    WL_LIMIT_LENGTH = 3,
    WL_LIMIT_WORDS = 4,
    WL_LIMIT_DIFFERENT_ENDS = 5,
    WL_LIMIT_DISTINCT_WORDS = 6,
    WL_LIMIT_ANSWER_SIZE = 7
} wl_limit;

/* The first that applies. */
typedef enum wl_case_kind {
    WL_CASE_UNLISTED_TARGET = 0,
    WL_CASE_OUT_OF_REACH = 1,
    WL_CASE_ONE_STEP = 2,
    WL_CASE_NEEDS_EVERY_WORD = 3,
    WL_CASE_HAS_SPARE_WORDS = 4
} wl_case_kind;

/* What one failing case shows. Those of too much work are guesses, and only a hunt that has diagnosed it
 * gives WL_CAUSE_OFF_BY_ONE. */
typedef enum wl_cause {
    WL_CAUSE_NONE = 0,
    WL_CAUSE_UNLISTED_TARGET = 1,
    WL_CAUSE_OUT_OF_REACH = 2,
    WL_CAUSE_NO_LADDER_VALUE = 3,
    WL_CAUSE_NOT_AN_ANSWER = 4,
    WL_CAUSE_MISSED_STEP = 5,
    WL_CAUSE_OFF_BY_ONE = 6,
    WL_CAUSE_NOT_SHORTEST = 7,
    WL_CAUSE_FALSE_STEP = 8,
    WL_CAUSE_MISSING_LADDERS = 9,
    WL_CAUSE_REPEATED_LADDERS = 10,
    WL_CAUSE_BROKEN_LADDERS = 11,
    WL_CAUSE_LEFTOVER_STATE = 12,
    WL_CAUSE_OUT_OF_BOUNDS = 13,
    WL_CAUSE_ENDLESS_RECURSION = 14,
    WL_CAUSE_ENDLESS_LOOP = 15,
    WL_CAUSE_EVERY_PATH = 16,
    WL_CAUSE_MARKS_LATE = 17,
    WL_CAUSE_ALL_PAIRS = 18,
    WL_CAUSE_DEAD_ENDS = 19,
    WL_CAUSE_REPEATED_END = 20,
    WL_CAUSE_NEVER_ARRIVES = 21
} wl_cause;

WL_API const char *wl_case_kind_text(wl_case_kind kind);
WL_API const char *wl_cause_text(wl_cause cause);

/* Words keep the spelling that the case gave them. */
typedef struct wl_grade {
    wl_judge judge;
    wl_case given;
    const char *site_text; /* the case as the judge's test box takes it; "" for UVa */
    const char *expected;
    int32_t steps;             /* or WL_NO_LADDER */
    const char *const *ladder; /* one shortest ladder: steps + 1 words */
    wl_case_kind kind;
    bool lists_begin;
    wl_limit broken_limit;
    const char *limit_text; /* "" within the limits */

    /* Of the run. Without one, the verdict is WL_PASS and `got` is NULL. */
    wl_verdict verdict;
    wl_ending ending;
    const char *got;    /* the run's text */
    bool got_is_answer; /* it is a whole number or an array of ladders, and has the form of `expected` */
    wl_cause cause;

    const wl_message *limit_message; /* behind `limit_text`; NULL within the limits */
} wl_grade;

/* Solves a case, which is copied and may break the judge's limits, and grades `run` unless that is NULL.
 * WL_ERROR_LIMIT if the answer would list over five million words. */
WL_API wl_status wl_grade_new(wl_judge judge, const wl_case *given, const wl_run *run, wl_grade **grade);
WL_API void wl_grade_free(wl_grade *grade);

/* A few small cases that between them expose the common mistakes, for a site's own test box. */
typedef struct wl_sample {
    wl_case given;
    const char *name;    /* fixed, such as "unlisted_target", for wording it in another language */
    const char *reveals; /* in English */
} wl_sample;

/* A judge's samples, counted from 0; NULL past the last. They last for ever. */
WL_API const wl_sample *wl_judge_sample(wl_judge judge, size_t index);

/* ---- Pasted cases ---- */

typedef struct wl_paste wl_paste;

typedef struct wl_paste_summary {
    const char *error;           /* why it cannot be read, with the line; else "". Not escaped. */
    size_t cases;                /* 0 after an error */
    size_t commented_cases;      /* in comments, and passed over because there are others */
    size_t sets, announced_sets; /* UVa: dictionaries, and how many the input says it has */
    const wl_message *message;   /* behind `error`; else NULL */

    /* Where no case shows its judge, and a stated answer is wrong for Programmers: a judge for which all are
     * right. Else WL_NO_JUDGE. */
    wl_judge fitting_judge;
} wl_paste_summary;

/* What chose a case's judge. */
typedef enum wl_clue {
    WL_CLUE_NONE = 0, /* it is Programmers by default */
    WL_CLUE_SITE_LABEL = 1,
    WL_CLUE_GENES = 2,
    WL_CLUE_PARAMETERS = 3,
    WL_CLUE_FUNCTION = 4,
    WL_CLUE_KEY = 5,
    WL_CLUE_CALLER = 6
} wl_clue;

typedef struct wl_pasted_case {
    const wl_grade *grade; /* a stated answer is graded as a run */
    wl_clue clue;
    size_t line; /* from 1 */
    size_t set;  /* UVa: its dictionary, from 0 */

    /* Where the case may as well be another judge's: that judge and its answer. Else WL_NO_JUDGE and NULL. */
    wl_judge alternative;
    const char *alternative_expected;
} wl_pasted_case;

/* Reads cases by the rules in the manual, for `judge` or, with WL_NO_JUDGE, for whichever each case points
 * to. Text that cannot be read is a result, not an error. Linear, but for solving the cases that
 * `fitting_judge` needs. */
WL_API wl_status wl_paste_new(const char *text, size_t size, wl_judge judge, wl_paste **paste);
WL_API void wl_paste_free(wl_paste *paste);

/* Lasts as long as the paste. */
WL_API const wl_paste_summary *wl_paste_view(const wl_paste *paste);

/* Grades the case at `index`. WL_ERROR_LIMIT as for wl_grade_new(). */
WL_API wl_status wl_paste_case(wl_paste *paste, size_t index, const wl_pasted_case **pasted);

/* ---- Why a solution fails ---- */

typedef enum wl_mistake {
    WL_NO_MISTAKE = 0,
    WL_MISTAKE_NO_LADDER_VALUE = 1,
    WL_MISTAKE_UNLISTED_TARGET = 2,
    WL_MISTAKE_DEPTH_FIRST = 3,
    WL_MISTAKE_COUNTS_VISITS = 4,
    WL_MISTAKE_NO_VISITED = 5,
    WL_MISTAKE_DROPS_BRANCHES = 6,
    WL_MISTAKE_EVERY_PATH = 7,
    WL_MISTAKE_STEP_TEST = 8,
    WL_MISTAKE_SMALL_LIMIT = 9,
    WL_MISTAKE_LEVEL_SIZE = 10,
    WL_MISTAKE_NO_STOP = 11,
    WL_MISTAKE_REMOVES_IN_LOOP = 12,
    WL_MISTAKE_BEGIN_LISTED = 13,
    WL_MISTAKE_OFF_BY_ONE = 14
} wl_mistake;

/* A designed case, and what the solution did with it. */
typedef struct wl_probe {
    const char *name;    /* of the setting, such as "dead_ends"; later releases may have others */
    const char *setting; /* in English: "With four dead ends added" */
    const wl_grade *grade;
} wl_probe;

/* The texts are English sentences. They can quote what the solution returned, and are not escaped. */
typedef struct wl_diagnosis {
    wl_mistake mistake;
    const wl_probe *compared; /* one much like `failed`, on which it usually did better; may be NULL */
    const wl_probe *failed;
    const char *fact;     /* what those two show */
    const char *question; /* the cause; "" with WL_NO_MISTAKE */
    const char *remedy;   /* what to change; likewise */
    const char *text;     /* all three */
} wl_diagnosis;

/* ---- Hunting for a counterexample ----
 *
 *     while (wl_hunt_next(hunt, &request) == WL_OK && request)
 *         run the solution on request->given, and pass what happened to wl_hunt_report()
 *     wl_hunt_finding(hunt, &finding)
 *
 * The hunt builds cases within the judge's limits, from small to large, and shrinks the first that fails. It
 * knows time only from the reports. The same seed and the same reports give the same finding everywhere. */

typedef struct wl_hunt wl_hunt;

typedef struct wl_request {
    wl_case given;
    bool fresh;     /* run it with new globals and statics; otherwise with those of the last run */
    double seconds; /* of processor time after which to stop it; may be above or below the limit */
    bool shrinking;
    size_t done, total; /* of this stage, for a progress bar */
    bool probing;
} wl_request;

typedef struct wl_finding {
    size_t cases;           /* the number of the first case that failed; without one, how many were tried */
    const wl_grade *grade;  /* of the failure; NULL if every case passed */
    const wl_case *earlier; /* it fails only after these have run, in this order */
    size_t earlier_count;
    double seconds; /* that the failing run took, or ran for until it was stopped */
    bool shrunk;    /* as far as it goes */
    bool repeats;   /* false if it passed when it was run again */

    /* After wl_hunt_diagnose(). */
    size_t probes;                        /* how many were run */
    const wl_diagnosis *const *diagnoses; /* the main mistake first */
    size_t diagnosis_count;
    const wl_diagnosis *observation; /* where a probe failed but no mistake fits; else NULL */
    bool explained; /* some diagnosis has the failing case's verdict; if none has, there is a further mistake
                     */
    bool only_slow; /* a time-out, though small probes finish and no answer was wrong */
} wl_finding;

/* What the front ends take unless they are told otherwise. */
#define WL_USUAL_CASES 1000
#define WL_USUAL_SEED 1
#define WL_USUAL_SECONDS 2

/* Tries `cases` cases on a solution that has `seconds` for each. The judge must have a function. */
WL_API wl_status wl_hunt_new(wl_judge judge, size_t cases, uint64_t seed, double seconds, wl_hunt **hunt);
WL_API void wl_hunt_free(wl_hunt *hunt);

/* Before the first request, has the hunt follow a failure with probes, and name the mistakes that they show.
 * The failing case is then a probe's where that fails too, and a time-out is found sooner. A faulty solution
 * may never finish a probe, so the caller must be able to stop a run. */
WL_API wl_status wl_hunt_diagnose(wl_hunt *hunt);

/* *request is NULL when the hunt is over. Each request needs one report before the next. After
 * WL_ERROR_MEMORY from either function, the hunt can only be freed. */
WL_API wl_status wl_hunt_next(wl_hunt *hunt, const wl_request **request);
WL_API wl_status wl_hunt_report(wl_hunt *hunt, const wl_run *run);

/* Gives the outcome of a hunt that is over. */
WL_API wl_status wl_hunt_finding(wl_hunt *hunt, const wl_finding **finding);

/* ---- A solution that checks itself ---- */

typedef enum wl_language {
    WL_NO_LANGUAGE = 0, /* the source defines no judge's function */
    WL_PYTHON = 1,
    WL_JAVASCRIPT = 2,
    WL_JAVA = 3,
    WL_CPP = 4,
    WL_KOTLIN = 5,
    WL_OTHER_LANGUAGE = 6
} wl_language;

/* A guess, from the way in which a judge's function is defined. Linear. */
WL_API wl_language wl_language_of_source(const char *source);

#define WL_SELFCHECK_MAIN 1U   /* a program of its own, and not a file for a judge's editor */
#define WL_SELFCHECK_KOREAN 2U /* it prints in Korean */

typedef struct wl_selfcheck {
    const wl_message *refusal; /* why the source cannot be wrapped; else NULL, and the rest is set */
    const char *source;
    wl_judge judge;
    const char *stamp; /* of the solution's source; its result has the same */
} wl_selfcheck;

/* Wraps a solution in WL_JAVA, WL_CPP or WL_KOTLIN. With WL_NO_JUDGE, its function picks the judge. Linear.
 */
WL_API wl_status wl_selfcheck_new(const char *source, wl_language language, wl_judge judge, unsigned flags,
                                  wl_selfcheck **check);
WL_API void wl_selfcheck_free(wl_selfcheck *check);

typedef struct wl_selfcheck_result {
    const wl_message *refusal; /* why the text has no result; else NULL, and the rest is set */
    wl_judge judge;
    const char *stamp;
    const wl_finding *finding; /* as after wl_hunt_diagnose(), but not shrunk */
    bool was_limited;          /* it was refused a process, a thread or a class loader */
    /* A case that failed where globals could not be renewed, which may be the only reason; else NULL. */
    const wl_grade *unconfirmed;
} wl_selfcheck_result;

/* Reads the last line of results in any text that a wrapped solution printed. Linear. */
WL_API wl_status wl_selfcheck_result_new(const char *text, size_t size, wl_selfcheck_result **result);
WL_API void wl_selfcheck_result_free(wl_selfcheck_result *result);

/* ---- Explaining a search ---- */

/* The textbook ways to find a word's neighbours. */
typedef enum wl_method {
    WL_METHOD_BUCKETS = 0,     /* look up the patterns _it, h_t and hi_ */
    WL_METHOD_ALL_LETTERS = 1, /* try a-z, and the list's other letters, at each position */
    WL_METHOD_SEEN_LETTERS = 2 /* try the letters that the list has at that position */
} wl_method;

/* These two stand in arrays, so they will never grow. */
typedef struct wl_visit {
    const char *word;
    size_t level;
    size_t tried;                    /* look-ups */
    size_t first_found, found_count; /* the part of the queue that it added */
} wl_visit;

typedef struct wl_alphabet {
    const char *const *letters; /* case-folded and sorted */
    size_t count;
} wl_alphabet;

typedef struct wl_trace {
    wl_method method;
    size_t length;                /* of the first word */
    size_t patterns;              /* WL_METHOD_BUCKETS: how many distinct ones the list has */
    const wl_alphabet *alphabets; /* the other methods: what is tried at each position */
    const wl_visit *queue;        /* every word that was found, in order */
    size_t queued, expanded;
    const wl_ladder *ladder; /* the one that this search found, or the reason why there is none */
} wl_trace;

/* Runs a plain breadth-first search, up to the word that finds the target. The graph must be of
 * WL_MOVE_CHANGE alone. The look-ups that it counts are those that a student's program makes. */
WL_API wl_status wl_trace_new(const wl_graph *graph, wl_method method, const char *from, const char *to,
                              wl_trace **trace);
WL_API void wl_trace_free(wl_trace *trace);

#ifdef __cplusplus
}
#endif

#endif
