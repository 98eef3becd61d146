#include "puzzle/hints.h"

#include "search/search.h"
#include "text/letters.h"

/* A position and a letter describe a step only where every step changes one letter. */
static bool level_is_allowed(unsigned level, unsigned moves) {
    const bool names_letter = level == WL_HINT_POSITION || level == WL_HINT_LETTER;
    const bool changes_one = moves == WL_MOVE_CHANGE || moves == WL_MOVE_JAMO;
    return level == WL_HINT_STEPS || level == WL_HINT_WORD || (names_letter && changes_one);
}

wl_hint_level hint_level_after(unsigned level, unsigned moves) {
    return level_is_allowed(level + 1, moves) ? (wl_hint_level)(level + 1) : WL_HINT_WORD;
}

static bool find_changed_part(void *context, const wl_word_part *each) {
    wl_hint *const hint = context;
    if (each->differs) hint->part = each->part;
    return !each->differs;
}

wl_status wl_search_hint(wl_search *search, const char *from, const char *to, const wl_hint **hint) {
    if (!search || !hint) return WL_ERROR_ARGUMENT;
    TRY(search_draft_ladder(search, (const char *const[]){from, to}, 2, 0));
    const wl_ladder *const ladder = &search->draft.ladder;
    wl_hint *const result = &search->hint;
    *result = (wl_hint){.steps = ladder->steps, .fewest = ladder->steps};
    *hint = result;
    if (ladder->steps < 1) return WL_OK;

    result->next = ladder->words[1];
    TRY(wl_word_step(ladder->from, result->next, &result->move, &result->position));
    if (!result->move) result->move = WL_MOVE_ANAGRAM;
    if (result->move == WL_MOVE_CHANGE && (search->graph->moves & WL_MOVE_JAMO)) {
        result->move = WL_MOVE_JAMO;
        TRY(wl_word_each_part(result->next, ladder->from, find_changed_part, result));
    }
    TRY(bytes_set(&search->hint_letter, letter_at(result->next, result->position)));
    result->letter = search->hint_letter.items;
    return WL_OK;
}

wl_status wl_search_hint_at(wl_search *search, const char *from, const char *to, wl_hint_level level,
                            const wl_hint **hint) {
    if (!search || !level_is_allowed(level, search->graph->moves)) return WL_ERROR_ARGUMENT;
    TRY(wl_search_hint(search, from, to, hint));
    wl_hint *const result = &search->hint;
    const bool shows_position =
        level >= WL_HINT_POSITION && level_is_allowed(WL_HINT_POSITION, search->graph->moves);
    if (!shows_position || result->steps < 1) {
        result->move = 0;
        result->position = 0;
        result->part = WL_PART_LETTER;
    }
    if (!shows_position || level < WL_HINT_LETTER) result->letter = NULL;
    if (level < WL_HINT_WORD) result->next = NULL;
    return WL_OK;
}
