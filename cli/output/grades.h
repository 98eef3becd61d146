/* The parts of a graded case, as JSON. */
#ifndef CLI_OUTPUT_GRADES_H
#define CLI_OUTPUT_GRADES_H

#include "console/json.h"

/* How much of a solution's answer is shown. */
enum { ANSWER_BYTES = 200 };

/* An answer, which the library gives as JSON text. */
json_t *answer_as_json(const char *answer);

json_t *grade_ladder_json(const wl_grade *grade);
json_t *grade_got_json(const wl_grade *grade); /* null unless the run returned */

/* A labelled line of a report, wrapped. */
void print_row(const char *label, const char *text);

#endif
