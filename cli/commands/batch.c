#include <unistd.h>

#include "commands/commands.h"
#include "console/terminal.h"
#include "input/hangul.h"
#include "output/answers.h"

static int run(const invocation *call) {
    const char *const path = call->operands.count > 0 ? call->operands.items[0] : NULL;
    if (is_standard_input(path)) lists_leave_standard_input(call, "the pairs");
    pair_chunk pairs = pairs_open(path);
    pairs.skips_header = has_option(call, OPT_HEADER);
    pairs.stops_at_bad_line = has_option(call, OPT_ANSWER_ERRORS);
    /* If the first chunk is all there is, only its lengths are loaded. A person sees a bad list at once. */
    if (!isatty(pairs.input->descriptor)) pairs_read(&pairs);
    engine source = engine_open(call, pairs.ended ? pairs.lengths : ALL_LENGTHS);
    for (;; pairs_read(&pairs)) {
        note_on_hangul(&source, pairs.ends, pairs.count > 0 ? 2 : 0);
        if (has_option(call, OPT_LADDERS))
            answer_with_ladders(&source, &pairs, has_option(call, OPT_JSON));
        else
            answer_with_steps(&source, &pairs, has_option(call, OPT_JSON));
        if (pairs.bad_line[0]) answer_bad_line(&pairs, has_option(call, OPT_JSON));
        output_flush();
        if (pairs.ended) break;
    }
    engine_close(&source);
    pairs_close(&pairs);
    return pairs.has_bad_lines ? EXIT_TROUBLE : EXIT_YES;
}

const command batch_command = {
    .name = "batch",
    .operands = "[FILE]",
    .summary = "answer millions of pairs",
    .details =
        "Reads a pair of words a line, from FILE or standard input, and prints FROM, TO and STEPS with tabs "
        "between, in the same order; -1 means no ladder. A bad line is reported, the rest are answered, and "
        "the exit status is 2.",
    .examples = "printf 'cold warm\\nhead tail\\n' | wordladder batch\n"
                "wordladder batch pairs.csv --ladders -w words.txt\n",
    .most_operands = 1,
    .options = OPTION_RANGE(OPT_LADDERS, OPT_HEADER) | GRAPH_OPTIONS,
    .run = run,
};
