#include "output/dialogue.h"

#include <inttypes.h>
#include <unistd.h>

#include "console/escape.h"
#include "input/text.h"
#include "output/hints.h"
#include "output/ladders.h"
#include "text/fields.h"

typedef struct {
    const engine *source;
    wl_game *game;
    const wl_game_state *state;
    FILE *out;
    bool is_live; /* a person types at the terminal that shows the ladder */
    bool has_quit;
} dialogue;

static const char *current(const dialogue *self) {
    return self->state->words[self->state->steps];
}

static const char *styled(const dialogue *self, text_style kind) {
    return self->out == stdout ? style(kind) : "";
}

static void indent(const dialogue *self) {
    fputs(self->is_live ? "      " : "", self->out);
}

static void show_last_rung(const dialogue *self) {
    const size_t steps = self->state->steps;
    if (self->is_live)
        print_rung(self->source, steps, steps > 0 ? self->state->words[steps - 1] : NULL, current(self), 0);
    else
        fprintf(self->out, "%zu %s\n", steps, current(self));
}

static void show_rules(const dialogue *self) {
    const unsigned moves = self->source->moves;
    fprintf(self->out,
            "%sType a word a line. A step may%s%s%s%s%s.\n/hint, /undo and /quit do what they say.%s\n",
            styled(self, STYLE_DIM), moves & WL_MOVE_CHANGE ? " change one letter" : "",
            (moves & WL_MOVE_CHANGE) && moves != WL_MOVE_CHANGE ? ", or" : "",
            moves & WL_MOVE_RESIZE ? " add or drop one letter" : "",
            (moves & WL_MOVE_RESIZE) && (moves & WL_MOVE_SWAP) ? ", or" : "",
            moves & WL_MOVE_SWAP ? " swap two adjacent letters" : "", styled(self, STYLE_PLAIN));
}

static void refuse(const dialogue *self, span text, const char *why, const char *other) {
    indent(self);
    fprintf(self->out, "%s'%s'%s %s%s\n", styled(self, STYLE_BAD), excerpt_of(text).text,
            styled(self, STYLE_PLAIN), why, other);
}

static void try_word(dialogue *self, span text) {
    char word[WL_WORD_SIZE];
    const wl_status status = normalize_field(text, word, NULL);
    if (status != WL_OK) {
        refuse(self, text, "is ", wl_status_text(status));
        return;
    }
    wl_fault fault;
    must(wl_game_move(self->game, word, &fault));
    if (fault == WL_NOT_ONE_STEP)
        refuse(self, text, "is not one step from ", current(self));
    else if (fault == WL_UNKNOWN_WORD)
        refuse(self, text, "is not in the list", "");
    else
        show_last_rung(self);
}

static void undo(dialogue *self) {
    indent(self);
    if (self->state->steps == 0) {
        fputs("There is nothing to undo.\n", self->out);
        return;
    }
    fprintf(self->out, "%sTook back %s.%s\n", styled(self, STYLE_DIM), current(self),
            styled(self, STYLE_PLAIN));
    must(wl_game_undo(self->game, 1));
    show_last_rung(self);
}

static void give_hint(dialogue *self) {
    const wl_hint *hint;
    must(wl_game_hint(self->game, &hint));
    indent(self);
    if (hint->steps == WL_NO_LADDER)
        fputs("No ladder leads on from here: /undo\n", self->out);
    else
        print_hint(self->out, hint);
}

static void take_turn(dialogue *self, span line) {
    if (span_is_named(line, "/undo|/u"))
        undo(self);
    else if (span_is_named(line, "/hint|/h"))
        give_hint(self);
    else if (span_is_named(line, "/quit|/q"))
        self->has_quit = true;
    else if (span_is_named(line, "/help|/?"))
        show_rules(self);
    else if (span_starts(line, "/"))
        refuse(self, line, "is not a command: try /hint, /undo or /quit", "");
    else if (line.size > 0)
        try_word(self, line);
}

static void play_turns(dialogue *self) {
    text_input *const input = input_open(NULL);
    while (!self->state->won && !self->has_quit) {
        if (self->is_live) printf("%s%4zu%s> ", style(STYLE_DIM), self->state->steps + 1, style(STYLE_PLAIN));
        output_flush();
        span line;
        const input_event event = input_take_line(input, &line, WAIT_FOREVER);
        /* The answer takes the place of what was typed. */
        if (self->is_live)
            fputs(event == INPUT_END ? "\n" : *style(STYLE_PLAIN) ? "\033[A\r\033[K" : "", stdout);
        if (event == INPUT_END) break;
        if (event == INPUT_LONG_LINE)
            refuse(self, line, "is ", wl_status_text(WL_ERROR_WORD_LENGTH));
        else
            take_turn(self, span_trim(line));
    }
    input_close(input);
}

static void show_outcome(const dialogue *self) {
    const wl_ladder *const best = self->state->best;
    const size_t steps = self->state->steps, over = steps - (size_t)best->steps;
    if (!self->state->won) {
        fprintf(self->out, "\nStopped after %zu step%s; par is %" PRId32 ".\n", steps, plural(steps),
                best->steps);
    } else {
        fprintf(self->out, "\n%sSolved in %zu step%s%s", styled(self, STYLE_GOOD), steps, plural(steps),
                styled(self, STYLE_PLAIN));
        if (self->state->hints_taken)
            fprintf(self->out, " with %zu hint%s", self->state->hints_taken,
                    plural(self->state->hints_taken));
        fprintf(self->out, "; par is %" PRId32 ".%s\n", best->steps, over ? "" : " Nobody can do better.");
    }
    if (self->state->won && over == 0) return;
    fputs("One way:", self->out);
    for (size_t i = 0; i < ladder_size(best); i++)
        fprintf(self->out, " %s", best->words[i]);
    fputc('\n', self->out);
}

void dialogue_play(const engine *source, wl_game *game, bool as_json) {
    const wl_game_state *const state = wl_game_view(game);
    const wl_ladder *const best = state->best;
    dialogue self = {source, game, state, .out = as_json ? stderr : stdout,
                     .is_live = !as_json && output_is_terminal() && isatty(STDIN_FILENO)};
    fprintf(self.out, "%s%s → %s%s, par %" PRId32 "\n", styled(&self, STYLE_BOLD), best->from, best->to,
            styled(&self, STYLE_PLAIN), best->steps);
    show_rules(&self);
    fputc('\n', self.out);
    show_last_rung(&self);
    play_turns(&self);
    show_outcome(&self);
    if (as_json)
        print_json(json_pack("{s:s, s:s, s:b, s:I, s:i, s:o}", "from", best->from, "to", best->to, "won",
                             state->won, "steps", (json_int_t)state->steps, "par", (int)best->steps, "ladder",
                             json_words(state->words, state->steps + 1)));
}
