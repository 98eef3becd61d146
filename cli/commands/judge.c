#include "commands/commands.h"
#include "input/paste.h"
#include "input/text.h"
#include "output/grades.h"

/* Says which judge was chosen, when that changes. A case that may be another's gets that answer too. */
static void note_judge(const wl_pasted_case *pasted, wl_judge *announced) {
    const wl_grade *const grade = pasted->grade;
    const wl_judge_info *const judge = wl_judge_describe(grade->judge);
    const wl_judge_info *const other = wl_judge_describe(pasted->alternative);
    if (other && grade->judge != *announced) {
        say("answering as %s (--as %s); as %s (--as %s) it is %s", judge->title, judge->name, other->title,
            other->name, pasted->alternative_expected);
    } else if (other) {
        say("line %zu: as %s it is %s", pasted->line, other->title, pasted->alternative_expected);
    } else if (pasted->clue != WL_CLUE_CALLER && grade->judge != *announced) {
        say("answering as %s (--as %s); --as names another judge", judge->title, judge->name);
    }
    *announced = grade->judge;
}

static void print_answer(const wl_grade *grade, bool is_first) {
    if (grade->judge == WL_UVA_429) printf("%s %s ", grade->given.begin, grade->given.target);
    if (grade->judge != WL_UVA_10150) {
        puts(grade->expected);
        return;
    }
    printf("%s%s", is_first ? "" : "\n", grade->steps == WL_NO_LADDER ? "No solution.\n" : "");
    for (int32_t i = 0; i <= grade->steps; i++)
        puts(grade->ladder[i]);
}

/* UVa 429 wants a blank line between its sets. */
static void print_gaps(size_t *current_set, size_t set) {
    for (; *current_set < set; ++*current_set)
        putchar('\n');
}

static int run(const invocation *call) {
    const char *const path = call->operands.count > 0 ? call->operands.items[0] : NULL;
    wl_paste *const paste = paste_read(path, wl_judge_named(option_text(call, OPT_AS)));
    const wl_paste_summary *const summary = wl_paste_view(paste);
    wl_judge announced = WL_NO_JUDGE;
    size_t set = 0;
    int status = EXIT_YES;
    for (size_t i = 0; i < summary->cases; i++) {
        const wl_pasted_case *const pasted = paste_case(paste, i, path);
        const wl_grade *const grade = pasted->grade;
        note_judge(pasted, &announced);
        if (has_option(call, OPT_JSON)) {
            print_json(json_pack("{s:s, s:s, s:s, s:o, s:o}", "judge", wl_judge_describe(grade->judge)->name,
                                 "begin", grade->given.begin, "target", grade->given.target, "answer",
                                 answer_as_json(grade->expected), "ladder", grade_ladder_json(grade)));
        } else {
            print_gaps(&set, pasted->set);
            print_answer(grade, i == 0);
            output_check();
        }
        if (grade->verdict == WL_PASS) continue;
        say("%s: line %zu: the stated answer is %.200s, but the right one is %.200s", input_name(path),
            pasted->line, grade->got, grade->expected);
        status = EXIT_NO;
    }
    if (summary->sets > 0 && !has_option(call, OPT_JSON)) print_gaps(&set, summary->sets - 1);
    wl_paste_free(paste);
    return status;
}

const command judge_command = {
    .name = "judge",
    .operands = "[FILE]",
    .summary = "answer cases pasted from a judge's site",
    .details = "Reads cases from FILE or standard input, and prints the judge's answer to each. "
               "A case is two words and a list, however a site, a blog or a program wraps them. "
               "Without --as, the names and labels around it pick the judge. "
               "The exit status is 1 if a stated answer is wrong.",
    .examples = "echo '\"hit\" \"cog\" [\"hot\", \"dot\", \"dog\", \"cog\"]' | wordladder judge\n"
                "wordladder judge --as leetcode126 cases.txt\n",
    .most_operands = 1,
    .options = OPTION(OPT_AS) | GENERAL_OPTIONS,
    .run = run,
};
