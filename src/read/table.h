/* Recognising a table: its delimiter, its headings, and the columns of its words and weights. */
#ifndef WL_READ_TABLE_H
#define WL_READ_TABLE_H

#include "read/layout.h"
#include "read/sample.h"

/* Whether a header names a column of words, or most rows are a word and numbers. Fills in `out` if so. */
bool table_detect(const sample_lines *lines, layout *out);

/* The same where the user has named the column, from 0. False if it holds no words. */
bool table_with_column(const sample_lines *lines, size_t column, layout *out);

#endif
