#include <inttypes.h>

#include "commands/commands.h"
#include "console/progress.h"
#include "input/load_notes.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"

typedef struct {
    engine source;
    size_t count;
    size_t lengths[WL_MAX_LETTERS];
    text_list ladders[WL_MAX_LETTERS]; /* every word is listed, and so outlives its search */
} longest_ladders;

static wl_status find_longest(void *context, wl_search *search, size_t index) {
    longest_ladders *const self = context;
    const wl_ladder *ladder;
    self->ladders[index].count = 0;
    TRY(wl_search_longest(search, self->lengths[index], &ladder));
    for (size_t i = 0; i < ladder_size(ladder); i++)
        TRY(ARRAY_PUSH(self->ladders[index], ladder->words[i]));
    return WL_OK;
}

static void print_for_terminal(size_t length, const text_list *ladder) {
    const size_t steps = ladder->count - 1;
    if (length) printf("%zu letter%s: ", length, plural(length));
    printf("%s%s → %s%s, %zu step%s\n", style(STYLE_BOLD), ladder->items[0], ladder->items[steps],
           style(STYLE_PLAIN), steps, plural(steps));
    if (steps < 2) return;
    byte_list text = {0};
    for (size_t i = 0; i <= steps; i++) {
        append_text(&text, ladder->items[i]);
        append_text(&text, " ");
    }
    printf("    ");
    print_wrapped(text.items, 4, output_width() - 1);
    free(text.items);
}

static void print_longest(const invocation *call, size_t length, const text_list *ladder) {
    if (has_option(call, OPT_JSON)) {
        print_json(json_pack("{s:o*, s:I, s:o}", "length", length ? json_integer((json_int_t)length) : NULL,
                             "steps", (json_int_t)ladder->count - 1, "ladder",
                             json_words(ladder->items, ladder->count)));
    } else if (output_is_terminal()) {
        print_for_terminal(length, ladder);
    } else {
        printf("%s\t%zu\t", length ? grouped(length).text : "all", ladder->count - 1);
        print_ladder_line(ladder->items, ladder->count);
        putchar('\n');
    }
}

static int run(const invocation *call) {
    static char label[] = "searching";
    longest_ladders self = {.source = engine_for_graph(call)};
    self.count = graph_lengths(self.source.lexicon, self.source.moves, self.lengths);
    must(wl_search_set_progress(self.source.search, progress_show, label));
    /* The threads go to the lengths, unless there is only one. */
    if (self.count > 1) must(wl_search_set_threads(self.source.search, 1));
    engine_run_tasks(&self.source, self.count, find_longest, &self);
    progress_clear();
    for (size_t i = 0; i < self.count; i++)
        print_longest(call, self.lengths[i], &self.ladders[i]);
    for (size_t i = 0; i < self.count; i++) {
        note_words(&self.source, self.ladders[i].items, self.ladders[i].count);
        free(self.ladders[i].items);
    }
    load_notes_explain_absence();
    engine_close(&self.source);
    return self.count > 0 ? EXIT_YES : report_no_words(option_number(call, OPT_LENGTH, 0));
}

const command longest_command = {
    .name = "longest",
    .operands = "",
    .summary = "find the longest of all shortest ladders",
    .details =
        "For each length, finds exactly the two words that are furthest apart, and prints their ladder.",
    .examples = "wordladder longest --length 5\n"
                "wordladder longest --only-common --json\n",
    .options = OPTION(OPT_LENGTH) | GRAPH_OPTIONS,
    .run = run,
};
