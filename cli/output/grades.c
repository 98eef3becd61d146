#include "output/grades.h"

json_t *answer_as_json(const char *answer) {
    json_t *const value = json_loads(answer, JSON_DECODE_ANY, NULL);
    /* A number may be too large for Jansson. */
    return value ? value : json_string(answer);
}

json_t *grade_got_json(const wl_grade *grade) {
    if (grade->ending != WL_RETURNED) return json_null();
    return grade->got_is_answer ? answer_as_json(grade->got)
                                : json_stringn(grade->got, span_clip(span_of(grade->got), ANSWER_BYTES).size);
}

void print_row(const char *label, const char *text) {
    enum { VALUE_COLUMN = 12 };
    printf("  %-*s", VALUE_COLUMN - 2, label);
    print_wrapped(text, VALUE_COLUMN, output_width() - 1);
}

json_t *grade_ladder_json(const wl_grade *grade) {
    return json_words(grade->ladder, grade->steps == WL_NO_LADDER ? 0 : (size_t)grade->steps + 1);
}
