/* Judging a player's ladder. */
#include "search/search.h"

wl_status wl_search_check(wl_search *search, const char *const *words, size_t count, const wl_check **check) {
    if (!search || !words || count == 0 || !check) return WL_ERROR_ARGUMENT;
    wl_check *const result = &search->check;
    *result = (wl_check){.fault = WL_VALID};
    for (size_t step = 1; step < count; step++) {
        unsigned move;
        wl_entry entry;
        TRY(wl_word_step(words[step - 1], words[step], &move, NULL));
        TRY(wl_lexicon_find(search->graph->lexicon, words[step], &entry));
        const bool is_step = move & search->graph->moves;
        if (result->fault == WL_VALID && (!is_step || !entry.word))
            *result = (wl_check){.fault = is_step ? WL_UNKNOWN_WORD : WL_NOT_ONE_STEP, .bad_step = step};
    }
    *check = result;
    return wl_search_steps(search, words[0], words[count - 1], 0, &result->par);
}
