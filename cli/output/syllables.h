/* Speaking of the parts of Hangul syllables. */
#ifndef CLI_OUTPUT_SYLLABLES_H
#define CLI_OUTPUT_SYLLABLES_H

#include "input/engine.h"

/* "initial", "vowel" or "final"; NULL for a letter that is not a syllable. */
const char *name_of_syllable_part(wl_part part);

/* Prints what a step by jamo changed, as in "vowel ㅢ → ㅣ". False, without printing, for any other step. */
bool print_jamo_step(const engine *source, const char *from, const char *to);

/* Appends why two words are not one step by jamo apart, if that is for their parts: "; it changes 2 parts:
 * the initial of syllable 1, the final of syllable 2". */
void append_changed_parts(const engine *source, const char *from, const char *to, byte_list *out);

#endif
