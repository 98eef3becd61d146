/* Judging a player's ladder. */
#include "search/search.h"

wl_status wl_search_check(wl_search *search, const char *const *words, size_t count, const wl_check **check) {
    if (!search || !words || count == 0 || !check) return WL_ERROR_ARGUMENT;
    wl_check *const result = &search->check;
    *result = (wl_check){.fault = WL_VALID};
    word rungs[2];
    for (size_t step = 0; step < count; step++) {
        uint32_t id;
        size_t position;
        TRY(lexicon_parse(search->graph->lexicon, words[step], &rungs[step % 2], &id));
        if (step == 0 || result->fault != WL_VALID) continue;
        const bool is_step = key_move(rungs[0].key, rungs[1].key, search->graph->moves, &position);
        if (!is_step || id == NO_WORD)
            *result = (wl_check){.fault = is_step ? WL_UNKNOWN_WORD : WL_NOT_ONE_STEP, .bad_step = step};
    }
    *check = result;
    return wl_search_steps(search, words[0], words[count - 1], 0, &result->par);
}
