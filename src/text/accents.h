/* Taking accents off Latin, Greek and Cyrillic letters. A stroke, as in ø or ł, is not an accent. */
#ifndef WL_TEXT_ACCENTS_H
#define WL_TEXT_ACCENTS_H

#include "text/word.h"

/* `kept` is the key of a word made of the letters that keep theirs, or "". The word keeps its length. */
wl_status accents_strip(word *parsed, const char *kept);

#endif
