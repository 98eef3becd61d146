#include "commands/commands.h"
#include "output/advice.h"
#include "output/hints.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"

static int run(const invocation *call) {
    const char *const from = call->operands.items[0], *const to = call->operands.items[1];
    const wl_hint_level level = (wl_hint_level)option_number(call, OPT_LEVEL, WL_HINT_STEPS);
    engine source = engine_between_operands(call, 0);
    const wl_hint *hint;
    const wl_status status = wl_search_hint_at(source.search, from, to, level, &hint);
    if (status == WL_ERROR_ARGUMENT)
        fail("--level %u is about a changed letter, so it goes with --moves change or jamo alone; "
             "use level 1 or 4",
             level);
    must(status);
    const bool found = hint->steps != WL_NO_LADDER;
    if (!found) {
        const wl_ladder *ladder;
        must(wl_search_solve(source.search, from, to, 0, &ladder));
        if (has_option(call, OPT_JSON))
            print_json(ladder_json(ladder));
        else
            report_no_ladder(&source, from, to, ladder);
    } else if (has_option(call, OPT_JSON)) {
        print_json(hint_json(hint));
    } else {
        print_hint(stdout, hint);
    }
    if (found) note_if_start_is_unlisted(&source, from, to);
    if (hint->next) note_offensive(&source, &hint->next, 1);
    engine_close(&source);
    return found ? EXIT_YES : EXIT_NO;
}

const command hint_command = {
    .name = "hint",
    .operands = "FROM TO",
    .summary = "give a nudge, not the answer",
    .details = "Reveals a little of the ladder that solve would print. Each level adds to the one before.",
    .examples = "wordladder hint cold warm\n"
                "wordladder hint cold warm --level 3\n",
    .least_operands = 2,
    .most_operands = 2,
    .options = OPTION(OPT_LEVEL) | GRAPH_OPTIONS,
    .run = run,
};
