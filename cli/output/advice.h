/* Notes on standard error about what to try instead of a mistyped word, or of a pair without a ladder. */
#ifndef CLI_OUTPUT_ADVICE_H
#define CLI_OUTPUT_ADVICE_H

#include "input/engine.h"

/* Says, after `lead`, that a word is not listed, and what may have been meant. `other` is the ladder's other
 * end, a pattern or NULL. */
void report_unlisted(const engine *source, const char *lead, const char *word, const char *other);

/* The same without a lead, but silent for a listed word or a pattern. */
void note_if_unlisted(const engine *source, const char *word, const char *other);

/* The same for a first word, but silent for an inline or short list too: the exercise leaves that word out.
 */
void note_if_start_is_unlisted(const engine *source, const char *from, const char *to);

void offer_alternatives(const engine *source, const char *from, const char *to);

#endif
