/* Noticing Hangul in what was typed. Text that is not a word has none. */
#ifndef CLI_INPUT_HANGUL_H
#define CLI_INPUT_HANGUL_H

#include "input/engine.h"

#define LOOSE_JAMO "has a jamo that is not part of a syllable; type whole ones, as in 사 for ㅅㅏ"

bool has_hangul(const char *word);
bool has_loose_jamo(const char *word);

/* Says, once a run, that a word is in another language than the built-in list, or that an unlisted word has a
 * loose jamo. A word may be NULL. */
void note_on_hangul(const engine *source, const char *const *words, size_t count);

#endif
