/* A line of a file of pairs, or of a schedule: perhaps a date, then two words, then perhaps more.
 *
 *     cold,warm
 *     cold  warm  4  cold cord card ward warm  2030-01-01
 *     2030-01-01  cold → warm  4 steps  cold cord card ward warm
 */
#ifndef WL_TEXT_PAIR_ROW_H
#define WL_TEXT_PAIR_ROW_H

#include "base/span.h"

/* A part that the line lacks is empty. The words are not checked. */
typedef struct {
    span date; /* before the words, or else at the end */
    span from, to;
    span third; /* the field after them */
} pair_row;

pair_row pair_row_split(span line);

/* Just two words, or with a number after them. A whole ladder is not, since its first two words are not
 * its ends. */
bool pair_row_is_pair(pair_row row);

/* The par that it states, or 0. */
int32_t pair_row_par(pair_row row);

/* Whether it names the columns of a schedule. */
bool pair_row_is_header(pair_row row);

/* A par as any form of schedule states it, or 0. */
int32_t par_from_text(span text);

#endif
