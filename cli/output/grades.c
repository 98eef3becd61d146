#include "output/grades.h"

json_t *answer_as_json(const char *answer) {
    json_t *const value = json_loads(answer, JSON_DECODE_ANY, NULL);
    /* A number may be too large for Jansson. */
    return value ? value : json_string(answer);
}

json_t *grade_ladder_json(const wl_grade *grade) {
    return json_words(grade->ladder, grade->steps == WL_NO_LADDER ? 0 : (size_t)grade->steps + 1);
}
