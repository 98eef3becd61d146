#include "arguments.h"
#include "commands/commands.h"
#include "stress/finding.h"
#include "stress/shrink.h"
#include "stress/workplace.h"

enum { USUAL_CASES = 1000, USUAL_SEED = 1 };

static double chosen_seconds(const invocation *call) {
    const char *const text = option_text(call, OPT_TIMEOUT);
    if (!text) return 2;
    char *end;
    const double seconds = strtod(text, &end);
    if (*end || !(seconds > 0 && seconds <= 1e6))
        fail("--timeout takes seconds above 0, such as 2 or 0.5, not '%s'", text);
    return seconds;
}

static const judge *named_judge(const invocation *call) {
    if (!has_option(call, OPT_AS)) return NULL;
    const judge *const named = judge_named(option_text(call, OPT_AS));
    if (!named->function)
        fail("stress cannot test %s; --as takes programmers, leetcode127 or leetcode433 here", named->name);
    return named;
}

/* Shrinks the failure and runs it once more. If the small case passes then, the first one stands. */
static void pin_down(subject *program, finding *found) {
    trial small = {0};
    outcome again = {0};
    trial_copy(&small, &found->failing);
    const bool is_minimal = shrink(program, &small, found->result.verdict);
    subject_run(program, &small, &again);
    found->is_repeatable = again.verdict == found->result.verdict;
    if (found->is_repeatable) {
        trial_copy(&found->failing, &small);
        const outcome first = found->result;
        found->result = again;
        again = first;
        found->is_minimal = is_minimal;
    }
    outcome_free(&again);
    free(small.words.items);
}

static void hunt(const invocation *call, subject *program, finding *found) {
    static char label[] = "testing";
    const size_t total = option_number(call, OPT_CASES, USUAL_CASES);
    random_source random = {mix(option_number(call, OPT_SEED, USUAL_SEED))};
    while (found->cases < total && found->result.verdict == VERDICT_PASS) {
        progress_show(label, found->cases, total);
        trial_construct(&found->failing, program->judge, &random, found->cases++, total);
        subject_run(program, &found->failing, &found->result);
        /* A busy machine can stall any program once. */
        if (found->result.verdict == VERDICT_TIMEOUT) subject_run(program, &found->failing, &found->result);
    }
    if (found->result.verdict != VERDICT_PASS) pin_down(program, found);
}

static int run(const invocation *call) {
    const text_list *const operands = &call->operands;
    const bool is_command = call->before_dashes == 0;
    if (!is_command && operands->count > 1)
        fail("stress takes one FILE, or '--' and a command, but not '%s' too", operands->items[1]);
    const judge *const named = named_judge(call);
    const double seconds = chosen_seconds(call);

    workplace_open();
    subject program = is_command ? subject_from_command(operands->items, operands->count, named, seconds)
                                 : subject_from_file(operands->items[0], named, seconds);
    finding found = {0};
    hunt(call, &program, &found);
    child_stop(&program.process);
    workplace_close();

    finding_print(&found, &program, has_option(call, OPT_JSON));
    subject_free(&program);
    outcome_free(&found.result);
    free(found.failing.words.items);
    return found.result.verdict == VERDICT_PASS ? EXIT_YES : EXIT_NO;
}

const command stress_command = {
    .name = "stress",
    .operands = "FILE | -- COMMAND...",
    .summary = "find a case on which your own solution fails",
    .details =
        "Tests a solution, exactly as you would submit it, and prints the smallest failing case that it "
        "finds. "
        "FILE is Python, Java, C++, JavaScript or C, and defines solution (Programmers), ladderLength "
        "(LeetCode "
        "127) or minMutation (LeetCode 433). Any other COMMAND is run once a case: it gets begin, target and "
        "words as a line of JSON, and prints its answer last. This is not a sandbox: test only code that you "
        "trust.",
    .examples = "wordladder stress Solution.java\n"
                "wordladder stress solution.py --cases 5000 --seed 2\n"
                "wordladder stress --as leetcode127 -- ruby ladder.rb\n",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTION(OPT_AS) | OPTION(OPT_CASES) | OPTION(OPT_TIMEOUT) | OPTION(OPT_SEED) | GENERAL_OPTIONS,
    .run = run,
};
