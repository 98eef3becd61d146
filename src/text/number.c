#include "text/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_NUMBER_SIZE = 80, MAX_EXPONENT_DIGITS = 4, GROUP_SIZE = 3 };

typedef struct {
    char digits[MAX_NUMBER_SIZE + 16];
    size_t count;
    int exponent;
} decimal;

static size_t leading_digits(span text) {
    size_t count = 0;
    while (count < text.size && is_digit(text.data[count]))
        count++;
    return count;
}

static size_t take_digits(span *text, decimal *number) {
    const size_t count = leading_digits(*text);
    memcpy(number->digits + number->count, text->data, count);
    number->count += count;
    *text = span_after(*text, count);
    return count;
}

static bool take_one_of(span *text, const char *characters) {
    const bool found = text->size > 0 && is_one_of(text->data[0], characters);
    *text = span_after(*text, found);
    return found;
}

/* The size of the separator at the start, if a group of thousands follows it. */
static size_t group_separator(span text, bool points_group) {
    if (text.size == 0) return 0;
    const size_t size = is_one_of(text.data[0], points_group ? ".'" : ",'") ? 1 : blank_size(text);
    return size > 0 && leading_digits(span_after(text, size)) == GROUP_SIZE ? size : 0;
}

/* A point groups only where it cannot be the decimal point: before another point or a comma. */
static bool has_grouping_points(span text) {
    const char *const point = memchr(text.data, '.', text.size);
    if (!point) return false;
    const span after = span_between(point + 1, span_end(text));
    return memchr(after.data, '.', after.size) || memchr(after.data, ',', after.size);
}

static bool take_exponent(span *text, decimal *number) {
    if (!take_one_of(text, "eE")) return true;
    const int sign = span_starts(*text, "-") ? -1 : 1;
    take_one_of(text, "+-");
    const size_t count = leading_digits(*text);
    if (count == 0 || count > MAX_EXPONENT_DIGITS) return false;
    int exponent = 0;
    for (size_t i = 0; i < count; i++)
        exponent = exponent * 10 + (text->data[i] - '0');
    number->exponent += sign * exponent;
    *text = span_after(*text, count);
    return true;
}

bool number_parse_among(span text, bool grouping_points, double *value) {
    if (text.size > MAX_NUMBER_SIZE) return false;
    decimal number = {.count = 0};
    const bool negative = span_starts(text, "-"),
               points_group =
                   has_grouping_points(text) || (grouping_points && memchr(text.data, '.', text.size));
    take_one_of(&text, "+-");
    take_digits(&text, &number);
    /* Nobody writes 125 as 0,125, or a mantissa with thousands. */
    const bool may_group = number.count > 0 && number.digits[0] != '0' &&
                           !memchr(text.data, 'e', text.size) && !memchr(text.data, 'E', text.size);
    for (size_t size; may_group && (size = group_separator(text, points_group)) > 0;) {
        text = span_after(text, size);
        take_digits(&text, &number);
    }
    if (take_one_of(&text, ".,")) number.exponent = -(int)take_digits(&text, &number);
    if (number.count == 0 || !take_exponent(&text, &number)) return false;
    take_one_of(&text, "%)");
    if (text.size > 0) return false;

    /* Without a decimal point, strtod() reads alike in every locale. */
    if (number.exponent != 0)
        snprintf(number.digits + number.count, sizeof number.digits - number.count, "e%d", number.exponent);
    *value = strtod(number.digits, NULL) * (negative ? -1 : 1);
    return isfinite(*value);
}

bool number_parse(span text, double *value) {
    return number_parse_among(text, false, value);
}

bool number_parse_plain(span text, double *value) {
    size_t points = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (!is_one_of(text.data[i], "0123456789+-.eE")) return false;
        points += text.data[i] == '.';
    }
    return points <= 1 && number_parse(text, value);
}

bool number_shows_grouping_points(span text) {
    const char *const comma = memchr(text.data, ',', text.size);
    return (has_grouping_points(text) ||
            (comma && leading_digits(span_between(comma + 1, span_end(text))) != GROUP_SIZE)) &&
           is_number(text);
}

bool whole_number_parse(span text, uint64_t least, uint64_t most, uint64_t *value) {
    if (!span_is_digits(text)) return false;
    *value = 0;
    for (size_t i = 0; i < text.size; i++) {
        const unsigned digit = (unsigned)(text.data[i] - '0');
        if (*value > (UINT64_MAX - digit) / 10) return false;
        *value = 10 * *value + digit;
    }
    return *value >= least && *value <= most;
}

bool range_parse(span text, number_range *range) {
    static const char *const dashes[] = {"-", "–", "~"};
    span first = text, second = text;
    for (span rest = text; rest.size > 0; rest = span_after(rest, 1)) {
        const size_t dash = span_prefix_size(rest, dashes, COUNT_OF(dashes));
        if (dash == 0) continue;
        first = span_between(text.data, rest.data);
        second = span_after(rest, dash);
    }
    uint64_t least, most;
    if (!whole_number_parse(span_trim(first), 1, INT32_MAX, &least) ||
        !whole_number_parse(span_trim(second), least, INT32_MAX, &most))
        return false;
    *range = (number_range){(uint32_t)least, (uint32_t)most};
    return true;
}
