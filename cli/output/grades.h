/* The parts of a graded case, as JSON. */
#ifndef CLI_OUTPUT_GRADES_H
#define CLI_OUTPUT_GRADES_H

#include "console/json.h"

/* An answer, which the library gives as JSON text. */
json_t *answer_as_json(const char *answer);

json_t *grade_ladder_json(const wl_grade *grade);

#endif
