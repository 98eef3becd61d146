#include "console/json.h"

#include "console/progress.h"

static void *allocate_for_json(size_t size) {
    return must_have(allocate(size, 1));
}

void json_start(void) {
    json_set_alloc_funcs(allocate_for_json, free);
}

void print_json(json_t *value) {
    progress_clear();
    char *const text = must_have(json_dumps(must_have(value), JSON_ENCODE_ANY | JSON_COMPACT));
    puts(text);
    output_check();
    free(text);
    json_decref(value);
}

json_t *json_words(const char *const *words, size_t count) {
    json_t *const array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, json_string(words[i]));
    return array;
}

json_t *json_steps(int32_t steps) {
    return steps == WL_NO_LADDER ? json_null() : json_integer(steps);
}

json_t *case_json(wl_case given) {
    return json_pack("{s:s, s:s, s:o}", "begin", given.begin, "target", given.target, "words",
                     json_words(given.words, given.count));
}
