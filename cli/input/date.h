/* Days of the calendar, in the years that have four digits. */
#ifndef CLI_INPUT_DATE_H
#define CLI_INPUT_DATE_H

#include "base/span.h"

typedef struct {
    int year, month, day;
} date;

/* Reads YYYY-MM-DD. */
bool date_parse(span text, date *out);
date date_after(date today);

enum { LAST_YEAR = 9999 };

#endif
