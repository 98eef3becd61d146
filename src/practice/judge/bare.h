/* Cases that are typed without quotes, and lack some other punctuation too. */
#ifndef WL_PRACTICE_BARE_H
#define WL_PRACTICE_BARE_H

#include "practice/judge/tokens.h"

/* Gives a row of words its brackets if it follows two ends or a list's label, and turns the names in a Korean
 * sentence into labels. `before` has the tokens of the lines above. */
wl_status bare_row_mend(token_list *row, const token_list *before);

#endif
