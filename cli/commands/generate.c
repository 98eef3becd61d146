#include "commands/commands.h"
#include "console/progress.h"
#include "input/schedule.h"
#include "input/text.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"
#include "output/schedule.h"

typedef struct {
    const invocation *call;
    engine source;
    wl_generator *generator;
    ARRAY(number_range) pars; /* in turn */
    date day;
    uint64_t made;
} schedule;

static void read_pars(schedule *self) {
    const char *const text = option_text(self->call, OPT_PARS);
    if (!text) must(ARRAY_PUSH(self->pars, (number_range){1, INT32_MAX}));
    for (const char *item = text, *end; item; item = *end ? end + 1 : NULL) {
        number_range range;
        end = item + strcspn(item, ",");
        if (!range_parse(span_between(item, end), INT32_MAX, &range))
            fail("--steps takes a whole number from 1, a rising range such as 4-7, or a list such as 4,5,6, "
                 "not '%s'",
                 text);
        must(ARRAY_PUSH(self->pars, range));
    }
}

/* 0 for any. */
static size_t chosen_length(const invocation *call) {
    size_t length = option_number(call, OPT_LENGTH, 0);
    for (option_id id = OPT_FROM; id <= OPT_TO; id++) {
        const char *const end = option_text(call, id);
        const size_t end_length = end ? require_word(end) : length;
        if (length && end_length != length && !(chosen_moves(call) & WL_MOVE_RESIZE))
            fail("--%s %s has %zu letters, but --%s has %zu", options[id].name, end, end_length,
                 has_option(call, OPT_LENGTH) ? "length" : "from", length);
        if (!length) length = end_length;
    }
    if (!has_option(call, OPT_PAIRS) &&
        (!has_option(call, OPT_PARS) || (!length && !has_option(call, OPT_ENDS))))
        fail("generate needs --length and --steps, as in 'wordladder generate --length 4 --steps 5'");
    return length;
}

typedef struct {
    const wl_lexicon *lexicon;
    byte_list names;
    size_t count;
} unusable_ends;

static bool collect_unusable(void *context, const wl_entry *end) {
    enum { MOST_NAMED = 8 };
    unusable_ends *const self = context;
    if ((entry_of(self->lexicon, end->word).flags & WL_ENTRY_COMMON) || self->count++ > MOST_NAMED)
        return true;
    append_text(&self->names, self->count > 1 ? ", " : "");
    append_text(&self->names, self->count > MOST_NAMED ? "..." : end->word);
    return true;
}

static void set_ends(const schedule *self, size_t length) {
    wl_lexicon *const ends = lists_load_option(self->call, OPT_ENDS);
    unusable_ends unusable = {self->source.lexicon, {0}, 0};
    must(wl_generator_set_ends(self->generator, ends));
    must(wl_lexicon_each(ends, length, collect_unusable, &unusable));
    if (unusable.count) say("--ends: passed over as not common: %s; see --common", unusable.names.items);
    free(unusable.names.items);
    wl_lexicon_free(ends);
}

static void make_generator(schedule *self, size_t length) {
    const invocation *const call = self->call;
    const uint64_t seed = has_option(call, OPT_PAIRS) ? 0 : choose_seed(call);
    must(wl_generator_new(self->source.graph, length, 1, has_option(call, OPT_UNIQUE) ? WL_UNIQUE : 0, seed,
                          &self->generator));
    must(wl_generator_set_detour(self->generator, (int32_t)option_number(call, OPT_DETOUR, 0)));
    if (has_option(call, OPT_FROM))
        must(wl_generator_set_source(self->generator, option_text(call, OPT_FROM)));
    if (has_option(call, OPT_TO)) must(wl_generator_set_target(self->generator, option_text(call, OPT_TO)));
    if (has_option(call, OPT_ENDS)) set_ends(self, length);
    for (size_t i = 0; i < call->values[OPT_SKIP].count; i++) {
        pair_list earlier = schedule_read(call->values[OPT_SKIP].items[i], false);
        for (size_t end = 0; end < earlier.ends.count; end += 2)
            must(wl_generator_skip(self->generator, earlier.ends.items[end], earlier.ends.items[end + 1]));
        pair_list_free(&earlier);
    }
}

static void set_par(const schedule *self, uint64_t turn) {
    const number_range par = self->pars.items[turn % self->pars.count];
    must(wl_generator_set_steps(self->generator, (int32_t)par.least, (int32_t)par.most));
}

static void publish(schedule *self, const wl_puzzle *puzzle) {
    const bool is_dated = has_option(self->call, OPT_START_DATE);
    if (self->day.year > LAST_YEAR)
        fail("the calendar ends on %d-12-31; choose an earlier --start-date", LAST_YEAR);
    schedule_print(puzzle, is_dated ? &self->day : NULL, has_option(self->call, OPT_JSON));
    note_words(&self->source, puzzle->ladder->words, ladder_size(puzzle->ladder));
    if (is_dated) self->day = date_after(self->day);
    self->made++;
}

static int report_shortage(const schedule *self) {
    for (option_id id = OPT_FROM; id <= OPT_TO; id++) {
        const char *const end = option_text(self->call, id);
        if (!end || (entry_of(self->source.lexicon, end).flags & WL_ENTRY_COMMON)) continue;
        say("there are no puzzles: '%s' is not %s", end,
            entry_of(self->source.lexicon, end).word ? "a common word; see --common" : "in the list");
        return EXIT_NO;
    }
    const uint64_t made = self->made;
    if (made == 0 && has_option(self->call, OPT_FROM) && has_option(self->call, OPT_TO)) {
        const wl_puzzle *puzzle;
        wl_flaw flaw;
        must(wl_generator_vet(self->generator, option_text(self->call, OPT_FROM),
                              option_text(self->call, OPT_TO), &flaw, &puzzle));
        report_flaw(&self->source, NULL, 0, flaw, puzzle);
        return EXIT_NO;
    }
    const char *const limit = has_option(self->call, OPT_DETOUR)   ? "a smaller --detour, "
                              : has_option(self->call, OPT_ENDS)   ? "more --ends, "
                              : has_option(self->call, OPT_UNIQUE) ? "without --unique, "
                                                                   : "";
    if (self->pars.count > 1)
        say("there is no puzzle left for turn %zu of --steps; try %sanother par there, or more common words",
            (size_t)(made % self->pars.count) + 1, limit);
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
        set_par(self, self->made);
        must(wl_generator_next(self->generator, &puzzle));
        if (!puzzle) return report_shortage(self);
        publish(self, puzzle);
        if (!output_is_terminal()) progress_show(label, self->made, wanted);
    }
    return EXIT_YES;
}

static int vet_pairs(schedule *self) {
    const char *const path = option_text(self->call, OPT_PAIRS);
    pair_list pairs = schedule_read(path, has_option(self->call, OPT_HEADER));
    int status = EXIT_YES;
    if (pairs.origins.count == 0) fail("%s: has no pairs; write two words a line", input_name(path));
    for (size_t i = 0;
         i < pairs.origins.count && self->made < option_number(self->call, OPT_NUMBER, UINT64_MAX); i++) {
        const wl_puzzle *puzzle;
        wl_flaw flaw;
        const pair_origin stated = pairs.origins.items[i];
        const bool keeps_par = stated.par && !has_option(self->call, OPT_PARS);
        if (keeps_par)
            must(wl_generator_set_steps(self->generator, stated.par, stated.par));
        else
            set_par(self, i);
        must(wl_generator_vet(self->generator, pairs.ends.items[2 * i], pairs.ends.items[2 * i + 1], &flaw,
                              &puzzle));
        if (flaw == WL_FAIR) {
            publish(self, puzzle);
        } else {
            report_flaw(&self->source, input_name(path), stated.line, flaw, puzzle);
            status = EXIT_NO;
        }
    }
    pair_list_free(&pairs);
    return status;
}

static void check_standard_input(const invocation *call) {
    size_t uses = has_option(call, OPT_PAIRS) && is_standard_input(option_text(call, OPT_PAIRS));
    for (size_t i = 0; i < call->values[OPT_SKIP].count; i++)
        uses += is_standard_input(call->values[OPT_SKIP].items[i]);
    if (uses > 0) lists_leave_standard_input(call, "pairs");
    if (uses > 1 && has_option(call, OPT_PAIRS))
        fail("standard input can be read only once; put some of the pairs in a file");
}

static int run(const invocation *call) {
    static schedule self;
    self.call = call;
    read_pars(&self);
    const size_t length = chosen_length(call);
    const char *const start = option_text(call, OPT_START_DATE);
    if (start && !date_parse(span_of(start), &self.day))
        fail("--start-date takes a day of the calendar as YYYY-MM-DD, not '%s'", start);
    if (has_option(call, OPT_HEADER) && !has_option(call, OPT_PAIRS)) fail("--header goes with --pairs");
    check_standard_input(call);

    self.source =
        engine_open_for(call, has_option(call, OPT_PAIRS) ? ALL_LENGTHS : one_length(length), FOR_GENERATING);
    make_generator(&self, length);
    const int status = has_option(call, OPT_PAIRS) ? vet_pairs(&self) : draw_puzzles(&self);
    wl_generator_free(self.generator);
    engine_close(&self.source);
    free(self.pars.items);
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
                "wordladder generate --length 4 --steps 5 -n 365 --start-date 2030-01-01 --json\n",
    .options =
        OPTION(OPT_HEADER) | OPTION(OPT_LENGTH) | OPTION_RANGE(OPT_PARS, OPT_START_DATE) | GRAPH_OPTIONS,
    .run = run,
};
