/* The lines of input that people type: comments, and fields that hold words. */
#ifndef WL_TEXT_FIELDS_H
#define WL_TEXT_FIELDS_H

#include "base/span.h"
#include "base/status.h"

/* Whether text starts with "#", "//" or a code fence, which are comments in every kind of input. */
bool starts_comment(span text);

/* Blank or a comment. */
bool is_filler_line(span line);

/* Takes the next field of a line, without its quotes; empty at the end. Blanks, commas, semicolons and arrows
 * separate fields. */
span take_field(span *rest);

/* As wl_word_normalize(). */
wl_status normalize_field(span field, char normalized[WL_WORD_SIZE], size_t *length);

#endif
