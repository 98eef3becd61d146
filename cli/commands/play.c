#include "commands/commands.h"
#include "game.h"
#include "ladders.h"

enum { USUAL_LENGTH = 4, USUAL_STEPS = 4 };

/* Both ends are listed, and so live as long as the engine. */
static bool draw_puzzle(const engine *source, size_t length, int32_t steps, uint64_t seed,
                        const char *ends[2]) {
    wl_generator *generator;
    const wl_puzzle *puzzle;
    must(wl_generator_new(source->graph, length, steps, 0, seed, &generator));
    must(wl_generator_next(generator, &puzzle));
    if (puzzle) {
        ends[0] = engine_find(source, puzzle->ladder->from).word;
        ends[1] = engine_find(source, puzzle->ladder->to).word;
    }
    wl_generator_free(generator);
    return puzzle != NULL;
}

/* What the player has not fixed gives way until the list has a puzzle: first the length, then the steps. */
static bool find_puzzle(const invocation *call, const engine *source, const char *ends[2]) {
    const uint64_t seed = choose_seed(call);
    const int32_t least_steps = (int32_t)option_number(call, OPT_STEPS, 1);
    const size_t lengths = has_option(call, OPT_LENGTH) ? 1 : WL_MAX_LETTERS;
    for (int32_t steps = (int32_t)option_number(call, OPT_STEPS, USUAL_STEPS); steps >= least_steps;
         steps--) {
        for (size_t i = 0; i < lengths; i++) {
            const size_t length =
                (option_number(call, OPT_LENGTH, USUAL_LENGTH) + i - 1) % WL_MAX_LETTERS + 1;
            if (wl_lexicon_size(source->lexicon, length) > 0 &&
                draw_puzzle(source, length, steps, seed, ends))
                return true;
        }
    }
    say("the list has no such puzzle; try another --length or --steps");
    return false;
}

static bool is_solvable(const engine *source, const char *ends[2]) {
    const wl_ladder *ladder;
    must(wl_search_solve(source->search, ends[0], ends[1], 0, &ladder));
    const wl_reason reason = ladder->reason;
    if (reason != WL_FOUND) report_no_ladder(source, ends[0], ends[1], reason);
    return reason == WL_FOUND;
}

static int run(const invocation *call) {
    const bool is_named = call->operands.count > 0;
    if (call->operands.count == 1) fail("name both ends or neither: wordladder play [FROM TO]");
    if (is_named &&
        (has_option(call, OPT_LENGTH) || has_option(call, OPT_STEPS) || has_option(call, OPT_SEED)))
        fail("--length, --steps and --seed choose a fresh puzzle, so they do not go with FROM and TO");
    lists_leave_standard_input(call, "your moves");
    engine source = is_named ? engine_for_operands(call)
                             : engine_open(call, one_length(option_number(call, OPT_LENGTH, 0)));
    const char *ends[2] = {is_named ? call->operands.items[0] : NULL,
                           is_named ? call->operands.items[1] : NULL};
    const bool ready = is_named ? is_solvable(&source, ends) : find_puzzle(call, &source, ends);
    const bool won = ready && game_play(&source, ends[0], ends[1], has_option(call, OPT_JSON));
    engine_close(&source);
    return won ? EXIT_YES : EXIT_NO;
}

const command play_command = {
    .name = "play",
    .operands = "[FROM TO]",
    .summary = "play the game",
    .details =
        "The game, on a fresh puzzle (4 letters and 4 steps by default) unless you name one. Type a word a "
        "line. /hint reveals more each time you ask, /undo takes back a step, and /quit ends the game. The "
        "exit "
        "status is 0 for a win.",
    .examples = "wordladder play\n"
                "wordladder play --length 5 --steps 6\n"
                "wordladder play head tail\n",
    .most_operands = 2,
    .options = OPTION(OPT_LENGTH) | OPTION(OPT_STEPS) | OPTION(OPT_SEED) | GRAPH_OPTIONS,
    .run = run,
};
