#include "input/schedule.h"

#include <jansson.h>

#include "input/date.h"
#include "input/text.h"
#include "text/fields.h"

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
    const bool has_number = next.size > 0 && (is_digit(next.data[0]) || span_is_named(next, "-1"));
    /* "date" and "from" are words too. A header has no number, and one that starts with "date" goes on. */
    const bool is_header = span_is_named(from, "from")
                               ? span_is_named(to, "to")
                               : span_is_named(from, "date") && span_is_named(to, "from|to") && next.size > 0;
    if (is_header && !has_number) return true;
    return (next.size == 0 || has_number) && skip_fields(generator, from, to);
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
