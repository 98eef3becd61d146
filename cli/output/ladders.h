/* Showing a ladder. */
#ifndef CLI_OUTPUT_LADDERS_H
#define CLI_OUTPUT_LADDERS_H

#include "console/json.h"
#include "input/engine.h"

/* The words of a ladder, both ends included; 0 if there is none. */
static inline size_t ladder_size(const wl_ladder *ladder) {
    return ladder->reason == WL_FOUND ? (size_t)ladder->steps + 1 : 0;
}

/* The words on one line, without its end. */
void print_ladder_line(const char *const *words, size_t count);

/* On a terminal, a single ladder has a word a line, numbered, with each change marked. Otherwise it is one
 * line. */
void print_ladder(const engine *source, const wl_ladder *ladder, bool is_one_of_many, bool shows_cost);

/* One of those numbered lines. `previous` is NULL for the first; words are padded to `width` columns. */
void print_rung(const engine *source, size_t number, const char *previous, const char *word, size_t width);

/* from, to, steps, ladder and, if there is none, reason. */
json_t *ladder_json(const wl_ladder *ladder);

#endif
