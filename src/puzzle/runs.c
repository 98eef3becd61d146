#include "puzzle/runs.h"

static bool has_run(const text_list *words, const char *const run[3]) {
    for (size_t middle = 1; middle + 1 < words->count; middle++) {
        const char *const before = words->items[middle - 1], *const after = words->items[middle + 1];
        if (words->items[middle] != run[1]) continue;
        return (before == run[0] && after == run[2]) || (before == run[2] && after == run[0]);
    }
    return false;
}

bool runs_are_repeated_by(const recent_runs *self, const wl_ladder *ladder) {
    for (int32_t first = 0; first + 2 <= ladder->steps; first++)
        for (size_t i = 0; i < RECENT_LADDERS; i++)
            if (has_run(&self->ladders[i], ladder->words + first)) return true;
    return false;
}

wl_status runs_add(recent_runs *self, const wl_ladder *ladder) {
    text_list *const words = &self->ladders[self->oldest];
    self->oldest = (self->oldest + 1) % RECENT_LADDERS;
    words->count = 0;
    for (int32_t i = 0; i <= ladder->steps; i++)
        TRY(ARRAY_PUSH(*words, ladder->words[i]));
    return WL_OK;
}

void runs_free(recent_runs *self) {
    for (size_t i = 0; i < RECENT_LADDERS; i++)
        free(self->ladders[i].items);
}
