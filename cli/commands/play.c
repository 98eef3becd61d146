#include "commands/commands.h"
#include "output/advice.h"
#include "output/dialogue.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"

/* NULL, after a note, if there is no game that can be won. */
static wl_game *start_game(const invocation *call, const engine *source) {
    const char *const *const ends = call->operands.items;
    wl_game *game;
    if (call->operands.count == 0) {
        must(wl_game_draw(source->graph, option_number(call, OPT_LENGTH, 0),
                          (int32_t)option_number(call, OPT_STEPS, 0), choose_seed(call), &game));
        if (!game) say("the list has no such puzzle; try another --length or --steps");
        return game;
    }
    must(wl_game_new(source->graph, ends[0], ends[1], &game));
    const wl_ladder *const best = wl_game_view(game)->best;
    if (best->reason == WL_FOUND) {
        must(wl_game_set_par(game, (int32_t)option_number(call, OPT_PAR, 0)));
        if (has_option(call, OPT_PAR) && option_number(call, OPT_PAR, 0) < (uint64_t)best->steps)
            say("this list has no ladder as short as --par, so par is %d", (int)best->steps);
        note_if_start_is_unlisted(source, ends[0], ends[1]);
        return game;
    }
    report_no_ladder(source, ends[0], ends[1], best);
    wl_game_free(game);
    return NULL;
}

static int run(const invocation *call) {
    const bool is_named = call->operands.count > 0;
    if (call->operands.count == 1) fail("name both ends or neither: wordladder play [FROM TO]");
    if (is_named &&
        (has_option(call, OPT_LENGTH) || has_option(call, OPT_STEPS) || has_option(call, OPT_SEED)))
        fail("--length, --steps and --seed choose a fresh puzzle, so they do not go with FROM and TO");
    if (!is_named && has_option(call, OPT_PAR))
        fail("--par goes with FROM and TO; --steps chooses the par of a fresh puzzle");
    lists_leave_standard_input(call, "your moves");
    engine source = is_named ? engine_for_operands(call)
                             : engine_open(call, one_length(option_number(call, OPT_LENGTH, 0)));
    wl_game *const game = start_game(call, &source);
    if (game) dialogue_play(&source, game, has_option(call, OPT_JSON));
    const bool won = game && wl_game_view(game)->won;
    wl_game_free(game);
    engine_close(&source);
    return won ? EXIT_YES : EXIT_NO;
}

const command play_command = {
    .name = "play",
    .operands = "[FROM TO]",
    .summary = "play the game",
    .details = "The game, on a fresh puzzle (4 letters and 4 steps by default) unless you name one. "
               "Type a word a line. /hint reveals more of a route through common words each time you ask, "
               "/undo takes back a step, "
               "/restart takes back all of them, and /quit ends the game. The exit status is 0 for a win.",
    .examples = "wordladder play\n"
                "wordladder play --length 5 --steps 6\n"
                "wordladder play head tail\n",
    .most_operands = 2,
    .options = OPTION(OPT_LENGTH) | OPTION(OPT_STEPS) | OPTION(OPT_PAR) | OPTION(OPT_SEED) | GRAPH_OPTIONS,
    .plays = true,
    .run = run,
};
