/* Recognising a table: its delimiter, its headings, and the columns of its words and weights. Each function
 * fills in `out` if it returns true. */
#ifndef WL_READ_TABLE_H
#define WL_READ_TABLE_H

#include "read/layout.h"
#include "read/sample.h"

/* Whether a header that ends by `last_line` names a column of words. */
bool table_with_header(const sample_lines *lines, size_t last_line, layout *out);

/* Whether most rows are a word and numbers. */
bool table_with_numbers(const sample_lines *lines, layout *out);

/* Whether the column that the user named, counted from 0, holds words. */
bool table_with_column(const sample_lines *lines, size_t column, layout *out);

#endif
