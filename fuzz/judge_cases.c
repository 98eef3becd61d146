/* Any bytes as a paste. What is accepted must be solvable, and must read back the same from the site's own
 * form. */
#include <string.h>

#include "fuzz.h"
#include "wordladder_practice.h"

static void check_reads_back(const wl_grade *grade) {
    wl_paste *again;
    const wl_pasted_case *copy = NULL;
    require(wl_paste_new(grade->site_text, strlen(grade->site_text), grade->judge, &again) == WL_OK,
            "memory");
    require(wl_paste_view(again)->cases == 1 && wl_paste_case(again, 0, &copy) == WL_OK, "a case reads back");
    require(strcmp(copy->grade->site_text, grade->site_text) == 0, "its words read back");
    wl_paste_free(again);

    wl_grade *answered;
    require(wl_grade_new(grade->judge, &grade->given, &(wl_run){.text = grade->expected}, &answered) == WL_OK,
            "memory");
    require(answered->verdict == WL_PASS && answered->got_is_answer, "the expected answer passes");
    wl_grade_free(answered);
}

static void check_paste(const char *text, size_t size, wl_judge judge) {
    wl_paste *paste;
    require(wl_paste_new(text, size, judge, &paste) == WL_OK, "memory");
    const wl_paste_summary *const summary = wl_paste_view(paste);
    require(*summary->error ? summary->cases == 0 : summary->cases > 0 || judge,
            "there are cases, or there is a reason");
    for (size_t i = 0; i < summary->cases; i++) {
        const wl_pasted_case *pasted;
        const wl_status status = wl_paste_case(paste, i, &pasted);
        require(status == WL_OK || status == WL_ERROR_LIMIT, "every word is checked");
        if (status == WL_OK && !judge) check_reads_back(pasted->grade);
    }
    wl_paste_free(paste);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *const text = (const char *)data;
    check_paste(text, size, WL_NO_JUDGE);
    check_paste(text, size, size % 2 ? WL_UVA_429 : WL_UVA_10150);
    /* A solution can return anything. */
    char returned[256] = "";
    wl_grade *grade;
    memcpy(returned, text, size < sizeof returned ? size : sizeof returned - 1);
    require(wl_grade_new(WL_LEETCODE_126, &wl_judge_sample(WL_LEETCODE_126, 2)->given,
                         &(wl_run){.text = returned}, &grade) == WL_OK,
            "memory");
    wl_grade_free(grade);
    return 0;
}
