/* Letters and characters of text that is shown. */
#ifndef WL_TEXT_LETTERS_H
#define WL_TEXT_LETTERS_H

#include "base/span.h"

/* The letter of a word at a position; empty past its end. */
span letter_at(const char *text, size_t position);

/* Whether a character controls a terminal or the direction of text, or shows nothing. The two joiners, which
 * are part of some words, do not count. */
bool character_is_hidden(int32_t code);

#endif
