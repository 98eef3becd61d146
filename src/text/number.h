/* Numbers as people and spreadsheets write them, whatever the locale. */
#ifndef WL_TEXT_NUMBER_H
#define WL_TEXT_NUMBER_H

#include "base/span.h"

/* Reads 12, 12.5, 12,5, 12,345, 1.234,5, 1 234, 1e-5, 12% and, for numbered lines, "12." and "12)". A comma
 * before exactly three digits groups thousands. Names such as "nan" are words, not numbers. */
bool number_parse(span text, double *value);

static inline bool is_number(span text) {
    double value;
    return number_parse(text, &value);
}

/* Whether the number shows that points group thousands: it has two of them, or a decimal comma. */
bool number_shows_grouping_points(span text);

/* The same as number_parse(). Where points group, though, 1.200 is 1,200 and not 1.2. */
bool number_parse_among(span text, bool grouping_points, double *value);

/* Reads a number as programs write it: 4, -1, 4.0 or 4E+00, without grouping or units. */
bool number_parse_plain(span text, double *value);

/* Reads digits alone, as a number from `least` to `most`. */
bool whole_number_parse(span text, uint64_t least, uint64_t most, uint64_t *value);

typedef struct {
    uint32_t least, most;
} number_range;

/* Reads "4", or a rising range such as "4-7", "4–7" or "4~7", from 1 to INT32_MAX. */
bool range_parse(span text, number_range *range);

#endif
