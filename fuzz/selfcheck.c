/* Any bytes as a solution to wrap, and as what a wrapped solution printed. Few would pass the checksum by
 * chance, so they are also read with the right one added. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "practice/selfcheck/cases.h"

static void read_result(const char *text, size_t size) {
    wl_selfcheck_result *result;
    require(wl_selfcheck_result_new(text, size, &result) == WL_OK, "memory");
    require(!result->refusal != !result->finding, "it has a finding or a reason");
    const wl_finding *const found = result->finding;
    if (found) require(!found->grade || found->grade->verdict != WL_PASS, "the case that is shown failed");
    for (size_t i = 0; found && i < found->diagnosis_count; i++)
        require(found->diagnoses[i]->failed->grade->got && *found->diagnoses[i]->text,
                "its evidence was run");
    wl_selfcheck_result_free(result);
}

static void wrap(const char *source, wl_language language) {
    wl_selfcheck *check, *again;
    require(wl_selfcheck_new(source, language, WL_NO_JUDGE, strlen(source) % 4, &check) == WL_OK, "memory");
    require(!check->refusal != !check->source, "it has a source or a reason");
    if (check->source) {
        require(wl_selfcheck_new(check->source, language, WL_NO_JUDGE, 0, &again) == WL_OK, "memory");
        require(again->refusal, "it is not wrapped twice");
        wl_selfcheck_free(again);
    }
    wl_selfcheck_free(check);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    byte_list text = {0};
    require(bytes_set(&text, (span){(const char *)data, size}) == WL_OK, "memory");
    require(wl_language_of_source(text.items) <= WL_OTHER_LANGUAGE, "a language");
    for (wl_language language = WL_JAVA; language <= WL_KOTLIN; language++)
        wrap(text.items, language);
    read_result((const char *)data, size);
    require(bytes_append_text(&text, checksum_of(bytes_span(&text)).text) == WL_OK, "memory");
    read_result(text.items, text.count);
    free(text.items);
    return 0;
}
