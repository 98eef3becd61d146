#include "input/paste.h"

#include <unistd.h>

#include "input/text.h"

wl_paste *paste_read(const char *path, wl_judge judge) {
    if (is_standard_input(path) && isatty(STDIN_FILENO))
        say("paste your cases, then press Ctrl-D on an empty line");
    const byte_list text = input_read_all(path);
    wl_paste *paste;
    must(wl_paste_new(text.items, text.count, judge, &paste));
    free(text.items);
    const wl_paste_summary *const summary = wl_paste_view(paste);
    const char *const name = input_name(path);
    if (*summary->error) fail("%s: %s", name, summary->error);
    const wl_judge_info *const fitting = wl_judge_describe(summary->fitting_judge);
    if (fitting)
        say("%s: the stated answers are all right for %s; --as %s answers as that judge", name,
            fitting->title, fitting->name);
    if (summary->commented_cases)
        say("%s: passed over %zu case%s in comments", name, summary->commented_cases,
            plural(summary->commented_cases));
    if (summary->announced_sets != summary->sets)
        say("%s: warning: it announces %zu sets, but has %zu", name, summary->announced_sets, summary->sets);
    return paste;
}

const wl_pasted_case *paste_case(wl_paste *paste, size_t index, const char *path) {
    const wl_pasted_case *pasted;
    const wl_status status = wl_paste_case(paste, index, &pasted);
    if (status == WL_ERROR_LIMIT)
        fail(
            "%s: case %zu has too many shortest ladders for one array; 'wordladder solve --all' streams them",
            input_name(path), index + 1);
    must(status);
    const wl_grade *const grade = pasted->grade;
    if (grade->broken_limit)
        say("%s: line %zu: warning: the case is outside the limits of %s: %s", input_name(path), pasted->line,
            wl_judge_describe(grade->judge)->title, grade->limit_text);
    return pasted;
}
