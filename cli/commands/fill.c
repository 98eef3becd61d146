#include "commands/commands.h"
#include "console/escape.h"
#include "input/hangul.h"
#include "output/fillings.h"

static int run(const invocation *call) {
    const text_list *const rungs = &call->operands;
    length_range lengths = ALL_LENGTHS;
    if (has_option(call, OPT_LIMIT) && !has_option(call, OPT_ALL)) fail("--limit goes with --all");
    if (rungs->count > WL_MAX_RUNGS) fail("fill takes at most %d rungs, not %zu", WL_MAX_RUNGS, rungs->count);
    for (size_t i = 0; i < rungs->count; i++) {
        size_t length;
        const wl_status status = wl_rung_length(rungs->items[i], &length);
        if (status != WL_OK)
            fail("'%s' is %s", excerpt_of(span_of(rungs->items[i])).text,
                 status == WL_ERROR_WORD
                     ? "not a rung: write a word, with _ for each unknown letter, as in c__d"
                     : wl_status_text(status));
        lengths = range_with(lengths, length);
    }
    engine source = engine_open(call, lengths);
    note_on_hangul(&source, rungs->items, rungs->count);
    const int status = show_fillings(call, &source, rungs->items, rungs->count);
    engine_close(&source);
    return status;
}

const command fill_command = {
    .name = "fill",
    .operands = "RUNG...",
    .summary = "fill in a ladder's blank rungs",
    .details = "Finds a ladder with exactly these rungs, and no word twice. "
               "A rung is a word, or a pattern with _ for any letter. Common words are tried first.",
    .examples = "wordladder fill cold ____ c__d ____ warm\n"
                "wordladder fill head ____ ____ ____ ____ tail --all\n",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTION(OPT_ALL) | OPTION(OPT_LIMIT) | GRAPH_OPTIONS,
    .run = run,
};
