#include "input/date.h"

static int days_in(int year, int month) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

bool date_parse(span text, date *out) {
    static const char shape[] = "YYYY-MM-DD";
    if (text.size != strlen(shape)) return false;
    *out = (date){0};
    for (size_t i = 0; i < text.size; i++) {
        if (shape[i] == '-' ? text.data[i] != '-' : !is_digit(text.data[i])) return false;
        int *const part = shape[i] == 'Y' ? &out->year : shape[i] == 'M' ? &out->month : &out->day;
        if (shape[i] != '-') *part = 10 * *part + (text.data[i] - '0');
    }
    return out->month >= 1 && out->month <= 12 && out->day >= 1 && out->day <= days_in(out->year, out->month);
}

date date_after(date today) {
    if (today.day < days_in(today.year, today.month)) return (date){today.year, today.month, today.day + 1};
    return today.month < 12 ? (date){today.year, today.month + 1, 1} : (date){today.year + 1, 1, 1};
}
