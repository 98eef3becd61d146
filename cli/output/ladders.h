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

/* A word a line, numbered, with each change marked. */
void print_ladder_column(const engine *source, const char *const *words, size_t count);

/* One line of that. `previous` is NULL for the first; words are padded to `width` columns. */
void print_rung(const engine *source, size_t number, const char *previous, const char *word, size_t width);

/* from, to, steps, ladder and, if there is none, reason. */
json_t *ladder_json(const wl_ladder *ladder);

#endif
