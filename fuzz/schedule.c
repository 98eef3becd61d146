/* Any bytes as a schedule. It has words or a reason, and its pairs read back the same from plain lines. */
#include <string.h>

#include "fuzz.h"
#include "wordladder.h"

static void check_reads_back(const wl_pair *pair) {
    char line[2 * WL_WORD_SIZE + 16];
    wl_schedule *again;
    const int size = snprintf(line, sizeof line, "%s\t%s\t%d\n", pair->from, pair->to, (int)pair->par);
    require(wl_schedule_new(line, (size_t)size, 0, &again) == WL_OK, "memory");
    const wl_pair *const copy = wl_schedule_pair(again, 0);
    require(copy && strcmp(copy->from, pair->from) == 0 && strcmp(copy->to, pair->to) == 0,
            "its words read back");
    require(copy->par == pair->par, "its par reads back");
    wl_schedule_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    wl_schedule *schedule;
    require(wl_schedule_new(data, size, size % 2 ? WL_HAS_HEADER : 0, &schedule) == WL_OK, "memory");
    require(!wl_schedule_refusal(schedule) || !wl_schedule_pair(schedule, 0), "a refusal leaves no pairs");
    const wl_pair *pair;
    for (size_t i = 0; (pair = wl_schedule_pair(schedule, i)); i++)
        check_reads_back(pair);
    wl_schedule_free(schedule);
    return 0;
}
