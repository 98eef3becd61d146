/* Any text as pasted cases. What is accepted must be solvable, and must read back the same from JSON. */
#include "fuzz.h"
#include "judge/cases.h"
#include "output.h"

static void check_case(const pasted_case *given) {
    const exercise task = case_exercise(given);
    int32_t steps;
    require(wl_min_steps(task.begin, task.target, task.words, task.count, &steps) == WL_OK,
            "every word is checked");

    json_t *const object = json_pack("{s:o, s:s, s:s}", "words", json_words(task.words, task.count), "begin",
                                     task.begin, "target", task.target);
    char *const text = json_dumps(object, task.count % 2 ? JSON_ENSURE_ASCII : JSON_INDENT(1));
    case_file again;
    problem why;
    require(cases_parse(span_of(text), &again, &why) == WL_OK && again.cases.count == 1, "a case reads back");
    const exercise copy = case_exercise(&again.cases.items[0]);
    require(strcmp(copy.begin, task.begin) == 0 && strcmp(copy.target, task.target) == 0,
            "its ends read back");
    require(copy.count == task.count, "its list is as long");
    for (size_t i = 0; i < copy.count; i++)
        require(strcmp(copy.words[i], task.words[i]) == 0, "its words read back");
    cases_free(&again);
    free(text);
    json_decref(object);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const span bytes = {(const char *)data, size};
    const size_t valid = utf8_valid_size(bytes);
    char *const text = copy_text((span){bytes.data, valid});
    case_file file;
    problem why = {""};
    const wl_status status = cases_parse((span){text, valid}, &file, &why);
    require(status == WL_OK ? file.cases.count > 0 : why.text[0] != '\0',
            "there are cases, or there is a reason");
    for (size_t i = 0; i < file.cases.count; i++)
        check_case(&file.cases.items[i]);
    cases_free(&file);
    free(text);
    return 0;
}
