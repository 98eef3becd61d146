/* The sample that decides a layout: the lines of the first 64 KiB that are neither blank nor comments. */
#ifndef WL_READ_SAMPLE_H
#define WL_READ_SAMPLE_H

#include "base/array.h"
#include "base/span.h"

/* Titles and headers are looked for among this many lines. */
enum { MAX_HEADINGS = 12 };

typedef enum {
    TEXT_EMPTY,
    TEXT_WORD,
    TEXT_DIGITS,
    TEXT_NEAR_WORD, /* one token that a dictionary might hold, but no word: "AA's", "x-ray" */
    TEXT_OTHER,
} text_kind;

typedef struct {
    span text;
    uint32_t number;
    uint8_t kind; /* the text_kind of the line as a single cell */
    bool blank_follows;
} sample_line;

typedef ARRAY(sample_line) sample_lines;

wl_status sample_collect(span text, size_t first_number, sample_lines *out);

text_kind classify_text(span text);

/* What a number of words have in common, to tell a heading from them. */
typedef struct {
    size_t count;
    size_t by_case[4];
    size_t length; /* that all share, or 0 */
} word_traits;

/* Passes over text that is not a word. */
void traits_add(word_traits *self, span text);

bool traits_differ_in_case(const word_traits *self, span text);

#endif
