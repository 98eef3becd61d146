/* How a file holds its words. */
#ifndef WL_READ_LAYOUT_H
#define WL_READ_LAYOUT_H

#include "base/problem.h"

typedef enum {
    LAYOUT_EMPTY, /* only blank lines and comments so far */
    LAYOUT_LINES,
    LAYOUT_TABLE,
    LAYOUT_SPLIT,      /* everything is words */
    LAYOUT_EQUAL_ROWS, /* each line is words of one length */
    LAYOUT_HUNSPELL,
    LAYOUT_GRAPHBASE,
    LAYOUT_CODE, /* or JSON */
} layout_kind;

typedef struct {
    layout_kind kind;
    size_t first_line; /* those before it are headings */
    bool digits;       /* the words are strings of digits */
    /* Of a table. */
    char delimiter;
    char header[128];                  /* or its start; it comes again in files that were joined */
    bool has_ranks;                    /* in the column of weights */
    size_t word_column, weight_column; /* from 0; the latter may be NO_COLUMN */
    size_t width;                      /* between spaces, text past this many cells makes a phrase */
} layout;

/* What the user says in place of the rules: LAYOUT_EMPTY for nothing, and a table's column from 1, or 0. */
typedef struct {
    layout_kind kind;
    size_t column;
} layout_request;

#endif
