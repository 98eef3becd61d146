#include "commands/commands.h"
#include "output/grades.h"

static void print_sample(const wl_sample *sample, const wl_grade *grade, size_t number) {
    if (output_is_terminal()) {
        printf("%s%s# %zu. %s%s\n%s\n%s# answer: %s%s\n", number > 1 ? "\n" : "", style(STYLE_DIM), number,
               sample->reveals, style(STYLE_PLAIN), grade->site_text, style(STYLE_DIM), grade->expected,
               style(STYLE_PLAIN));
        return;
    }
    /* Programmers' test box has a field for the answer. LeetCode's takes none. */
    if (grade->judge == WL_PROGRAMMERS)
        printf("%s, %s\n", grade->site_text, grade->expected);
    else
        puts(grade->site_text);
    say("case %zu, answer %s: %s", number, grade->expected, sample->reveals);
}

static int run(const invocation *call) {
    const wl_judge judge =
        has_option(call, OPT_TEST_AS) ? wl_judge_named(option_text(call, OPT_TEST_AS)) : WL_PROGRAMMERS;
    const wl_sample *sample;
    for (size_t i = 0; (sample = wl_judge_sample(judge, i)); i++) {
        wl_grade *grade;
        must(wl_grade_new(judge, &sample->given, NULL, &grade));
        if (has_option(call, OPT_JSON)) {
            json_t *const line = json_pack("{s:s}", "judge", wl_judge_describe(judge)->name);
            json_object_update_new(line, case_json(sample->given));
            json_object_update_new(line, json_pack("{s:o, s:s}", "expected", answer_as_json(grade->expected),
                                                   "reveals", sample->reveals));
            print_json(line);
        } else {
            print_sample(sample, grade, i + 1);
        }
        wl_grade_free(grade);
    }
    if (!has_option(call, OPT_TEST_AS) && !has_option(call, OPT_JSON))
        say("these are for %s; --as names another judge", wl_judge_describe(judge)->title);
    return EXIT_YES;
}

const command cases_command = {
    .name = "cases",
    .operands = "",
    .summary = "print a few cases for a site's own test box",
    .details =
        "Prints at most 8 small cases that between them expose the common mistakes, with their answers. "
        "They serve a solution in any language: paste them into the site's test box. "
        "The judge is Programmers unless --as names another.",
    .examples = "wordladder cases\n"
                "wordladder cases --as leetcode127 > cases.txt\n",
    .options = OPTION(OPT_TEST_AS) | GENERAL_OPTIONS,
    .run = run,
};
