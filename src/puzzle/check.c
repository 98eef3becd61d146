/* What a game needs while it is played: judging a ladder, and hinting at one. */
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

wl_status wl_search_hint(wl_search *search, const char *from, const char *to, const wl_hint **hint) {
    const wl_ladder *ladder;
    if (!hint) return WL_ERROR_ARGUMENT;
    TRY(wl_search_solve(search, from, to, 0, &ladder));
    wl_hint *const result = &search->hint;
    *result = (wl_hint){.steps = ladder->steps};
    *hint = result;
    if (ladder->steps < 1) return WL_OK;

    const char *letter = result->next = ladder->words[1];
    TRY(wl_word_step(ladder->from, result->next, &result->move, &result->position));
    for (size_t i = 0; i < result->position; i++)
        letter += wl_letter_size(letter);
    search->letter.count = 0;
    TRY(bytes_append(&search->letter, letter, wl_letter_size(letter)));
    result->letter = search->letter.items;
    return WL_OK;
}
