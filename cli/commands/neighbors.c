#include "commands/commands.h"
#include "console/json.h"
#include "input/engine.h"
#include "input/load_notes.h"
#include "output/ladder_notes.h"

static int run(const invocation *call) {
    const char *const word = call->operands.items[0];
    engine source = engine_for_operands(call);
    const char *const *neighbors;
    size_t count;
    char buffer[WL_WORD_SIZE];
    must(wl_search_neighbors(source.search, word, &neighbors, &count));
    if (has_option(call, OPT_JSON))
        print_json(json_pack("{s:s, s:o}", "word", spelling_of(source.lexicon, word, buffer), "neighbors",
                             json_words(neighbors, count)));
    for (size_t i = 0; i < count && !has_option(call, OPT_JSON); i++)
        puts(neighbors[i]);
    note_offensive(&source, neighbors, count);

    int status = EXIT_YES;
    if (count == 0 && wl_lexicon_size(source.lexicon, require_word(word)) == 0)
        status = report_no_words(require_word(word));
    else if (count == 0 && !has_option(call, OPT_JSON))
        say("no listed word is one step from '%s'", word);
    if (!entry_of(source.lexicon, word).word) load_notes_explain_absence();
    engine_close(&source);
    return status;
}

const command neighbors_command = {
    .name = "neighbors",
    .operands = "WORD",
    .summary = "list the words one step away",
    .details = "Lists the words one step from WORD, which need not be listed itself, in alphabetical order.",
    .examples = "wordladder neighbors cold\n"
                "wordladder neighbors form --moves swap,resize\n",
    .least_operands = 1,
    .most_operands = 1,
    .options = GRAPH_OPTIONS,
    .run = run,
};
