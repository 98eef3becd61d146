#include "output/schedule.h"

#include <inttypes.h>

#include "console/escape.h"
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

static const char *first_uncommon(const engine *source, const char *const *words, size_t count) {
    size_t i = 0;
    while (i + 1 < count && (entry_of(source->lexicon, words[i]).flags & WL_ENTRY_COMMON))
        i++;
    return words[i];
}

void report_flaw(const engine *source, const char *file, size_t line, wl_flaw flaw, const wl_puzzle *puzzle) {
    const wl_ladder *const ladder = puzzle->ladder;
    const char *const ends[] = {ladder->from, ladder->to};
    char why[sizeof(excerpt) + 80];
    if (flaw == WL_FLAW_UNLISTED_END)
        snprintf(why, sizeof why, "'%s' is not in the list",
                 excerpt_of(span_of(ends[entry_of(source->lexicon, ends[0]).word != NULL])).text);
    else if (flaw == WL_FLAW_UNCOMMON_END)
        snprintf(why, sizeof why, "'%s' is not a common word",
                 excerpt_of(span_of(first_uncommon(source, ends, 2))).text);
    else if (flaw == WL_FLAW_PAR || flaw == WL_FLAW_DETOUR)
        snprintf(why, sizeof why, "its par, %" PRId32 ", %s", ladder->steps,
                 flaw == WL_FLAW_PAR ? "is not the one that was set" : "does not meet --detour");
    else if (flaw == WL_FLAW_UNCOMMON_LADDER)
        snprintf(why, sizeof why, "its par, %" PRId32 ", needs an uncommon word, such as '%s'", ladder->steps,
                 excerpt_of(span_of(first_uncommon(source, ladder->words, ladder_size(ladder)))).text);
    else
        snprintf(why, sizeof why, "%s",
                 flaw == WL_FLAW_NO_LADDER    ? "there is no ladder"
                 : flaw == WL_FLAW_REPEATED   ? "the pair has been set before"
                 : flaw == WL_FLAW_NOT_UNIQUE ? "it has several shortest ladders"
                                              : "its ends do not meet --length, --from, --to or --ends");
    if (file)
        say("%s: line %zu: %s %s is not fair: %s", file, line, ends[0], ends[1], why);
    else
        say("%s %s is not fair: %s", ends[0], ends[1], why);
}
