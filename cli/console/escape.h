/* Showing users' text safely: malformed bytes, and characters that are hidden or control a terminal, are
 * escaped. */
#ifndef CLI_CONSOLE_ESCAPE_H
#define CLI_CONSOLE_ESCAPE_H

#include <stdio.h>

#include "base/problem.h"

enum { LONGEST_ESCAPE = sizeof "\\U0010ffff" - 1 };

void write_escaped(FILE *out, span text);

/* Writes lines after `indent`, and keeps their tabs. Long lines are cut, and of too many the middle is left
 * out. */
void write_lines(FILE *out, span text, const char *indent, size_t most_lines);

typedef struct {
    char text[(size_t)LONGEST_ESCAPE * QUOTED_SIZE + sizeof "..."];
} excerpt;

/* The start of the text, for a message. Unlike "%.*s", it shows a NUL and what follows it. */
excerpt excerpt_of(span text);

#endif
