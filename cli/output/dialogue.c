#include "output/dialogue.h"

#include <inttypes.h>
#include <unistd.h>

#include "console/escape.h"
#include "input/hangul.h"
#include "input/line_editor.h"
#include "input/load_notes.h"
#include "input/text.h"
#include "output/hints.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"
#include "output/syllables.h"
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
    static const char *const moves[] = {"change one letter", "add or drop one letter",
                                        "swap two adjacent letters", "rearrange the letters",
                                        "change the initial, the vowel or the final of one syllable"};
    const char *separator = " ";
    fprintf(self->out, "%sType a word a line. A step may", styled(self, STYLE_DIM));
    for (size_t bit = 0; bit < COUNT_OF(moves); bit++) {
        if (!(self->source->moves >> bit & 1)) continue;
        fprintf(self->out, "%s%s", separator, moves[bit]);
        separator = ", or ";
    }
    fprintf(self->out, ".\n/hint, /undo, /restart and /quit do what they say.%s\n",
            styled(self, STYLE_PLAIN));
}

static void refuse(const dialogue *self, span text, const char *why, const char *other) {
    indent(self);
    fprintf(self->out, "%s'%s'%s %s%s\n", styled(self, STYLE_BAD), excerpt_of(text).text,
            styled(self, STYLE_PLAIN), why, other);
}

static void refuse_as_no_step(const dialogue *self, span text, const char *word) {
    byte_list detail = {0};
    append_text(&detail, current(self));
    append_changed_parts(self->source, current(self), word, &detail);
    refuse(self, text, "is not one step from ", detail.items);
    free(detail.items);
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
    if (fault != WL_VALID && has_loose_jamo(word) && !entry_of(self->source->lexicon, word).word)
        refuse(self, text, LOOSE_JAMO, "");
    else if (fault == WL_NOT_ONE_STEP)
        refuse_as_no_step(self, text, word);
    else if (fault == WL_UNKNOWN_WORD && is_left_out(self->source, word))
        refuse(self, text, "is left out of the game on purpose, since it may offend", "");
    else if (fault == WL_UNKNOWN_WORD)
        refuse(self, text, "is not in the list", "");
    else
        show_last_rung(self);
    if (fault != WL_UNKNOWN_WORD) return;
    note_if_in_game_list(self->source, word);
    load_notes_explain_absence();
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

static void restart(dialogue *self) {
    indent(self);
    fprintf(self->out, "%sBack to the start.%s\n", styled(self, STYLE_DIM), styled(self, STYLE_PLAIN));
    must(wl_game_undo(self->game, self->state->steps));
    show_last_rung(self);
}

static void give_hint(dialogue *self) {
    const wl_hint *hint;
    must(wl_game_hint_common(self->game, &hint));
    indent(self);
    fprintf(self->out, "%sHint %zu:%s ", styled(self, STYLE_DIM), self->state->hints_taken,
            styled(self, STYLE_PLAIN));
    if (hint->steps == WL_NO_LADDER)
        fputs("no ladder leads on from here: /undo\n", self->out);
    else
        print_hint(self->out, hint);
}

static void take_turn(dialogue *self, span line) {
    if (span_is_named(line, "/undo|/u"))
        undo(self);
    else if (span_is_named(line, "/restart|/r"))
        restart(self);
    else if (span_is_named(line, "/hint|/h"))
        give_hint(self);
    else if (span_is_named(line, "/quit|/q"))
        self->has_quit = true;
    else if (span_is_named(line, "/help|/?"))
        show_rules(self);
    else if (span_starts(line, "/"))
        refuse(self, line, "is not a command: try /hint, /undo, /restart or /quit", "");
    else if (line.size > 0)
        try_word(self, line);
}

static void play_turns(dialogue *self) {
    const bool has_editor = self->is_live && line_editor_start();
    text_input *const input = input_open(NULL);
    for (input_event event = INPUT_LINE; event != INPUT_END && !self->state->won && !self->has_quit;) {
        char prompt[WL_WORD_SIZE + 32];
        snprintf(prompt, sizeof prompt, "%4zu  (to %s) ", self->state->steps + 1, self->state->best->to);
        if (self->is_live && !has_editor) fputs(prompt, stdout);
        output_flush();
        char *const edited = has_editor ? line_editor_read(prompt) : NULL;
        span line = span_of(edited ? edited : "");
        event = !has_editor ? input_take_line(input, &line, WAIT_FOREVER) : edited ? INPUT_LINE : INPUT_END;
        /* The answer takes the place of what was typed. */
        if (self->is_live)
            fputs(event == INPUT_END ? "\n" : *style(STYLE_PLAIN) ? "\033[A\r\033[K" : "", stdout);
        if (event == INPUT_LONG_LINE) refuse(self, line, "is ", wl_status_text(WL_ERROR_WORD_LENGTH));
        if (event == INPUT_LINE) take_turn(self, span_trim(line));
        free(edited);
    }
    input_close(input);
}

static void show_hints_taken(const dialogue *self) {
    const size_t hints = self->state->hints_taken;
    if (hints) fprintf(self->out, " with %zu hint%s", hints, plural(hints));
}

static void show_outcome(const dialogue *self) {
    const wl_game_state *const state = self->state;
    const wl_ladder *const best = state->best;
    const size_t steps = state->steps;
    const bool is_best = state->won && steps == (size_t)best->steps;
    if (state->won)
        fprintf(self->out, "\n%sSolved in %zu step%s%s", styled(self, STYLE_GOOD), steps, plural(steps),
                styled(self, STYLE_PLAIN));
    else
        fprintf(self->out, "\nStopped after %zu step%s", steps, plural(steps));
    show_hints_taken(self);
    fprintf(self->out, "; par is %" PRId32 ".", state->par);
    if (state->won && steps < (size_t)state->par)
        fprintf(self->out, " That is %zu under par!", (size_t)state->par - steps);
    fputs(is_best ? " Nobody can do better.\n" : "\n", self->out);
    if (is_best) return;
    fputs(best->steps < state->par ? "A way under par:" : "One way:", self->out);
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
            styled(&self, STYLE_PLAIN), state->par);
    show_rules(&self);
    fputc('\n', self.out);
    show_last_rung(&self);
    play_turns(&self);
    show_outcome(&self);
    if (as_json)
        print_json(json_pack("{s:s, s:s, s:b, s:I, s:i, s:o, s:I}", "from", best->from, "to", best->to, "won",
                             state->won, "steps", (json_int_t)state->steps, "par", (int)state->par, "ladder",
                             json_words(state->words, state->steps + 1), "hints",
                             (json_int_t)state->hints_taken));
}
