#include <errno.h>
#include <sys/stat.h>

#include "commands/commands.h"
#include "console/progress.h"
#include "input/paste.h"
#include "output/finding.h"
#include "runner/runner.h"
#include "text/number.h"

static double chosen_seconds(const invocation *call) {
    const char *const text = option_text(call, OPT_TIMEOUT);
    double seconds = WL_USUAL_SECONDS;
    if (text && !(number_parse_plain(span_of(text), &seconds) && seconds > 0 && seconds <= 1e6))
        fail("--timeout takes seconds above 0, such as 2 or 0.5, not '%s'", text);
    return seconds;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static void check_options(const invocation *call) {
    if (call->before_dashes != 0 && call->operands.count > 1)
        fail("stress takes one FILE, or '--' and a command, but not '%s' too", call->operands.items[1]);
    allow_one_of(call, OPTION(OPT_CASE) | OPTION(OPT_CASES));
    allow_one_of(call, OPTION(OPT_CASE) | OPTION(OPT_SEED));
    allow_one_of(call, OPTION(OPT_CASE) | OPTION(OPT_SAVE));
    for (size_t i = 0; has_option(call, OPT_SAVE) && i < call->operands.count; i++)
        if (is_same_file(option_text(call, OPT_SAVE), call->operands.items[i]))
            fail("--save would overwrite %s; name another file", call->operands.items[i]);
}

static void show(const invocation *call, const wl_finding *found, finding_context context) {
    if (has_option(call, OPT_JSON))
        print_json(finding_json(found, context));
    else
        print_finding(found, context);
    output_flush();
}

static void save(const char *path, const wl_finding *found) {
    const byte_list text = finding_site_text(found);
    FILE *const file = fopen(path, "w");
    const bool written = file && fputs(text.items, file) >= 0;
    if (!file || fclose(file) != 0 || !written) fail("cannot write %s: %s", path, strerror(errno));
    free(text.items);
    say("saved the case in %s; --case %s runs it again", path, path);
}

static int run_hunt(const invocation *call, runner *tested, finding_context context) {
    static char testing[] = "testing", probing[] = "probing", shrinking[] = "shrinking";
    wl_hunt *hunt;
    const wl_request *request;
    const wl_finding *found;
    must(wl_hunt_new(context.judge, option_number(call, OPT_CASES, WL_USUAL_CASES),
                     option_number(call, OPT_SEED, WL_USUAL_SEED), context.limit, &hunt));
    must(wl_hunt_diagnose(hunt));
    while (must(wl_hunt_next(hunt, &request)), request) {
        progress_show(request->shrinking ? shrinking
                      : request->probing ? probing
                                         : testing,
                      request->done, request->total);
        const wl_run run = runner_run(tested, request->given, request->fresh, request->seconds);
        must(wl_hunt_report(hunt, &run));
    }
    must(wl_hunt_finding(hunt, &found));
    byte_list printed = {0};
    if (found->grade && finding_is_endless(found)) runner_first_prints(tested, found->grade->given, &printed);
    runner_close();
    context.printed = printed.items;
    show(call, found, context);
    free(printed.items);
    if (!found->repeats)
        say("the failure did not repeat, so look for chance, a race or an uninitialised variable");
    if (found->grade && has_option(call, OPT_SAVE)) save(option_text(call, OPT_SAVE), found);
    const int status = found->grade ? EXIT_NO : EXIT_YES;
    wl_hunt_free(hunt);
    return status;
}

static int run_pasted(const invocation *call, runner *tested, finding_context context, wl_paste *paste) {
    const size_t count = wl_paste_view(paste)->cases;
    size_t failed = 0, first_failed = 0;
    bool fresh = true;
    for (size_t i = 0; i < count; i++) {
        const wl_case given = paste_case(paste, i, option_text(call, OPT_CASE))->grade->given;
        const wl_run run = runner_run(tested, given, fresh, context.limit);
        wl_grade *grade;
        must(wl_grade_new(context.judge, &given, &run, &grade));
        context.printed = tested->printed.items;
        if (i > 0 && !has_option(call, OPT_JSON)) putchar('\n');
        show(call, &(wl_finding){.cases = i + 1, .grade = grade, .seconds = run.seconds}, context);
        if (grade->verdict != WL_PASS && failed++ == 0) first_failed = i + 1;
        if (grade->verdict != WL_PASS && !fresh)
            say("case %zu kept the globals and statics of those before it, as on the site; try it alone too",
                i + 1);
        fresh = wl_judge_starts_afresh(context.judge, run.ending);
        wl_grade_free(grade);
    }
    runner_close();
    wl_paste_free(paste);
    if (count > 1 && !has_option(call, OPT_JSON)) {
        printf("\n%zu of %zu cases passed", count - failed, count);
        printf(failed ? "; the first to fail was case %zu.\n" : ".\n", first_failed);
    }
    return failed ? EXIT_NO : EXIT_YES;
}

static int run(const invocation *call) {
    static runner tested;
    solution *const code = &tested.solution;
    check_options(call);
    const double limit = chosen_seconds(call);
    *code = (solution){.name = call->operands.items[0],
                       .judge = wl_judge_named(option_text(call, OPT_TEST_AS)),
                       .shows_prints = has_option(call, OPT_CASE)};
    if (call->before_dashes == 0)
        solution_from_command(code, call->operands.items, call->operands.count);
    else
        solution_from_file(code);
    /* Before signals are put off, since a person may be typing. */
    wl_paste *const paste = code->shows_prints ? paste_read(option_text(call, OPT_CASE), code->judge) : NULL;
    const finding_context context = {code->name, code->judge, limit, NULL,
                                     paste ? NULL : "Another --seed tries others."};
    runner_open(&tested);
    return paste ? run_pasted(call, &tested, context, paste) : run_hunt(call, &tested, context);
}

const command stress_command = {
    .name = "stress",
    .operands = "FILE | -- COMMAND...",
    .summary = "find a case on which your own solution fails, and why",
    .details = "Tests a solution exactly as you would submit it, as its judge would run it, "
               "and prints a small failing case, with the faults that designed cases show. "
               "FILE is Python, Java, C++, JavaScript or C, and defines solution (Programmers), "
               "ladderLength (LeetCode 127), findLadders (126) or minMutation (433). "
               "Any other COMMAND is run once a case: it gets begin, target and words as a line of JSON, "
               "and prints its answer last. This is not a sandbox: test only code that you trust.",
    .examples = "wordladder stress Solution.java\n"
                "wordladder stress solution.py --cases 5000 --seed 2\n"
                "wordladder stress solution.py --case pasted.txt\n"
                "wordladder stress --as leetcode127 -- ruby ladder.rb\n",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTION(OPT_TEST_AS) | OPTION_RANGE(OPT_CASES, OPT_SAVE) | OPTION(OPT_SEED) | GENERAL_OPTIONS,
    .run = run,
};
