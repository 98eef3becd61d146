/* Wording a hint, for `hint` and `play`. */
#ifndef CLI_HINTS_H
#define CLI_HINTS_H

#include <stdio.h>

#include "wordladder.h"

enum { HINT_STEPS = 1, HINT_POSITION, HINT_LETTER, HINT_WORD };

/* One line that holds nothing of a higher level. There is a ladder. */
void print_hint(FILE *out, const wl_hint *hint, unsigned level, unsigned moves);

#endif
