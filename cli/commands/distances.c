#include <inttypes.h>

#include "commands/commands.h"
#include "console/json.h"
#include "input/load_notes.h"
#include "output/ladder_notes.h"

typedef struct {
    engine source;
    json_t *levels; /* NULL without --json */
} listing;

static bool show_level(void *context, int32_t steps, const char *const *words, size_t count) {
    listing *const self = context;
    if (self->levels) json_array_append_new(self->levels, json_words(words, count));
    for (size_t i = 0; i < count && !self->levels; i++) {
        printf("%s\t%" PRId32 "\n", words[i], steps);
        output_check();
    }
    note_offensive(&self->source, words, count);
    return true;
}

static int run(const invocation *call) {
    const char *const word = call->operands.items[0];
    listing self = {engine_for_operands(call), has_option(call, OPT_JSON) ? json_array() : NULL};
    char buffer[WL_WORD_SIZE];
    must(wl_search_each_level(self.source.search, word, show_level, &self));
    if (self.levels)
        print_json(json_pack("{s:s, s:o}", "word", spelling_of(self.source.lexicon, word, buffer), "levels",
                             self.levels));
    if (!entry_of(self.source.lexicon, word).word) say("'%s' itself is not in the list", word);
    const bool has_words = wl_lexicon_size(self.source.lexicon, 0) > 0;
    load_notes_explain_absence();
    engine_close(&self.source);
    return has_words ? EXIT_YES : report_no_words(require_word(word));
}

const command distances_command = {
    .name = "distances",
    .operands = "WORD",
    .summary = "list the words in reach, nearest first",
    .details = "Prints each word that a ladder from WORD can reach, a tab, and the fewest steps to it.",
    .examples = "wordladder distances cold --only-common\n",
    .least_operands = 1,
    .most_operands = 1,
    .options = GRAPH_OPTIONS,
    .run = run,
};
