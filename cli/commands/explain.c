#include "commands/commands.h"
#include "explain/trace.h"
#include "ladders.h"

static json_t *expansions_json(const trace *record) {
    json_t *const expansions = json_array();
    for (const visit *step = record->queue.items; step < record->queue.items + record->expanded; step++) {
        json_t *const found = json_array();
        for (size_t i = 0; i < step->found_count; i++)
            json_array_append_new(found, json_string(record->queue.items[step->first_found + i].word));
        json_array_append_new(expansions, json_pack("{s:s, s:I, s:I, s:o}", "word", step->word, "level",
                                                    (json_int_t)step->level, "tried", (json_int_t)step->tried,
                                                    "found", found));
    }
    return expansions;
}

static int run(const invocation *call) {
    if (chosen_moves(call) != WL_MOVE_CHANGE)
        fail("explain shows the exercise, so it goes with --moves change alone");
    const method_kind kind = option_is(call, OPT_METHOD, "all-letters")    ? METHOD_ALL_LETTERS
                             : option_is(call, OPT_METHOD, "seen-letters") ? METHOD_SEEN_LETTERS
                                                                           : METHOD_BUCKETS;
    const size_t length = require_word(call->operands.items[0]);
    require_word(call->operands.items[1]);
    /* Words of every length add to the letters that all-letters tries. */
    engine source = kind == METHOD_ALL_LETTERS ? engine_open(call, ALL_LENGTHS) : engine_for_operands(call);
    char from_buffer[WL_WORD_SIZE], to_buffer[WL_WORD_SIZE];
    const char *const from = engine_spelling(&source, call->operands.items[0], from_buffer);
    const char *to = engine_spelling(&source, call->operands.items[1], to_buffer);
    const wl_ladder *solved;
    must(wl_search_solve(source.search, from, to, 0, &solved));
    if (solved->steps == 0) to = from;

    method *const way = method_prepare(kind, source.lexicon, length);
    trace record = trace_search(way, from, to);
    const bool found = record.ladder.count > 0;
    if (has_option(call, OPT_JSON)) {
        const wl_ladder own = {from, to, solved->reason, (int32_t)record.ladder.count - 1,
                               .words = record.ladder.items};
        json_t *const answer = ladder_json(&own);
        json_object_set_new(answer, "expansions", expansions_json(&record));
        print_json(answer);
    } else {
        if (solved->reason != WL_DIFFERENT_LENGTHS) trace_print(&record, way, to);
        if (!found) report_no_ladder(&source, from, to, solved->reason);
    }
    if (found) note_names(&source, record.ladder.items + 1, record.ladder.count - 1);
    trace_free(&record);
    method_free(way);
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
