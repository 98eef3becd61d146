/* The two readers that find the cases of a paste. */
#ifndef WL_PRACTICE_CASES_H
#define WL_PRACTICE_CASES_H

#include "base/problem.h"
#include "practice/judge/case_file.h"

/* Both take well-formed UTF-8, and explain WL_ERROR_CONTENT in `why`. Free the file even after a failure. */
wl_status cases_read(span text, bool read_comments, case_file *out, problem *why);
wl_status uva_read(span text, wl_judge judge, case_file *out, problem *why);

void case_file_free(case_file *self);

#endif
