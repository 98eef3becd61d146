#include "stress/finding.h"

#include <inttypes.h>

#include "judge/solver.h"
#include "output.h"

static const char *const verdict_names[] = {"pass", "wrong", "crash", "timeout"};

static void describe_case(const trial *test, const json_t *ladder, char *out, size_t size) {
    const char *kind = "the target can be reached, and not every word is on the way";
    if (!trial_lists(test, &test->target))
        kind = "the target is not listed";
    else if (json_array_size(ladder) == 0)
        kind = "the target is listed but cannot be reached";
    else if (json_ladder_steps(ladder) == 1)
        kind = "the target is one step from the first word";
    else if ((size_t)json_ladder_steps(ladder) == test->words.count)
        kind = "the ladder needs every word";
    snprintf(out, size, "%s%s", kind,
             trial_lists(test, &test->begin) ? ", and the first word is listed too" : "");
}

static json_t *got_json(const outcome *result) {
    if (result->verdict != VERDICT_WRONG) return json_null();
    return result->is_number ? json_integer(result->number) : json_string(result->answer.items);
}

static json_t *error_json(const outcome *result) {
    if (result->verdict != VERDICT_CRASH) return NULL;
    char *const text = copy_text((span){result->errors.items, result->errors.count});
    for (span rest = {text, result->errors.count}; (rest = span_after(rest, utf8_valid_size(rest))).size > 0;)
        text[rest.data - text] = '?';
    json_t *const value = json_string(text);
    free(text);
    return value;
}

/* Programmers has a field for each part, and LeetCode a line. */
static void print_case(const judge *which, exercise task) {
    json_t *const words = json_words(task.words, task.count);
    const bool is_row = which == &judges[PROGRAMMERS];
    char *const array = must_have(json_dumps(words, is_row ? 0 : JSON_COMPACT));
    printf(is_row ? "\"%s\", \"%s\", %s\n" : "\"%s\"\n\"%s\"\n%s\n", task.begin, task.target, array);
    free(array);
    json_decref(words);
}

static void print_own_result(const outcome *result, double seconds) {
    if (result->verdict == VERDICT_TIMEOUT) {
        printf("  yours     none within %g second%s; the judge's machine and limit differ\n", seconds,
               seconds == 1 ? "" : "s");
    } else if (result->verdict == VERDICT_CRASH) {
        puts("  yours     a crash\n");
        write_escaped(stdout, (span){result->errors.items, result->errors.count}, true);
    } else {
        printf("  yours     %s", style(STYLE_BAD));
        write_escaped(stdout, span_of(result->answer.count ? result->answer.items : "(no output)"), false);
        printf("%s\n", style(STYLE_PLAIN));
    }
}

static void print_failure(const finding *self, const subject *program, exercise task, const json_t *ladder,
                          const char *kind) {
    static const char *const headlines[] = {NULL, "Wrong answer", "Crash", "Too slow here"};
    printf("%s%s%s: ", style(STYLE_BAD), headlines[self->result.verdict], style(STYLE_PLAIN));
    write_escaped(stdout, span_of(program->name), false);
    printf(", %s, case %s%s\n\n", program->judge->title, grouped(self->cases).text,
           self->is_minimal ? ", shrunk" : "");
    print_case(program->judge, task);
    printf("\n  the case  %s\n  ladder   %s", kind, json_array_size(ladder) ? "" : " none");
    for (size_t i = 0; i < json_array_size(ladder); i++)
        printf("%s %s", i ? " →" : "", json_string_value(json_array_get(ladder, i)));
    printf("\n  expected  %s%" PRId64 "%s\n", style(STYLE_GOOD),
           judge_answer(program->judge, json_ladder_steps(ladder)), style(STYLE_PLAIN));
    print_own_result(&self->result, program->seconds);
}

static void show_failure(const finding *self, const subject *program, json_t *answer) {
    text_list pointers = {0};
    const exercise task = trial_exercise(&self->failing, &pointers);
    case_solver solver = solver_open(task.words, task.count);
    json_t *const ladder = solver_ladder(&solver, task.begin, task.target);
    char kind[128];
    describe_case(&self->failing, ladder, kind, sizeof kind);
    if (answer)
        json_object_update_new(
            answer, json_pack("{s:s, s:s, s:o, s:I, s:o, s:O, s:s, s:o*}", "begin", task.begin, "target",
                              task.target, "words", json_words(task.words, task.count), "expected",
                              (json_int_t)judge_answer(program->judge, json_ladder_steps(ladder)), "got",
                              got_json(&self->result), "ladder", ladder, "kind", kind, "error",
                              error_json(&self->result)));
    else
        print_failure(self, program, task, ladder, kind);
    if (!self->is_repeatable)
        say("the failure did not repeat, so look for chance, a race or an uninitialised variable");
    json_decref(ladder);
    solver_close(&solver);
    free(pointers.items);
}

void finding_print(const finding *self, const subject *program, bool as_json) {
    const verdict found = self->result.verdict;
    json_t *const answer = as_json ? json_pack("{s:s, s:I, s:s}", "verdict", verdict_names[found], "cases",
                                               (json_int_t)self->cases, "judge", program->judge->name)
                                   : NULL;
    if (found != VERDICT_PASS) show_failure(self, program, answer);
    if (answer) {
        print_json(answer);
    } else if (found == VERDICT_PASS) {
        printf("%sPassed%s: ", style(STYLE_GOOD), style(STYLE_PLAIN));
        write_escaped(stdout, span_of(program->name), false);
        printf(", %s, %s case%s. Another --seed tries others.\n", program->judge->title,
               grouped(self->cases).text, plural(self->cases));
    }
}
