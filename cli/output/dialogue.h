/* The game at a terminal: a word a line on standard input. */
#ifndef CLI_OUTPUT_DIALOGUE_H
#define CLI_OUTPUT_DIALOGUE_H

#include "input/engine.h"

/* Plays a game that can be won. With `as_json`, the dialogue goes to standard error and the outcome to
 * standard output. */
void dialogue_play(const engine *source, wl_game *game, bool as_json);

#endif
