/* A schedule of puzzles: how `generate` writes it, and how --skip reads it back. Every form that was ever
 * written must stay readable; tests/data holds a sample of each. */
#ifndef CLI_SCHEDULE_H
#define CLI_SCHEDULE_H

#include "base/span.h"
#include "wordladder.h"

typedef struct {
    int year, month, day;
} date;

/* Reads YYYY-MM-DD. */
bool date_parse(span text, date *out);
date date_after(date today);

/* `day` may be NULL. */
void schedule_print(const wl_puzzle *puzzle, const date *day, bool as_json);

/* Rules out the pairs of an earlier output, or of a file of pairs. */
void schedule_skip(const char *path, wl_generator *generator);

#endif
