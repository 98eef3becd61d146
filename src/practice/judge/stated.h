/* An answer that a paste states, or that a student types. */
#ifndef WL_PRACTICE_STATED_H
#define WL_PRACTICE_STATED_H

#include "practice/judge/tokens.h"

/* Appends as JSON the ladders that open at `*at`, and moves that to their last token. Anything else in them
 * makes it an answer that is wrong. WL_ERROR_CONTENT if they never close. */
wl_status stated_write_ladders(const token **at, byte_list *out);

#endif
