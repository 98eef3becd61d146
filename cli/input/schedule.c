#include "input/schedule.h"

#include "input/text.h"

wl_schedule *schedule_read(const char *path, bool has_header) {
    const byte_list text = input_read_all(path);
    wl_schedule *schedule;
    must(wl_schedule_new(text.items, text.count, has_header ? WL_HAS_HEADER : 0, &schedule));
    free(text.items);
    const wl_message *const refusal = wl_schedule_refusal(schedule);
    if (refusal) fail("%s: %s", input_name(path), refusal->text);
    return schedule;
}
