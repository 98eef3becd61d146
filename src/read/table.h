/* Recognising a table: its delimiter, and the columns of its words and weights. */
#ifndef WL_READ_TABLE_H
#define WL_READ_TABLE_H

#include "read/layout.h"
#include "read/sample.h"

/* Each of these fills in `out` if it returns true. */

/* Whether a header above `before_line` names a column of words. */
bool table_with_header(const sample_lines *lines, size_t before_line, layout *out);

/* Whether there is any such header, or most rows are a word and numbers. */
bool table_recognize(const sample_lines *lines, layout *out);

/* Whether the column that the user named, counted from 0, holds words. */
bool table_with_column(const sample_lines *lines, size_t column, layout *out);

void table_describe(const layout *table, problem *out);

#endif
