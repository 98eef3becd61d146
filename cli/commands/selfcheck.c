#include <unistd.h>

#include "commands/commands.h"
#include "input/text.h"
#include "output/finding.h"

static wl_language language_of(const char *path, const char *source) {
    const char *const dot = strrchr(path, '.');
    const span extension = span_of(dot ? dot + 1 : "");
    if (span_is_named(extension, "java")) return WL_JAVA;
    if (span_is_named(extension, "cpp|cc|cxx|c++")) return WL_CPP;
    if (span_is_named(extension, "kt")) return WL_KOTLIN;
    const wl_language language = wl_language_of_source(source);
    if (language == WL_JAVA || language == WL_CPP || language == WL_KOTLIN) return language;
    fail("%s is not a solution in Java, C++ or Kotlin; 'wordladder stress' tests Python, JavaScript and C, "
         "and "
         "'wordladder cases' helps with any language",
         input_name(path));
}

static int wrap(const invocation *call) {
    if (call->operands.count == 0) fail("selfcheck takes the FILE of a solution, or --result");
    if (has_option(call, OPT_JSON))
        fail("--json goes with --result; without it, selfcheck prints source code");
    const char *const path = call->operands.items[0], *const language = option_text(call, OPT_LANGUAGE);
    const unsigned flags = (has_option(call, OPT_MAIN) ? WL_SELFCHECK_MAIN : 0) |
                           (language && span_is_named(span_of(language), "ko") ? WL_SELFCHECK_KOREAN : 0);
    const byte_list source = input_read_all(path);
    wl_selfcheck *check;
    must(wl_selfcheck_new(source.items, language_of(path, source.items),
                          wl_judge_named(option_text(call, OPT_TEST_AS)), flags, &check));
    free(source.items);
    if (check->refusal) fail("%s: %s", input_name(path), check->refusal->text);
    fputs(check->source, stdout);
    if (!has_option(call, OPT_MAIN) && isatty(STDERR_FILENO))
        say("keep your own file, since a site may save its editor when you press Run");
    wl_selfcheck_free(check);
    return EXIT_YES;
}

static void print_limits(const wl_selfcheck_result *result) {
    if (result->was_limited) puts("\nCases could not be kept apart where it ran, so the check was limited.");
    if (!result->unconfirmed) return;
    printf("The next case failed, perhaps only because globals could not be renewed.\n"
           "Try it by itself, on your own code. Its answer is %s.\n\n%s\n",
           result->unconfirmed->expected, result->unconfirmed->site_text);
}

static int report(const invocation *call) {
    const option_id others[] = {OPT_MAIN, OPT_LANGUAGE, OPT_TEST_AS};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        allow_one_of(call, OPTION(OPT_RESULT) | OPTION(others[i]));
    const char *const path = call->operands.count > 0 ? call->operands.items[0] : NULL;
    if (is_standard_input(path) && isatty(STDIN_FILENO))
        say("paste what it printed, then press Ctrl-D on an empty line");
    const byte_list text = input_read_bytes(path);
    wl_selfcheck_result *result;
    must(wl_selfcheck_result_new(text.items, text.count, &result));
    free(text.items);
    if (result->refusal) fail("%s: %s", input_name(path), result->refusal->text);
    const finding_context context = {
        "your solution", result->judge, WL_USUAL_SECONDS, NULL,
        "They are few, and none has more than 50 words; LeetCode's have thousands."};
    if (has_option(call, OPT_JSON)) {
        json_t *const answer = finding_json(result->finding, context);
        json_object_set_new(answer, "limited", json_boolean(result->was_limited));
        if (result->unconfirmed)
            json_object_set_new(answer, "unconfirmed", case_json(result->unconfirmed->given));
        print_json(answer);
    } else {
        print_finding(result->finding, context);
        print_limits(result);
    }
    const int status = result->finding->grade ? EXIT_NO : EXIT_YES;
    wl_selfcheck_result_free(result);
    return status;
}

static int run(const invocation *call) {
    return has_option(call, OPT_RESULT) ? report(call) : wrap(call);
}

const command selfcheck_command = {
    .name = "selfcheck",
    .operands = "FILE | --result [FILE]",
    .summary = "wrap a Java, C++ or Kotlin solution so that it tests itself",
    .details =
        "Prints one source file that holds your solution. Paste it into the judge's editor and press Run, "
        "but do not submit it. It prints a failing case, and a line that starts with 'wordladder:'. "
        "Give that to --result for the same report as from stress. No compiler is needed here. "
        "It is for practice, and not for contests or hiring tests.",
    .examples = "wordladder selfcheck Solution.java\n"
                "wordladder selfcheck --main --language ko solution.cpp > check.cpp\n"
                "wordladder selfcheck --result printed.txt\n",
    .most_operands = 1,
    .options = OPTION(OPT_TEST_AS) | OPTION_RANGE(OPT_MAIN, OPT_RESULT) | GENERAL_OPTIONS,
    .run = run,
};
