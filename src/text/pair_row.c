#include "text/pair_row.h"

#include "text/date.h"
#include "text/fields.h"
#include "text/number.h"

pair_row pair_row_split(span line) {
    pair_row row = {.from = take_field(&line)};
    if (is_date(row.from)) {
        row.date = row.from;
        row.from = take_field(&line);
    }
    row.to = take_field(&line);
    row.third = take_field(&line);
    for (span field = row.third; field.size > 0 && row.date.size == 0; field = take_field(&line))
        if (is_date(field)) row.date = field;
    return row;
}

/* -1 is batch's answer for no ladder. */
static bool has_number(pair_row row) {
    return row.third.size > 0 && (is_digit(row.third.data[0]) || span_is_named(row.third, "-1"));
}

bool pair_row_is_pair(pair_row row) {
    return row.to.size > 0 && (row.third.size == 0 || has_number(row));
}

int32_t par_from_text(span text) {
    double par;
    return number_parse_plain(text, &par) && par >= 1 && par <= INT32_MAX ? (int32_t)par : 0;
}

int32_t pair_row_par(pair_row row) {
    return par_from_text(row.third);
}

/* "date" and "from" are words too, so a header that starts with "date" must go on after its second name. */
bool pair_row_is_header(pair_row row) {
    if (has_number(row)) return false;
    if (span_is_named(row.from, "from")) return span_is_named(row.to, "to");
    return span_is_named(row.from, "date") && span_is_named(row.to, "from|to") && row.third.size > 0;
}
