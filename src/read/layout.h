/* Deciding a layout. Each layout has one rule that says whether the sample of a file fits it, and the first
 * that fits wins. If none does, the file is refused rather than guessed at. */
#ifndef WL_READ_LAYOUT_H
#define WL_READ_LAYOUT_H

#include "base/span.h"
#include "base/status.h"

typedef enum {
    LAYOUT_EMPTY, /* only blank lines and comments so far */
    LAYOUT_LINES,
    LAYOUT_TABLE,
    LAYOUT_SPLIT,      /* everything is words */
    LAYOUT_EQUAL_ROWS, /* each line is words of one length */
    LAYOUT_HUNSPELL,
    LAYOUT_GRAPHBASE,
    LAYOUT_LITERAL, /* JSON, or an array in source code */
} layout_kind;

typedef struct {
    char delimiter;
    size_t word_column, weight_column; /* from 0; the latter may be NO_COLUMN */
    size_t width; /* between spaces, text past this many cells makes the entry a phrase */
} table_shape;

typedef struct {
    size_t offset; /* of the opening bracket */
    bool in_source;
} literal_start;

typedef struct {
    layout_kind kind;
    size_t first_line;   /* those before it are headings */
    bool digits;         /* the words are strings of digits */
    bool decimal_commas; /* some weight has one */
    table_shape table;
    literal_start literal;
    char description[128];
} layout;

/* `sample` is well-formed and starts in `line`. A `column` (from 1) or `split` overrides the rules. */
wl_status layout_decide(span sample, size_t line, size_t column, bool split, layout *out, problem *why);

#endif
