#include "text/escapes.h"

#include <utf8proc.h>

#include "base/span.h"

enum {
    ESCAPE_SIZE = sizeof "\\u0000" - 1,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATES = 0x400
};

/* The code unit of the \uXXXX at the start, or 0. */
static int32_t code_unit(span text) {
    if (text.size < ESCAPE_SIZE || !span_starts(text, "\\u")) return 0;
    int32_t unit = 0;
    for (size_t i = 2; i < ESCAPE_SIZE; i++) {
        const char c = text.data[i];
        if (!is_one_of(c, "0123456789abcdefABCDEF")) return 0;
        unit = 16 * unit + (is_digit(c) ? c - '0' : (c | 0x20) - 'a' + 10);
    }
    return unit;
}

/* Returns the size of the escape at the start, or 0 if there is none to decode. */
static size_t read_escape(span text, int32_t *code) {
    if (text.size >= 2 && text.data[0] == '\\' && is_one_of(text.data[1], "tnr")) {
        *code = text.data[1] == 't' ? '\t' : '\n';
        return 2;
    }
    *code = code_unit(text);
    if (*code < HIGH_SURROGATE || *code >= LOW_SURROGATE + SURROGATES) return *code ? ESCAPE_SIZE : 0;
    const int32_t low = code_unit(span_after(text, ESCAPE_SIZE)) - LOW_SURROGATE;
    if (*code >= LOW_SURROGATE || low < 0 || low >= SURROGATES) return 0;
    *code = 0x10000 + (*code - HIGH_SURROGATE) * SURROGATES + low;
    return (size_t)2 * ESCAPE_SIZE;
}

size_t escapes_decode(char *text, size_t size) {
    const char *const first = memchr(text, '\\', size);
    size_t written = first ? (size_t)(first - text) : size;
    for (size_t at = written; at < size;) {
        int32_t code;
        span rest = {text + at, size - at};
        if (span_starts(rest, "\\\n") || span_starts(rest, "\\\r")) {
            span_take_line(&rest);
            at = size - rest.size;
            continue;
        }
        const size_t escape = read_escape(rest, &code);
        if (escape == 0)
            text[written++] = text[at++];
        else
            written += (size_t)utf8proc_encode_char(code, (utf8proc_uint8_t *)text + written);
        at += escape;
    }
    return written;
}
