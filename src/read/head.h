/* The lines by which a layout is judged: those of the first 64 KiB that are neither blank nor comments. */
#ifndef WL_READ_HEAD_H
#define WL_READ_HEAD_H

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
} head_line;

typedef ARRAY(head_line) head_lines;

wl_status head_collect(span text, size_t first_number, head_lines *out);

text_kind classify_text(span text);

/* What a number of words have in common, to tell a heading from them. */
typedef struct {
    size_t count;
    size_t by_case[4];
    size_t length; /* that all share, or 0 */
} peers;

/* Passes over text that is not a word. */
void peers_add(peers *self, span text);

bool peers_differ_in_case(const peers *self, span text);

#endif
