#include "commands/commands.h"
#include "console/progress.h"
#include "input/clues.h"
#include "input/hangul.h"
#include "input/schedule.h"
#include "input/text.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"
#include "output/schedule.h"

typedef struct {
    const invocation *call;
    engine source;
    wl_generator *generator;
    date day;
    uint64_t made;
} schedule;

static bool wants_clues(const invocation *call) {
    return has_option(call, OPT_CLUES) || has_option(call, OPT_OWN_CLUES);
}

static void check_needed_options(const invocation *call) {
    if (has_option(call, OPT_RELATED) && has_option(call, OPT_PAIRS))
        fail("--related and --pairs exclude one another; --only-common sets the par of your pairs as "
             "--related does");
    if (has_option(call, OPT_RELATED)) return;
    const bool has_length = call->summary->length > 0 || has_option(call, OPT_ENDS);
    if (!has_option(call, OPT_PAIRS) && !(has_option(call, OPT_PARS) && has_length))
        fail("generate needs --length and --steps, as in 'wordladder generate --length 4 --steps 5'");
}

typedef struct {
    const wl_lexicon *lexicon;
    byte_list names;
    size_t count;
} unusable_ends;

static bool collect_unusable(void *context, const wl_entry *end) {
    enum { MOST_NAMED = 8 };
    unusable_ends *const self = context;
    const bool is_usable = entry_of(self->lexicon, end->word).flags & WL_ENTRY_COMMON;
    if (is_usable || self->count > MOST_NAMED) return true;
    self->count++;
    append_text(&self->names, self->count > 1 ? ", " : "");
    append_text(&self->names, self->count > MOST_NAMED ? "..." : end->word);
    return true;
}

static void set_ends(const schedule *self, size_t length) {
    wl_lexicon *const ends = lists_load_ends(self->call);
    unusable_ends unusable = {self->source.lexicon, {0}, 0};
    must(wl_generator_set_ends(self->generator, ends));
    must(wl_lexicon_each(ends, length, collect_unusable, &unusable));
    if (unusable.count) say("--ends: passed over as not common: %s; see --common", unusable.names.items);
    free(unusable.names.items);
    wl_lexicon_free(ends);
}

static void set_clues(const schedule *self) {
    wl_clues *const clues = clues_load(self->call);
    must(wl_generator_set_clues(self->generator, clues));
    wl_clues_free(clues);
    if (!has_option(self->call, OPT_JSON) && !output_is_terminal())
        say("a schedule has no column for clues; --json includes them");
}

static void skip_pairs(const schedule *self, const char *path) {
    wl_schedule *const earlier = schedule_read(path, false);
    const wl_pair *pair;
    for (size_t i = 0; (pair = wl_schedule_pair(earlier, i)); i++)
        must(wl_generator_skip(self->generator, pair->from, pair->to));
    wl_schedule_free(earlier);
}

static void make_generator(schedule *self, size_t length) {
    const invocation *const call = self->call;
    const uint64_t seed = has_option(call, OPT_PAIRS) ? 0 : choose_seed(call);
    must(wl_generator_new(self->source.graph, length, 1, 0, seed, &self->generator));
    must(wl_generator_configure(self->generator, call->shared));
    if (has_option(call, OPT_ENDS)) set_ends(self, length);
    if (wants_clues(call)) set_clues(self);
    for (size_t i = 0; i < call->values[OPT_SKIP].count; i++)
        skip_pairs(self, call->values[OPT_SKIP].items[i]);
}

static void publish(schedule *self, const wl_puzzle *puzzle) {
    const bool is_dated = has_option(self->call, OPT_START_DATE);
    if (self->day.year > LAST_YEAR)
        fail("the calendar ends on %d-12-31; choose an earlier --start-date", LAST_YEAR);
    schedule_print(self->call, puzzle, is_dated ? &self->day : NULL);
    note_words(&self->source, puzzle->ladder->words, ladder_size(puzzle->ladder));
    if (is_dated) self->day = date_after(self->day);
    self->made++;
}

static const char *limit_to_lift(const invocation *call) {
    if (has_option(call, OPT_RELATED)) return "without --related, ";
    if (wants_clues(call) && !call->summary->builtin) return "more --own-clues, ";
    if (has_option(call, OPT_DETOUR)) return "a smaller --detour, ";
    if (has_option(call, OPT_ENDS)) return "more --ends, ";
    return has_option(call, OPT_UNIQUE) ? "without --unique, " : "";
}

static int report_shortage(const schedule *self) {
    for (option_id id = OPT_FROM; id <= OPT_TO; id++) {
        const char *const end = option_text(self->call, id);
        if (!end || (entry_of(self->source.lexicon, end).flags & WL_ENTRY_COMMON)) continue;
        say("there are no puzzles: '%s' is not %s", end,
            entry_of(self->source.lexicon, end).word ? "a common word; see --common" : "in the list");
        if (!entry_of(self->source.lexicon, end).word) note_why_unlisted(&self->source, end);
        return EXIT_NO;
    }
    const uint64_t made = self->made;
    if (made == 0 && has_option(self->call, OPT_FROM) && has_option(self->call, OPT_TO)) {
        const wl_puzzle *puzzle;
        wl_flaw flaw;
        must(wl_generator_vet(self->generator, option_text(self->call, OPT_FROM),
                              option_text(self->call, OPT_TO), &flaw, &puzzle));
        if (flaw == WL_FAIR)
            say("%s %s is not one of the related pairs; try --only-common in place of --related",
                puzzle->ladder->from, puzzle->ladder->to);
        else
            report_flaw(&self->source, NULL, 0, flaw, puzzle);
        return EXIT_NO;
    }
    const char *const limit = limit_to_lift(self->call);
    const size_t turns = self->call->summary->turns;
    if (turns > 1)
        say("there is no puzzle left for turn %zu of --steps; try %sanother par there, or more common words",
            (size_t)(made % turns) + 1, limit);
    else
        say("there %s %s%s such puzzle%s; try %sanother --steps or --length, or more common words",
            made == 1 ? "is" : "are", made ? "only " : "no", made ? grouped(made).text : "", plural(made),
            limit);
    return EXIT_NO;
}

static int draw_puzzles(schedule *self) {
    static char label[] = "generating";
    const uint64_t wanted = option_number(self->call, OPT_NUMBER, 1);
    for (const wl_puzzle *puzzle; self->made < wanted;) {
        must(wl_generator_next(self->generator, &puzzle));
        if (!puzzle) return report_shortage(self);
        publish(self, puzzle);
        if (!output_is_terminal()) progress_show(label, self->made, wanted);
    }
    return EXIT_YES;
}

static int vet_pairs(schedule *self) {
    const char *const path = option_text(self->call, OPT_PAIRS);
    wl_schedule *const pairs = schedule_read(path, has_option(self->call, OPT_HEADER));
    if (!wl_schedule_pair(pairs, 0)) fail("%s: has no pairs; write two words a line", input_name(path));
    const uint64_t wanted = option_number(self->call, OPT_NUMBER, UINT64_MAX);
    int status = EXIT_YES;
    const wl_pair *pair;
    for (size_t i = 0; self->made < wanted && (pair = wl_schedule_pair(pairs, i)); i++) {
        const wl_puzzle *puzzle;
        wl_flaw flaw;
        note_on_hangul(&self->source, (const char *const[]){pair->from, pair->to}, 2);
        must(wl_generator_vet_stated(self->generator, pair->from, pair->to, pair->par, &flaw, &puzzle));
        if (flaw == WL_FAIR) {
            publish(self, puzzle);
        } else {
            report_flaw(&self->source, input_name(path), pair->line, flaw, puzzle);
            status = EXIT_NO;
        }
    }
    wl_schedule_free(pairs);
    return status;
}

static void check_standard_input(const invocation *call) {
    size_t uses = has_option(call, OPT_PAIRS) && is_standard_input(option_text(call, OPT_PAIRS));
    for (size_t i = 0; i < call->values[OPT_SKIP].count; i++)
        uses += is_standard_input(call->values[OPT_SKIP].items[i]);
    if (uses > 0) lists_leave_standard_input(call, "pairs");
    if (uses > 1 && has_option(call, OPT_PAIRS))
        fail("standard input can be read only once; put some of the pairs in a file");
    if (!has_option(call, OPT_OWN_CLUES) || !is_standard_input(option_text(call, OPT_OWN_CLUES))) return;
    lists_leave_standard_input(call, "clues");
    if (uses > 0) fail("standard input cannot hold both pairs and clues; put one of them in a file");
}

static int run(const invocation *call) {
    static schedule self;
    self.call = call;
    check_needed_options(call);
    const size_t length = call->summary->length;
    const char *const start = option_text(call, OPT_START_DATE);
    if (start && !date_parse(span_of(start), &self.day))
        fail("--start-date takes a day of the calendar as YYYY-MM-DD, not '%s'", start);
    if (has_option(call, OPT_HEADER) && !has_option(call, OPT_PAIRS)) fail("--header goes with --pairs");
    check_standard_input(call);

    self.source =
        engine_open_for(call, has_option(call, OPT_PAIRS) ? ALL_LENGTHS : one_length(length), FOR_GENERATING);
    note_on_hangul(&self.source,
                   (const char *const[]){option_text(call, OPT_FROM), option_text(call, OPT_TO)}, 2);
    make_generator(&self, length);
    const int status = has_option(call, OPT_PAIRS) ? vet_pairs(&self) : draw_puzzles(&self);
    wl_generator_free(self.generator);
    engine_close(&self.source);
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
                "wordladder generate --length 4 --steps 4,4,5,5,6,6,7 -n 7 --detour 1\n"
                "wordladder generate --ends animals.txt --steps 4-7 -n 7 --unique --seed 1\n"
                "wordladder generate --related --clues\n"
                "wordladder generate --builtin children --length 3 --steps 3 -n 6 --clues\n"
                "wordladder generate --length 4 --steps 5 -n 365 --start-date 2030-01-01 --json\n",
    .options =
        OPTION(OPT_HEADER) | OPTION(OPT_LENGTH) | OPTION_RANGE(OPT_PARS, OPT_OWN_CLUES) | GRAPH_OPTIONS,
    .run = run,
};
