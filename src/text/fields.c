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

span take_field(span *rest) {
    for (;;) {
        const char *const end = span_end(*rest);
        span field = span_take_token(rest, ",;");
        if (field.size == 0) return field;
        for (size_t at = 0; at < field.size; at++) {
            const size_t arrow = arrow_size(span_after(field, at));
            if (arrow == 0) continue;
            *rest = span_between(field.data + at + arrow, end);
            field.size = at;
        }
        field = span_unquote(field);
        if (field.size > 0) return field;
    }
}

bool is_filler_line(span line) {
    span rest = line;
    return take_field(&rest).size == 0 || starts_comment(span_trim(line));
}

wl_status normalize_field(span field, char normalized[WL_WORD_SIZE], size_t *length) {
    word parsed;
    TRY(word_parse(field, &parsed));
    if (normalized) memcpy(normalized, word_text(&parsed), strlen(word_text(&parsed)) + 1);
    if (length) *length = parsed.length;
    return WL_OK;
}
