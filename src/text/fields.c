#include "text/fields.h"

#include "base/array.h"
#include "text/word.h"

bool starts_comment(span text) {
    return span_is_named(text, "#*|//*|```*|~~~*");
}

static size_t arrow_size(span text) {
    static const char *const arrows[] = {"->", "=>", "→", "⇒"};
    return span_prefix_size(text, arrows, COUNT_OF(arrows));
}

static size_t gap_size(span text) {
    const char first = text.data[0];
    if (is_ascii_letter(first) || is_continuation(first)) return 0;
    return first == ',' || first == ';' ? 1 : larger(blank_size(text), arrow_size(text));
}

span take_field(span *rest) {
    while (rest->size > 0) {
        span field = {rest->data, 0};
        size_t gap = 0;
        while (field.size < rest->size && (gap = gap_size(span_after(*rest, field.size))) == 0)
            field.size++;
        *rest = span_after(*rest, field.size + gap);
        field = span_unquote(field);
        if (field.size > 0) return field;
    }
    return *rest;
}

bool is_filler_line(span line) {
    span rest = line;
    return take_field(&rest).size == 0 || starts_comment(span_trim(line));
}

wl_status normalize_field(span field, char normalized[WL_WORD_SIZE], size_t *length) {
    word parsed;
    TRY(word_parse(field, &parsed));
    const size_t size = parsed.spelling_size ? parsed.spelling_size : parsed.key_size;
    if (normalized) memcpy(normalized, word_text(&parsed), size + 1);
    if (length) *length = parsed.length;
    return WL_OK;
}
