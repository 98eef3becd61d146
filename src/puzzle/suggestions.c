/* The neighbours of a word that are fit to offer. */
#include "search/search.h"

static wl_status append_neighbors(wl_search *self, const text_list *neighbors, bool common) {
    for (size_t i = 0; i < neighbors->count; i++) {
        wl_entry entry;
        TRY(wl_lexicon_find(self->graph->lexicon, neighbors->items[i], &entry));
        if ((entry.flags & (WL_ENTRY_COMMON | WL_ENTRY_OFFENSIVE)) == (common ? WL_ENTRY_COMMON : 0))
            TRY(ARRAY_PUSH(self->suggestions, entry.word));
    }
    return WL_OK;
}

wl_status wl_search_suggest(wl_search *search, const char *text, const char *const **words, size_t *count) {
    if (!search || !words || !count) return WL_ERROR_ARGUMENT;
    text_list *const neighbors = &search->draft.words;
    TRY(search_list_neighbors(search, text, neighbors));
    search->suggestions.count = 0;
    TRY(append_neighbors(search, neighbors, true));
    TRY(append_neighbors(search, neighbors, false));
    *words = search->suggestions.items;
    *count = search->suggestions.count;
    return WL_OK;
}
