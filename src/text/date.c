#include "text/date.h"

#include "text/number.h"

static int days_in(int year, int month) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 && is_leap_year ? 29 : days[month - 1];
}

/* -1 unless it is a number from 0 to `most`. */
static int part_of(span text, size_t start, size_t size, int most) {
    uint64_t value;
    return whole_number_parse((span){text.data + start, size}, 0, (uint64_t)most, &value) ? (int)value : -1;
}

bool date_parse(span text, date *out) {
    if (text.size != strlen("YYYY-MM-DD") || text.data[4] != '-' || text.data[7] != '-') return false;
    *out = (date){part_of(text, 0, 4, LAST_YEAR), part_of(text, 5, 2, 12), part_of(text, 8, 2, 31)};
    return out->year >= 0 && out->month >= 1 && out->day >= 1 && out->day <= days_in(out->year, out->month);
}

date date_after(date today) {
    if (today.day < days_in(today.year, today.month)) return (date){today.year, today.month, today.day + 1};
    return today.month < 12 ? (date){today.year, today.month + 1, 1} : (date){today.year + 1, 1, 1};
}
