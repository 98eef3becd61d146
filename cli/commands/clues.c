#include "input/clues.h"

#include "commands/commands.h"
#include "console/escape.h"
#include "console/json.h"

static void print_clue(const char *word, const wl_word_clue *clue, bool as_json) {
    if (as_json) {
        print_json(json_pack("{s:s, s:s, s:s}", "word", word, "clue", clue->text, "source",
                             wl_name("clue_source", clue->source)));
        return;
    }
    printf("%s\t", word);
    write_escaped(stdout, span_of(clue->text));
    if (clue->source == WL_SOURCE_WORDNET && output_is_terminal())
        printf("  %sWordNet%s", style(STYLE_DIM), style(STYLE_PLAIN));
    putchar('\n');
    output_check();
}

static int run(const invocation *call) {
    for (size_t i = 0; i < call->operands.count; i++)
        require_word(call->operands.items[i]);
    wl_clues *const clues = clues_load(call);
    int status = EXIT_YES;
    for (size_t i = 0; i < call->operands.count; i++) {
        char word[WL_WORD_SIZE];
        const wl_word_clue *clue;
        must(wl_word_normalize(call->operands.items[i], word, NULL));
        must(wl_clues_find(clues, word, &clue));
        if (clue) {
            print_clue(word, clue, has_option(call, OPT_JSON));
        } else {
            say("'%s' has no clue; --own-clues FILE can give it one", word);
            status = EXIT_NO;
        }
    }
    wl_clues_free(clues);
    return status;
}

const command clues_command = {
    .name = "clues",
    .operands = "WORD...",
    .summary = "give each word's clue or meaning",
    .details =
        "Prints each word, a tab and its clue. Short common words have model-written clues; most others "
        "have a definition from Princeton University's WordNet. If a word has none, it exits with 1.",
    .examples = "wordladder clues cold cord card ward warm\n"
                "wordladder clues cot --own-clues clues.csv --json\n",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTION(OPT_OWN_CLUES) | GENERAL_OPTIONS,
    .run = run,
};
