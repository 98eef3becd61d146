/* A borrowed stretch of UTF-8, and the little that everything needs to know about UTF-8. */
#ifndef WL_BASE_SPAN_H
#define WL_BASE_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

typedef struct {
    const char *data;
    size_t size;
} span;

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

static inline span span_between(const char *start, const char *end) {
    return (span){start, (size_t)(end - start)};
}

static inline const char *span_end(span text) {
    return text.data + text.size;
}

static inline span span_after(span text, size_t count) {
    return (span){text.data + count, text.size - count};
}

static inline bool span_starts(span text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

static inline bool span_equal(span a, span b) {
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

/* The size of the first of `prefixes` that the text starts with, or 0. */
static inline size_t span_prefix_size(span text, const char *const *prefixes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (text.size > 0 && text.data[0] == prefixes[i][0] && span_starts(text, prefixes[i]))
            return strlen(prefixes[i]);
    return 0;
}

/* These do not depend on the locale, as <ctype.h> does. */
static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_letter(int c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static inline bool is_one_of(int c, const char *set) {
    return c != '\0' && strchr(set, c) != NULL;
}

static inline bool span_is_ascii(span text) {
    unsigned char all = 0;
    for (size_t i = 0; i < text.size; i++)
        all |= (unsigned char)text.data[i];
    return all < 0x80;
}

/* Any ASCII but letters and digits. */
static inline bool span_has_ascii_punctuation(span text) {
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        if (byte < 0x80 && !is_ascii_letter(byte) && !is_digit(byte)) return true;
    }
    return false;
}

/* As "Club" is, and neither "club" nor "CLUB". */
static inline bool span_is_capitalised(span text) {
    return text.size > 1 && text.data[0] >= 'A' && text.data[0] <= 'Z' && text.data[1] >= 'a';
}

static inline char closing_bracket(char opener) {
    if (opener == '(') return ')';
    return (char)(opener == '[' ? ']' : '}');
}

static inline bool is_line_break(int c) {
    return c == '\n' || c == '\r';
}

/* The bytes before the first line end, or all of them. */
static inline size_t span_line_size(span text) {
    size_t size = 0;
    while (size < text.size && !is_line_break(text.data[size]))
        size++;
    return size;
}

static inline bool is_continuation(char c) {
    return ((unsigned char)c & 0xC0) == 0x80;
}

/* Whether the text is one of `names`, which are in lower case with '|' between them. Ignores ASCII case. A
 * name that ends in '*' stands for all that start so. */
bool span_is_named(span text, const char *names);

bool span_is_digits(span text);

/* The bytes of the blank at the start, if any: white space, a no-break or zero-width space, or a BOM. */
size_t blank_size(span text);

span span_trim(span text);

/* Removes one pair of straight or curly quotes, and the padding inside them. */
span span_unquote(span text);

/* Counts line ends: LF, CRLF or CR. */
size_t count_lines(span text);

/* Removes the first line and its LF, CRLF or CR from `rest`, and returns the line. */
span span_take_line(span *rest);

/* Removes and returns the first run of text without blanks or `separators`; empty if none is left. */
span span_take_token(span *rest, const char *separators);

/* At most `limit` bytes, ending between characters. */
span span_clip(span text, size_t limit);

/* Decodes the first character and returns its size: 0 if it is malformed or cut short. */
static inline size_t utf8_decode(span text, int32_t *code) {
    static const int32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)text.data[0];
    *code = lead;
    if (lead < 0x80) return 1;
    const size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC0 || lead > 0xF4 || size > text.size) return 0;
    *code = lead & (0x7F >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text.data[i])) return 0;
        *code = *code << 6 | (text.data[i] & 0x3F);
    }
    const bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least[size] || *code > 0x10FFFF || surrogate ? 0 : size;
}

/* How many bytes at the start are well-formed UTF-8 without a NUL. */
size_t utf8_valid_size(span text);

/* Drops a last character that may go on in the next block. */
span utf8_whole_characters(span text);

#endif
