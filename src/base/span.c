#include "base/span.h"

static bool matches_name(span text, span name) {
    const bool open_ended = name.data[name.size - 1] == '*';
    const size_t size = name.size - open_ended;
    if (open_ended ? text.size < size : text.size != size) return false;
    for (size_t i = 0; i < size; i++)
        if ((is_ascii_letter(text.data[i]) ? text.data[i] | 0x20 : text.data[i]) != name.data[i])
            return false;
    return true;
}

bool span_is_named(span text, const char *names) {
    while (*names) {
        const size_t size = strcspn(names, "|");
        if (matches_name(text, (span){names, size})) return true;
        names += size + (names[size] == '|');
    }
    return false;
}

bool span_is_digits(span text) {
    for (size_t i = 0; i < text.size; i++)
        if (!is_digit(text.data[i])) return false;
    return text.size > 0;
}

size_t blank_size(span text) {
    enum { END_OF_DOS_FILE = 0x1A };
    int32_t code = 0;
    const size_t size = text.size ? utf8_decode(text, &code) : 0;
    if (code < 0x80)
        return code == ' ' || (code >= '\t' && code <= '\r') || code == END_OF_DOS_FILE ? size : 0;
    const bool blank = code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x200E ||
                       code == 0x200F || code == 0x202F || code == 0x2060 || code == 0x3000 || code == 0xFEFF;
    return blank ? size : 0;
}

static span skip_blanks(span text) {
    for (size_t size; (size = blank_size(text)) > 0;)
        text = span_after(text, size);
    return text;
}

span span_trim(span text) {
    if (text.size > 0 && is_ascii_letter(text.data[0]) && is_ascii_letter(text.data[text.size - 1]))
        return text;
    text = skip_blanks(text);
    while (text.size > 0) {
        size_t last = text.size - 1;
        while (last > 0 && is_continuation(text.data[last]))
            last--;
        if (blank_size(span_after(text, last)) != text.size - last) break;
        text.size = last;
    }
    return text;
}

span span_unquote(span text) {
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    if (text.size < 2 || is_ascii_letter(text.data[0]) || is_digit(text.data[0])) return text;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const size_t size = strlen(pairs[i][0]);
        if (text.size >= 2 * size && span_starts(text, pairs[i][0]) &&
            span_starts(span_after(text, text.size - size), pairs[i][1]))
            return span_trim((span){text.data + size, text.size - 2 * size});
    }
    return text;
}

size_t count_lines(span text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == '\r' || (text.data[i] == '\n' && (i == 0 || text.data[i - 1] != '\r'));
    return count;
}

span span_take_line(span *rest) {
    const span line = {rest->data, span_line_size(*rest)};
    *rest = span_after(*rest, line.size);
    *rest = span_after(*rest, span_starts(*rest, "\r\n") ? 2 : rest->size > 0);
    return line;
}

static size_t separator_size(span text, const char *separators) {
    if (is_ascii_letter(text.data[0])) return 0;
    return is_one_of(text.data[0], separators) ? 1 : blank_size(text);
}

span span_take_token(span *rest, const char *separators) {
    span text = *rest;
    for (size_t size; text.size > 0 && (size = separator_size(text, separators)) > 0;)
        text = span_after(text, size);
    const char *const start = text.data;
    while (text.size > 0 && separator_size(text, separators) == 0)
        text = span_after(text, 1);
    *rest = text;
    return span_between(start, text.data);
}

span span_clip(span text, size_t limit) {
    if (text.size <= limit) return text;
    while (limit > 0 && is_continuation(text.data[limit]))
        limit--;
    return (span){text.data, limit};
}

size_t utf8_valid_size(span text) {
    size_t valid = 0;
    int32_t code = 0;
    while (valid < text.size) {
        if ((signed char)text.data[valid] > 0) {
            valid++;
            continue;
        }
        const size_t size = utf8_decode(span_after(text, valid), &code);
        if (size == 0 || code == 0) break;
        valid += size;
    }
    return valid;
}

span utf8_whole_characters(span text) {
    for (size_t back = 1; back <= 3 && back <= text.size; back++)
        if ((unsigned char)text.data[text.size - back] >= 0xC0) return (span){text.data, text.size - back};
    return text;
}
