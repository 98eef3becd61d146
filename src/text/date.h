/* Days of the calendar, in the years that have four digits. */
#ifndef WL_TEXT_DATE_H
#define WL_TEXT_DATE_H

#include "base/span.h"

typedef struct {
    int year, month, day;
} date;

/* Reads YYYY-MM-DD. */
bool date_parse(span text, date *out);
date date_after(date today);

static inline bool is_date(span text) {
    date day;
    return date_parse(text, &day);
}

enum { LAST_YEAR = 9999 };

#endif
