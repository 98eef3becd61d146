/* The game: a word a line on standard input. */
#ifndef CLI_GAME_H
#define CLI_GAME_H

#include "engine.h"

/* Plays between two words that have a ladder, and returns whether the player won. With `as_json`, the
 * dialogue goes to standard error and the outcome to standard output. */
bool game_play(engine *source, const char *from, const char *to, bool as_json);

#endif
