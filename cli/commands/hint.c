#include "commands/commands.h"
#include "hints.h"
#include "ladders.h"

static void print_hint_json(const wl_hint *hint, unsigned level, unsigned moves) {
    json_t *const answer = json_pack("{s:i}", "steps", (int)hint->steps);
    if (hint->steps > 0 && moves == WL_MOVE_CHANGE) {
        if (level >= HINT_POSITION)
            json_object_set_new(answer, "position", json_integer((json_int_t)hint->position + 1));
        if (level >= HINT_LETTER) json_object_set_new(answer, "letter", json_string(hint->letter));
    }
    if (hint->steps > 0 && level >= HINT_WORD) json_object_set_new(answer, "next", json_string(hint->next));
    print_json(answer);
}

static int run(const invocation *call) {
    const char *const from = call->operands.items[0], *const to = call->operands.items[1];
    const unsigned level = (unsigned)option_number(call, OPT_LEVEL, HINT_STEPS);
    if ((level == HINT_POSITION || level == HINT_LETTER) && chosen_moves(call) != WL_MOVE_CHANGE)
        fail("--level %u is about a changed letter, so it goes with --moves change alone; use level 1 or 4",
             level);
    engine source = engine_for_operands(call);
    const wl_hint *hint;
    must(wl_search_hint(source.search, from, to, &hint));
    const bool found = hint->steps != WL_NO_LADDER;
    if (!found) {
        const wl_ladder *ladder;
        must(wl_search_solve(source.search, from, to, 0, &ladder));
        if (has_option(call, OPT_JSON))
            print_json(ladder_json(ladder));
        else
            report_no_ladder(&source, from, to, ladder->reason);
    } else if (has_option(call, OPT_JSON)) {
        print_hint_json(hint, level, source.moves);
    } else {
        print_hint(stdout, hint, level, source.moves);
    }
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
