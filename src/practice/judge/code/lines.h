/* Telling which lines of a paste are code. It goes by paragraphs, since a line such as "return answer" shows
 * nothing by itself. A paragraph is a fenced block, or runs to a blank line that no indented line follows. */
#ifndef WL_PRACTICE_CODE_LINES_H
#define WL_PRACTICE_CODE_LINES_H

#include "base/span.h"

typedef struct {
    span text;
    bool is_code;
} paragraph;

/* Removes the first from `rest`, which is not empty. */
paragraph paragraph_take(span *rest);

#endif
