#include "output/schedule.h"

#include <inttypes.h>

#include "console/progress.h"
#include "output/ladders.h"

void schedule_print(const wl_puzzle *puzzle, const date *day, bool as_json) {
    const wl_ladder *const ladder = puzzle->ladder;
    char when[40] = "";
    if (day) snprintf(when, sizeof when, "%04d-%02d-%02d", day->year, day->month, day->day);
    progress_clear();
    if (as_json) {
        json_t *const line = ladder_json(ladder);
        json_object_set_new(line, "count", json_string(puzzle->count));
        if (day) json_object_set_new(line, "date", json_string(when));
        print_json(line);
    } else if (output_is_terminal()) {
        printf("%s%s%s%s → %s%s  %" PRId32 " step%s  ", when, day ? "  " : "", style(STYLE_BOLD),
               ladder->from, ladder->to, style(STYLE_PLAIN), ladder->steps, plural((uint64_t)ladder->steps));
        print_ladder_line(ladder->words, ladder_size(ladder));
        putchar('\n');
    } else {
        printf("%s\t%s\t%" PRId32 "\t", ladder->from, ladder->to, ladder->steps);
        for (size_t i = 0; i < ladder_size(ladder); i++)
            printf("%s%s", i > 0 ? " " : "", ladder->words[i]);
        printf("%s%s\n", day ? "\t" : "", when);
    }
    output_check();
}
