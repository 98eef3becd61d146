#include "commands/commands.h"
#include "console/progress.h"
#include "input/schedule.h"
#include "input/text.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"
#include "output/schedule.h"

static size_t chosen_length(const invocation *call) {
    const char *const target = option_text(call, OPT_TO);
    const size_t target_length = target ? require_word(target) : 0;
    const size_t length = option_number(call, OPT_LENGTH, target_length);
    if (length == 0 || !has_option(call, OPT_STEPS))
        fail("generate needs --length and --steps, as in 'wordladder generate --length 4 --steps 5'");
    if (target && target_length != length && !(chosen_moves(call) & WL_MOVE_RESIZE))
        fail("--to %s has %zu letters, but --length is %zu", target, target_length, length);
    return length;
}

static wl_generator *make_generator(const invocation *call, const engine *source, size_t length) {
    wl_generator *generator;
    must(wl_generator_new(source->graph, length, (int32_t)option_number(call, OPT_STEPS, 0),
                          has_option(call, OPT_UNIQUE) ? WL_UNIQUE : 0, choose_seed(call), &generator));
    if (has_option(call, OPT_TO)) must(wl_generator_set_target(generator, option_text(call, OPT_TO)));
    for (size_t i = 0; i < call->values[OPT_SKIP].count; i++)
        schedule_skip(call->values[OPT_SKIP].items[i], generator);
    return generator;
}

static int report_shortage(const invocation *call, const engine *source, uint64_t made) {
    const char *const target = option_text(call, OPT_TO);
    const wl_entry entry = target ? entry_of(source->lexicon, target) : (wl_entry){0};
    if (target && !(entry.flags & WL_ENTRY_COMMON))
        say("there are no puzzles: '%s' is not %s", target,
            entry.word ? "a common word; see --common" : "in the list");
    else
        say("there %s %s%s such puzzle%s; try another --steps or --length, or more common words",
            made == 1 ? "is" : "are", made ? "only " : "no", made ? grouped(made).text : "", plural(made));
    return EXIT_NO;
}

static int run(const invocation *call) {
    const size_t length = chosen_length(call);
    const char *const start = option_text(call, OPT_START_DATE);
    date day = {0};
    if (start && !date_parse(span_of(start), &day))
        fail("--start-date takes a day of the calendar as YYYY-MM-DD, not '%s'", start);
    for (size_t i = 0; i < call->values[OPT_SKIP].count; i++)
        if (is_standard_input(call->values[OPT_SKIP].items[i]))
            lists_leave_standard_input(call, "the pairs to skip");

    engine source = engine_open(call, one_length(length));
    wl_generator *const generator = make_generator(call, &source, length);
    const uint64_t wanted = option_number(call, OPT_NUMBER, 1);
    static char label[] = "generating";
    uint64_t made = 0;
    for (const wl_puzzle *puzzle; made < wanted; made++) {
        must(wl_generator_next(generator, &puzzle));
        if (!puzzle) break;
        if (day.year > LAST_YEAR)
            fail("the calendar ends on %d-12-31; choose an earlier --start-date", LAST_YEAR);
        schedule_print(puzzle, start ? &day : NULL, has_option(call, OPT_JSON));
        note_names(&source, puzzle->ladder->words, ladder_size(puzzle->ladder));
        if (start) day = date_after(day);
        if (!output_is_terminal()) progress_show(label, made + 1, wanted);
    }
    const int status = made == wanted ? EXIT_YES : report_shortage(call, &source, made);
    wl_generator_free(generator);
    engine_close(&source);
    return status;
}

const command generate_command = {
    .name = "generate",
    .operands = "--length N --steps N",
    .summary = "make puzzles whose par cannot be beaten",
    .details = "Makes puzzles. Each has a ladder of exactly that many steps made of common words, "
               "and no listed word gives a shorter one. No pair repeats. "
               "If there are fewer than asked for, it prints them all and exits with 1.",
    .examples = "wordladder generate --length 4 --steps 5\n"
                "wordladder generate --length 5 --steps 6 -n 7 --unique --seed 1\n"
                "wordladder generate --length 4 --steps 5 -n 365 --start-date 2030-01-01 --json\n",
    .options = OPTION_RANGE(OPT_LENGTH, OPT_START_DATE) | GRAPH_OPTIONS,
    .run = run,
};
