#include <inttypes.h>

#include "commands/commands.h"
#include "output/advice.h"
#include "output/dot.h"
#include "output/fillings.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"

typedef struct {
    const invocation *call;
    engine source;
    text_list stops;
    unsigned flags;
    uint64_t left_to_list;
} solver;

static void check_options(const invocation *call) {
    const option_set many_ladders = OPTION(OPT_ALL) | OPTION(OPT_COUNT) | OPTION(OPT_BEST) | OPTION(OPT_DOT);
    allow_one_of(call, many_ladders | OPTION(OPT_STEPS_ONLY) | OPTION(OPT_COST));
    allow_one_of(call, many_ladders | OPTION(OPT_VIA));
    allow_one_of(call, OPTION(OPT_DOT) | OPTION(OPT_JSON));
    if (has_option(call, OPT_LIMIT) && !has_option(call, OPT_ALL)) fail("--limit goes with --all");
    for (option_id id = OPT_STEPS_ONLY; id <= OPT_DOT; id++)
        if (id != OPT_ALL && id != OPT_LIMIT) allow_one_of(call, OPTION(id) | OPTION(OPT_EXACTLY));
    if (option_is(call, OPT_COST, "alphabet") && call->summary->moves != WL_MOVE_CHANGE)
        fail("--cost alphabet prices a changed letter, so it goes with --moves change alone");
    for (size_t i = 0; i < call->values[OPT_VIA].count; i++)
        require_word(call->values[OPT_VIA].items[i]);
}

static json_t *answer_json(const solver *self, const wl_ladder *ladder) {
    json_t *const answer = ladder_json(ladder);
    if (has_option(self->call, OPT_COST))
        json_object_set_new(answer, "cost",
                            ladder->reason ? json_null() : json_integer((json_int_t)ladder->cost));
    return answer;
}

static int show_failure(const solver *self, const wl_ladder *ladder) {
    if (has_option(self->call, OPT_JSON)) {
        json_t *const answer = answer_json(self, ladder);
        if (has_option(self->call, OPT_COUNT)) json_object_set_new(answer, "count", json_string("0"));
        print_json(answer);
        return EXIT_NO;
    }
    const wl_reason reason = ladder->reason;
    const char *const *const leg = self->stops.items + ladder->failed_leg;
    const bool is_last_leg = ladder->failed_leg + 2 == self->stops.count;
    report_no_ladder(&self->source, leg[0], leg[1], ladder);
    if (reason == WL_UNKNOWN_TARGET && is_last_leg) say("--any-target allows a last word that is not listed");
    return EXIT_NO;
}

static void show_ladder(solver *self, const wl_ladder *ladder) {
    if (has_option(self->call, OPT_JSON)) {
        print_json(answer_json(self, ladder));
    } else if (has_option(self->call, OPT_STEPS_ONLY)) {
        printf("%" PRId32 "\n", ladder->steps);
        return;
    } else {
        const bool is_one_of_many = has_option(self->call, OPT_ALL) || has_option(self->call, OPT_BEST);
        print_ladder(&self->source, ladder, is_one_of_many, has_option(self->call, OPT_COST));
    }
    output_check();
    note_words(&self->source, ladder->words + 1, (size_t)ladder->steps);
}

static bool show_listed(void *context, const wl_ladder *ladder) {
    solver *const self = context;
    show_ladder(self, ladder);
    return --self->left_to_list > 0;
}

static void show_count(const solver *self, const wl_ladder *ladder) {
    json_t *const answer = has_option(self->call, OPT_JSON) ? ladder_json(ladder) : NULL;
    const char *digits;
    must(wl_search_count(self->source.search, self->stops.items[0], self->stops.items[1], self->flags,
                         &digits));
    if (!answer) {
        puts(digits);
        return;
    }
    json_object_set_new(answer, "count", json_string(digits));
    print_json(answer);
}

static int solve(solver *self) {
    const char *const *const stops = self->stops.items;
    const wl_ladder *ladder;
    must(wl_search_via(self->source.search, stops, self->stops.count, self->flags, &ladder));
    if (ladder->reason != WL_FOUND) return show_failure(self, ladder);
    if (has_option(self->call, OPT_ALL))
        must(wl_search_each_ladder(self->source.search, stops[0], stops[1], self->flags, show_listed, self));
    else if (has_option(self->call, OPT_BEST))
        must(wl_search_each_best(self->source.search, stops[0], stops[1], self->flags,
                                 option_number(self->call, OPT_BEST, 1), show_listed, self));
    else if (has_option(self->call, OPT_COUNT))
        show_count(self, ladder);
    else if (has_option(self->call, OPT_DOT))
        print_dot(&self->source, stops[0], stops[1], self->flags);
    else
        show_ladder(self, ladder);
    note_if_start_is_unlisted(&self->source, stops[0], stops[1]);
    return EXIT_YES;
}

static int solve_exactly(const invocation *call) {
    const char *const from = call->operands.items[0], *const to = call->operands.items[1];
    const size_t steps = option_number(call, OPT_EXACTLY, 0);
    const char *rungs[WL_MAX_RUNGS] = {from};
    rungs[steps] = to;
    engine source = engine_for_operands(call);
    const int status = show_fillings(call, &source, rungs, steps + 1);
    engine_close(&source);
    return status;
}

static int run(const invocation *call) {
    check_options(call);
    if (has_option(call, OPT_EXACTLY)) return solve_exactly(call);
    solver self = {call, .left_to_list = option_number(call, OPT_LIMIT, UINT64_MAX)};
    self.flags =
        (has_option(call, OPT_ANY_TARGET) ? WL_ANY_TARGET : 0U) | option_constant(call, OPT_COST, "cost");
    self.source = has_option(call, OPT_VIA) || has_option(call, OPT_COST)
                      ? engine_for_operands(call)
                      : engine_between_operands(call, self.flags);
    must(ARRAY_PUSH(self.stops, call->operands.items[0]));
    for (size_t i = 0; i < call->values[OPT_VIA].count; i++)
        must(ARRAY_PUSH(self.stops, call->values[OPT_VIA].items[i]));
    must(ARRAY_PUSH(self.stops, call->operands.items[1]));
    const int status = solve(&self);
    free(self.stops.items);
    engine_close(&self.source);
    return status;
}

const command solve_command = {
    .name = "solve",
    .operands = "FROM TO",
    .summary = "find a shortest ladder",
    .details =
        "Prints a shortest ladder from FROM to TO. Every word after the first must be in the list. "
        "Of equally short ladders it takes the one with the fewest offensive and uncommon words, "
        "then the least total rarity, then the alphabetically first. "
        "Standard error suggests words for a mistyped end, and similar pairs for one without a ladder.",
    .examples = "wordladder solve cold warm\n"
                "wordladder solve hit cog --list hot,dot,dog,lot,log,cog --all\n"
                "wordladder solve black white --count\n"
                "wordladder solve cat tiger --moves change,resize\n"
                "wordladder solve 의자 신사 --builtin korean --moves jamo\n",
    .least_operands = 2,
    .most_operands = 2,
    .options = OPTION_RANGE(OPT_STEPS_ONLY, OPT_DOT) | GRAPH_OPTIONS,
    .run = run,
};
