/* Titles and headers: the lines at the top that are out of keeping with the lower half of the sample. */
#ifndef WL_READ_HEADINGS_H
#define WL_READ_HEADINGS_H

#include "read/layout.h"
#include "read/sample.h"

/* The index of the first line that is not one; the last line never is. */
size_t headings_end(const sample_lines *lines, const layout *found);

/* Whether there are several cells, and none is a number or stands for one. */
bool could_be_header(const row *cells);

#endif
