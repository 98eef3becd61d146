#include "output/fillings.h"

#include <inttypes.h>

#include "output/advice.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"

typedef struct {
    const invocation *call;
    const engine *source;
    uint64_t left_to_list;
} listing;

static bool show_one(void *context, const wl_ladder *ladder) {
    listing *const self = context;
    if (has_option(self->call, OPT_JSON))
        print_json(ladder_json(ladder));
    else
        print_ladder(self->source, ladder, has_option(self->call, OPT_ALL), false);
    output_check();
    note_words(self->source, ladder->words, ladder_size(ladder));
    return --self->left_to_list > 0;
}

static void explain_none(const engine *source, const char *const *rungs, size_t count,
                         const wl_ladder *none) {
    const char *const culprit = none->reason == WL_NO_FILLING ? NULL : rungs[none->failed_leg + 1];
    const wl_reason reason = none->reason;
    const wl_ladder *shortest;
    if (reason == WL_UNKNOWN_TARGET) {
        report_no_ladder(source, rungs[0], culprit, none);
        return;
    }
    if (reason == WL_DIFFERENT_LENGTHS) {
        say("no ladder: '%s' is not as long as what comes before it; "
            "--moves change,resize lets a step add or drop a letter",
            culprit);
        note_if_unlisted(source, culprit, rungs[0]);
    } else if (wl_search_solve(source->search, rungs[0], rungs[count - 1], 0, &shortest) != WL_OK) {
        say("no ladder fits these rungs");
    } else if (shortest->reason != WL_FOUND) {
        report_no_ladder(source, rungs[0], rungs[count - 1], shortest);
        return;
    } else if (shortest->steps == 0) {
        say("no ladder: no word may come twice, so the ends must differ");
    } else {
        say("no ladder of %zu step%s fits; the shortest between its ends has %" PRId32, count - 1,
            plural(count - 1), shortest->steps);
    }
    note_if_start_is_unlisted(source, rungs[0], rungs[count - 1]);
}

static void check(wl_status status) {
    if (status == WL_ERROR_LIMIT)
        fail("gave up, for the search would not end soon; give more letters or fewer rungs");
    must(status);
}

/* False, after the reason, if there is none. */
static bool show_first(listing *self, const char *const *rungs, size_t count) {
    const wl_ladder *ladder;
    check(wl_search_fill(self->source->search, rungs, count, &ladder));
    const bool found = ladder->reason == WL_FOUND;
    if (found)
        show_one(self, ladder);
    else if (has_option(self->call, OPT_JSON))
        print_json(ladder_json(ladder));
    else
        explain_none(self->source, rungs, count, ladder);
    return found;
}

int show_fillings(const invocation *call, const engine *source, const char *const *rungs, size_t count) {
    const uint64_t limit = option_number(call, OPT_LIMIT, UINT64_MAX);
    listing self = {call, source, limit};
    if (has_option(call, OPT_ALL))
        check(wl_search_each_filling(source->search, rungs, count, show_one, &self));
    if (self.left_to_list == limit && !show_first(&self, rungs, count)) return EXIT_NO;
    note_if_start_is_unlisted(source, rungs[0], rungs[count - 1]);
    return EXIT_YES;
}
