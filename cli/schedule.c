#include "schedule.h"

#include <inttypes.h>

#include "input.h"
#include "ladders.h"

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

void schedule_print(const wl_puzzle *puzzle, const date *day, bool as_json) {
    const wl_ladder *const ladder = puzzle->ladder;
    char when[40] = "";
    if (day) snprintf(when, sizeof when, "%04d-%02d-%02d", day->year, day->month, day->day);
    progress_clear();
    if (as_json) {
        json_t *const line = ladder_json(ladder);
        json_object_set_new(line, "count", json_string(puzzle->count));
        if (day) json_object_set_new(line, "date", json_string(when));
        print_json(line);
    } else if (output_is_terminal()) {
        printf("%s%s%s%s → %s%s  %" PRId32 " step%s  ", when, day ? "  " : "", style(STYLE_BOLD),
               ladder->from, ladder->to, style(STYLE_PLAIN), ladder->steps, plural((uint64_t)ladder->steps));
        print_ladder_line(ladder->words, ladder_size(ladder));
        putchar('\n');
    } else {
        printf("%s\t%s\t%" PRId32 "\t", ladder->from, ladder->to, ladder->steps);
        for (size_t i = 0; i < ladder_size(ladder); i++)
            printf("%s%s", i > 0 ? " " : "", ladder->words[i]);
        printf("%s%s\n", day ? "\t" : "", when);
    }
    output_check();
}

static bool skip_fields(wl_generator *generator, span from, span to) {
    char first[WL_WORD_SIZE], second[WL_WORD_SIZE];
    if (normalize_field(from, first, NULL) != WL_OK || normalize_field(to, second, NULL) != WL_OK)
        return false;
    must(wl_generator_skip(generator, first, second));
    return true;
}

static bool skip_object(wl_generator *generator, const json_t *puzzle) {
    const char *const from = json_string_value(json_object_get(puzzle, "from"));
    const char *const to = json_string_value(json_object_get(puzzle, "to"));
    return from && to && skip_fields(generator, span_of(from), span_of(to));
}

/* An object, or an array of them as a JSON tool makes of the lines. Either may span several lines. */
static bool skip_json(wl_generator *generator, span *rest) {
    json_error_t error;
    json_t *const value =
        json_loadb(rest->data, rest->size, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &error);
    if (!value) return false;
    bool readable = json_is_array(value) || skip_object(generator, value);
    for (size_t i = 0; readable && i < json_array_size(value); i++)
        readable = skip_object(generator, json_array_get(value, i));
    json_decref(value);
    if (readable) *rest = span_after(*rest, (size_t)error.position);
    return readable;
}

/* Perhaps a date, then two words, then nothing, or a number or a date and anything. A whole ladder is
 * refused, since its first two words are not its ends. */
static bool skip_line(wl_generator *generator, span line) {
    date day;
    span from = take_field(&line);
    if (date_parse(from, &day)) from = take_field(&line);
    const span to = take_field(&line), next = take_field(&line);
    if (span_is_named(from, "from|date") && span_is_named(to, "to|from")) return true;
    const bool ends_pair = next.size == 0 || is_digit(next.data[0]) || span_is_named(next, "-1");
    return ends_pair && skip_fields(generator, from, to);
}

void schedule_skip(const char *path, wl_generator *generator) {
    const byte_list text = input_read_all(path);
    for (span rest = {text.items, text.count}; (rest = span_trim(rest)).size > 0;) {
        const char *const start = rest.data;
        bool readable;
        if (is_one_of(*start, "{[")) {
            readable = skip_json(generator, &rest);
        } else {
            const span line = span_take_line(&rest);
            readable = is_filler_line(line) || skip_line(generator, line);
        }
        if (!readable)
            fail("%s: line %zu is neither a pair of words nor a line that generate wrote; mend or remove it",
                 input_name(path), 1 + count_lines(span_between(text.items, start)));
    }
    free(text.items);
}
