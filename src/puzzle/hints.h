/* The levels of a hint. */
#ifndef WL_PUZZLE_HINTS_H
#define WL_PUZZLE_HINTS_H

#include "wordladder.h"

/* The level after `level`, or the first after 0, among those that the moves allow. The last repeats. */
wl_hint_level hint_level_after(unsigned level, unsigned moves);

#endif
