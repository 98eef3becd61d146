#include "game.h"

#include <inttypes.h>
#include <unistd.h>

#include "hints.h"
#include "input.h"
#include "ladders.h"

typedef struct {
    engine *source;
    FILE *out;
    bool is_live; /* a person types at the terminal that shows the ladder */
    const char *target;
    int32_t par;
    text_list path;
    unsigned hint_level, hints_taken;
    bool has_quit;
} game;

static const char *current(const game *self) {
    return self->path.items[self->path.count - 1];
}

static bool is_won(const game *self) {
    return strcmp(current(self), self->target) == 0;
}

static const char *styled(const game *self, text_style kind) {
    return self->out == stdout ? style(kind) : "";
}

static void indent(const game *self) {
    fputs(self->is_live ? "      " : "", self->out);
}

static void show_rung(const game *self, size_t index) {
    const char *const *const path = self->path.items;
    if (self->is_live)
        print_rung(self->source, index, index > 0 ? path[index - 1] : NULL, path[index], 0);
    else
        fprintf(self->out, "%zu %s\n", index, path[index]);
}

static void show_rules(const game *self) {
    const unsigned moves = self->source->moves;
    fprintf(self->out,
            "%sType a word a line. A step may%s%s%s%s%s.\n/hint, /undo and /quit do what they say.%s\n",
            styled(self, STYLE_DIM), moves & WL_MOVE_CHANGE ? " change one letter" : "",
            (moves & WL_MOVE_CHANGE) && moves != WL_MOVE_CHANGE ? ", or" : "",
            moves & WL_MOVE_RESIZE ? " add or drop one letter" : "",
            (moves & WL_MOVE_RESIZE) && (moves & WL_MOVE_SWAP) ? ", or" : "",
            moves & WL_MOVE_SWAP ? " swap two adjacent letters" : "", styled(self, STYLE_PLAIN));
}

static void refuse(const game *self, span text, const char *why, const char *other) {
    indent(self);
    fprintf(self->out, "%s'", styled(self, STYLE_BAD));
    write_escaped(self->out, span_clip(text, 60), false);
    fprintf(self->out, "'%s %s%s\n", styled(self, STYLE_PLAIN), why, other);
}

static void try_word(game *self, span text) {
    char word[WL_WORD_SIZE];
    const wl_status status = normalize_field(text, word, NULL);
    if (status != WL_OK) {
        refuse(self, text, "is ", wl_status_text(status));
        return;
    }
    const wl_check *check;
    must(wl_search_check(self->source->search, (const char *const[]){current(self), word}, 2, &check));
    if (check->fault == WL_NOT_ONE_STEP) {
        refuse(self, text, "is not one step from ", current(self));
    } else if (check->fault == WL_UNKNOWN_WORD) {
        refuse(self, text, "is not in the list", "");
    } else {
        must(ARRAY_PUSH(self->path, engine_find(self->source, word).word));
        self->hint_level = 0;
        show_rung(self, self->path.count - 1);
    }
}

static void undo(game *self) {
    indent(self);
    if (self->path.count == 1) {
        fputs("There is nothing to undo.\n", self->out);
        return;
    }
    fprintf(self->out, "%sTook back %s.%s\n", styled(self, STYLE_DIM), current(self),
            styled(self, STYLE_PLAIN));
    self->path.count--;
    self->hint_level = 0;
    show_rung(self, self->path.count - 1);
}

/* Asking again reveals more. */
static void give_hint(game *self) {
    const wl_hint *hint;
    must(wl_search_hint(self->source->search, current(self), self->target, &hint));
    const bool skips_letters = self->hint_level > 0 && self->source->moves != WL_MOVE_CHANGE;
    self->hint_level = skips_letters ? HINT_WORD : self->hint_level + 1;
    self->hints_taken++;
    indent(self);
    if (hint->steps == WL_NO_LADDER)
        fputs("No ladder leads on from here: /undo\n", self->out);
    else
        print_hint(self->out, hint, self->hint_level, self->source->moves);
}

static void take_turn(game *self, span line) {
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

static void play_turns(game *self) {
    text_input *const input = input_open(NULL);
    while (!is_won(self) && !self->has_quit) {
        if (self->is_live) printf("%s%4zu%s> ", style(STYLE_DIM), self->path.count, style(STYLE_PLAIN));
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

static void show_outcome(const game *self) {
    const size_t steps = self->path.count - 1, over = steps - (size_t)self->par;
    if (!is_won(self)) {
        fprintf(self->out, "\nStopped after %zu step%s; par is %" PRId32 ".\n", steps, plural(steps),
                self->par);
    } else {
        fprintf(self->out, "\n%sSolved in %zu step%s%s", styled(self, STYLE_GOOD), steps, plural(steps),
                styled(self, STYLE_PLAIN));
        if (self->hints_taken)
            fprintf(self->out, " with %u hint%s", self->hints_taken, plural(self->hints_taken));
        fprintf(self->out, "; par is %" PRId32 ".%s\n", self->par, over ? "" : " Nobody can do better.");
    }
    if (is_won(self) && over == 0) return;
    const wl_ladder *best;
    must(wl_search_solve(self->source->search, self->path.items[0], self->target, 0, &best));
    fputs("One way:", self->out);
    for (size_t i = 0; i < ladder_size(best); i++)
        fprintf(self->out, " %s", best->words[i]);
    fputc('\n', self->out);
}

bool game_play(engine *source, const char *from, const char *to, bool as_json) {
    char first[WL_WORD_SIZE], last[WL_WORD_SIZE];
    game self = {.source = source,
                 .out = as_json ? stderr : stdout,
                 .is_live = !as_json && output_is_terminal() && isatty(STDIN_FILENO),
                 .target = engine_spelling(source, to, last)};
    must(ARRAY_PUSH(self.path, engine_spelling(source, from, first)));
    must(wl_search_steps(source->search, from, to, 0, &self.par));
    fprintf(self.out, "%s%s → %s%s, par %" PRId32 "\n", styled(&self, STYLE_BOLD), current(&self),
            self.target, styled(&self, STYLE_PLAIN), self.par);
    show_rules(&self);
    fputc('\n', self.out);
    show_rung(&self, 0);
    play_turns(&self);
    show_outcome(&self);
    const bool won = is_won(&self);
    if (as_json)
        print_json(json_pack("{s:s, s:s, s:b, s:I, s:i, s:o}", "from", self.path.items[0], "to", self.target,
                             "won", won, "steps", (json_int_t)self.path.count - 1, "par", (int)self.par,
                             "ladder", json_words(self.path.items, self.path.count)));
    free(self.path.items);
    return won;
}
