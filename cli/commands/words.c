#include "commands/commands.h"
#include "console/json.h"
#include "input/lists.h"

static bool print_word(void *unused, const wl_entry *entry) {
    (void)unused;
    puts(entry->word);
    output_check();
    return true;
}

static bool collect_word(void *array, const wl_entry *entry) {
    json_array_append_new(array, json_string(entry->word));
    return true;
}

static int run(const invocation *call) {
    const size_t length = option_number(call, OPT_LENGTH, 0);
    /* Every length is loaded, so that the account of what was skipped is complete. */
    wl_lexicon *const lexicon = lists_load(call, ALL_LENGTHS, FOR_LISTING);
    if (has_option(call, OPT_JSON)) {
        json_t *const words = json_array();
        must(wl_lexicon_each(lexicon, length, collect_word, words));
        print_json(json_pack("{s:o}", "words", words));
    } else {
        must(wl_lexicon_each(lexicon, length, print_word, NULL));
    }
    const int status = wl_lexicon_size(lexicon, length) > 0 ? EXIT_YES : report_no_words(length);
    wl_lexicon_free(lexicon);
    return status;
}

const command words_command = {
    .name = "words",
    .operands = "",
    .summary = "print the word list as it was read",
    .details =
        "Prints the list, a word a line, sorted. Standard error tells how each file was read, and what was "
        "skipped and why.",
    .examples = "wordladder words --length 3 --only-common\n"
                "wordladder words -w frequencies.csv --top 1000\n",
    .options = OPTION(OPT_LENGTH) | LIST_OPTIONS | GENERAL_OPTIONS,
    .run = run,
};
