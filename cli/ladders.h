/* Showing a ladder, or why there is none. */
#ifndef CLI_LADDERS_H
#define CLI_LADDERS_H

#include "engine.h"
#include "output.h"

/* The words of a ladder, both ends included; 0 if there is none. */
static inline size_t ladder_size(const wl_ladder *ladder) {
    return ladder->reason == WL_FOUND ? (size_t)ladder->steps + 1 : 0;
}

/* The words on one line, without its end. */
void print_ladder_line(const char *const *words, size_t count);

/* A word a line, numbered, with each change marked. */
void print_ladder_column(const engine *source, const char *const *words, size_t count);

/* One line of that. `previous` is NULL for the first; words are padded to `width` columns. */
void print_rung(const engine *source, size_t number, const char *previous, const char *word, size_t width);

/* from, to, steps, ladder and, if there is none, reason. */
json_t *ladder_json(const wl_ladder *ladder);

/* Says, once a run, that a printed ladder passes through a name. */
void note_names(engine *source, const char *const *words, size_t count);

/* Explains on standard error, and returns EXIT_NO. Uses the engine's search. */
int report_no_ladder(const engine *source, const char *from, const char *to, wl_reason reason);

/* The letter of a word at a position; empty past its end. */
span letter_at(const char *word, size_t position);

#endif
