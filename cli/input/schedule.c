#include "input/schedule.h"

#include <jansson.h>

#include "input/date.h"
#include "input/text.h"
#include "text/fields.h"
#include "text/number.h"

static bool take_pair(pair_list *pairs, span from, span to, double par) {
    char first[WL_WORD_SIZE], second[WL_WORD_SIZE];
    if (normalize_field(from, first, NULL) != WL_OK || normalize_field(to, second, NULL) != WL_OK)
        return false;
    must(owned_texts_push(&pairs->ends, span_of(first)));
    must(owned_texts_push(&pairs->ends, span_of(second)));
    must(ARRAY_PUSH(pairs->origins, (pair_origin){.par = par >= 1 && par <= INT32_MAX ? (int32_t)par : 0}));
    return true;
}

static bool take_object(pair_list *pairs, const json_t *puzzle) {
    const char *const from = json_string_value(json_object_get(puzzle, "from"));
    const char *const to = json_string_value(json_object_get(puzzle, "to"));
    return from && to &&
           take_pair(pairs, span_of(from), span_of(to), json_number_value(json_object_get(puzzle, "steps")));
}

/* An object, or an array of them as a JSON tool makes of the lines. Either may span several lines. */
static bool take_json(pair_list *pairs, span *rest) {
    json_error_t error;
    json_t *const value =
        json_loadb(rest->data, rest->size, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &error);
    if (!value) return false;
    bool readable = json_is_array(value) || take_object(pairs, value);
    for (size_t i = 0; readable && i < json_array_size(value); i++)
        readable = take_object(pairs, json_array_get(value, i));
    json_decref(value);
    if (readable) *rest = span_after(*rest, (size_t)error.position);
    return readable;
}

/* Perhaps a date, then two words, then nothing, or a number or a date and anything. A whole ladder is
 * refused, since its first two words are not its ends. */
static bool take_line(pair_list *pairs, span line) {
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
    double par;
    if (!number_parse_plain(next, &par)) par = 0;
    return (next.size == 0 || has_number) && take_pair(pairs, from, to, par);
}

pair_list schedule_read(const char *path, bool has_header) {
    pair_list list = {0}, *const pairs = &list;
    size_t number = 1;
    const byte_list text = input_read_all(path);
    const char *counted = text.items;
    for (span rest = bytes_span(&text); (rest = span_trim(rest)).size > 0;) {
        number += count_lines(span_between(counted, rest.data));
        counted = rest.data;
        const size_t before = list.origins.count;
        bool readable;
        if (is_one_of(*rest.data, "{[")) {
            readable = take_json(pairs, &rest);
        } else {
            const span line = span_take_line(&rest);
            readable = is_filler_line(line) || has_header || take_line(pairs, line);
            has_header &= is_filler_line(line);
        }
        if (!readable)
            fail("%s: line %zu is neither a pair of words nor a line that generate wrote; mend or remove it",
                 input_name(path), number);
        for (size_t i = before; i < list.origins.count; i++)
            list.origins.items[i].line = number;
    }
    free(text.items);
    return list;
}

void pair_list_free(pair_list *self) {
    owned_texts_free(&self->ends);
    free(self->origins.items);
}
