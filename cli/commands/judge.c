#include <unistd.h>

#include "commands/commands.h"
#include "input.h"
#include "judge/cases.h"
#include "judge/solver.h"
#include "judge/uva.h"
#include "output.h"

typedef struct {
    const char *source_name;
    const judge *named; /* by --as, or NULL */
    const judge *announced;
    bool as_json;
} court;

static const judge *choose_judge(court *self, const pasted_case *given) {
    if (self->named) return self->named;
    const judge *chosen = given->judge ? given->judge : &judges[PROGRAMMERS];
    if (chosen == &judges[LEETCODE_127] && json_is_array(given->stated)) chosen = &judges[LEETCODE_126];
    if (chosen != self->announced)
        say("answering as %s (--as %s); --as names another judge", chosen->title, chosen->name);
    return self->announced = chosen;
}

static bool agrees(const court *self, const pasted_case *given, const json_t *answer) {
    if (!given->stated) return true;
    if (json_is_array(given->stated)) sort_ladders(given->stated);
    if (json_equal(given->stated, answer)) return true;
    char *const stated = must_have(json_dumps(given->stated, JSON_ENCODE_ANY | JSON_COMPACT));
    char *const right = must_have(json_dumps(answer, JSON_ENCODE_ANY | JSON_COMPACT));
    say("%s: line %zu: the stated answer is %.200s, but the right one is %.200s", self->source_name,
        given->line, stated, right);
    free(stated);
    free(right);
    return false;
}

/* Returns whether a stated answer, if there is one, is right. */
static bool answer_case(court *self, const pasted_case *given) {
    const judge *const chosen = choose_judge(self, given);
    const exercise task = case_exercise(given);
    problem limit;
    if (!judge_accepts(chosen, task, &limit))
        say("%s: line %zu: warning: the case is outside the limits of %s: %s", self->source_name, given->line,
            chosen->title, limit.text);

    case_solver solver = solver_open(task.words, task.count);
    json_t *const ladder = solver_ladder(&solver, task.begin, task.target);
    json_t *const answer = chosen == &judges[LEETCODE_126]
                               ? solver_all_ladders(&solver, task.begin, task.target)
                               : json_integer(judge_answer(chosen, json_ladder_steps(ladder)));
    print_json(self->as_json
                   ? json_pack("{s:s, s:s, s:s, s:O, s:O}", "judge", chosen->name, "begin", task.begin,
                               "target", task.target, "answer", answer, "ladder", ladder)
                   : json_incref(answer));
    const bool is_right = agrees(self, given, answer);
    json_decref(answer);
    json_decref(ladder);
    solver_close(&solver);
    return is_right;
}

static int answer_cases(court *self, span text) {
    case_file file;
    problem why;
    if (cases_parse(text, &file, &why) != WL_OK) fail("%s: %s", self->source_name, why.text);
    if (file.title_line) say("%s: line %zu: passed over as a title", self->source_name, file.title_line);
    bool all_right = true;
    for (size_t i = 0; i < file.cases.count; i++)
        all_right &= answer_case(self, &file.cases.items[i]);
    cases_free(&file);
    return all_right ? EXIT_YES : EXIT_NO;
}

static int run(const invocation *call) {
    const char *const path = call->operands.count > 0 ? call->operands.items[0] : NULL;
    court self = {.source_name = input_name(path),
                  .named = has_option(call, OPT_AS) ? judge_named(option_text(call, OPT_AS)) : NULL,
                  .as_json = has_option(call, OPT_JSON)};
    if (is_standard_input(path) && isatty(STDIN_FILENO))
        say("paste your cases, then press Ctrl-D on an empty line");
    const byte_list text = input_read_all(path);
    int status = EXIT_YES;
    if (self.named == &judges[UVA_429] || self.named == &judges[UVA_10150])
        uva_answer(self.named, (span){text.items, text.count}, self.source_name, self.as_json);
    else
        status = answer_cases(&self, (span){text.items, text.count});
    free(text.items);
    return status;
}

const command judge_command = {
    .name = "judge",
    .operands = "[FILE]",
    .summary = "answer cases pasted from a judge's site",
    .details = "Reads cases as a judge's site shows them, from FILE or standard input, and prints that "
               "judge's answer "
               "to each. A case is two words and an array: a table row, LeetCode's Input line, a call or "
               "JSON. Without "
               "--as, its labels pick the judge. The exit status is 1 if a stated answer is wrong.",
    .examples = "echo '\"hit\" \"cog\" [\"hot\", \"dot\", \"dog\", \"cog\"]' | wordladder judge\n"
                "wordladder judge --as leetcode126 cases.txt\n",
    .most_operands = 1,
    .options = OPTION(OPT_AS) | GENERAL_OPTIONS,
    .run = run,
};
