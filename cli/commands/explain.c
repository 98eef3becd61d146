#include "commands/commands.h"
#include "output/advice.h"
#include "output/ladder_notes.h"
#include "output/trace.h"

static int run(const invocation *call) {
    if (call->summary->moves != WL_MOVE_CHANGE)
        fail("explain shows the exercise, so it goes with --moves change alone");
    const wl_method method = (wl_method)option_constant(call, OPT_METHOD, "method");
    const char *const from = call->operands.items[0], *const to = call->operands.items[1];
    require_word(from);
    require_word(to);
    /* Words of every length add to the letters that all-letters tries. */
    engine source =
        method == WL_METHOD_ALL_LETTERS ? engine_open(call, ALL_LENGTHS) : engine_for_operands(call);
    wl_trace *trace;
    must(wl_trace_new(source.graph, method, from, to, &trace));
    const wl_ladder *const ladder = trace->ladder;
    const bool found = ladder->reason == WL_FOUND;
    if (has_option(call, OPT_JSON)) {
        print_json(trace_json(trace));
    } else {
        if (ladder->reason != WL_DIFFERENT_LENGTHS) print_trace(trace);
        if (!found) report_no_ladder(&source, ladder->from, ladder->to, ladder);
    }
    if (found) note_words(&source, ladder->words + 1, (size_t)ladder->steps);
    if (found) note_if_start_is_unlisted(&source, from, to);
    wl_trace_free(trace);
    engine_close(&source);
    return found ? EXIT_YES : EXIT_NO;
}

const command explain_command = {
    .name = "explain",
    .operands = "FROM TO",
    .summary = "show a breadth-first search, level by level",
    .details =
        "Runs a plain breadth-first search and shows each level, and the look-ups that it took. all-letters "
        "tries every letter at each position; seen-letters tries only those that the list has there; buckets "
        "looks up the patterns _it, h_t and hi_.",
    .examples = "wordladder explain hit cog --list hot,dot,dog,lot,log,cog\n"
                "wordladder explain cold warm --method seen-letters\n",
    .least_operands = 2,
    .most_operands = 2,
    .options = OPTION(OPT_METHOD) | GRAPH_OPTIONS,
    .run = run,
};
