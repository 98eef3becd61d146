#include "input/lookup.h"

#include "console/messages.h"

wl_entry entry_of(const wl_lexicon *lexicon, const char *word) {
    wl_entry entry;
    must(wl_lexicon_find(lexicon, word, &entry));
    return entry;
}

const char *spelling_of(const wl_lexicon *lexicon, const char *word, char buffer[WL_WORD_SIZE]) {
    must(wl_lexicon_spell(lexicon, word, buffer));
    return buffer;
}

size_t graph_lengths(const wl_lexicon *lexicon, unsigned moves, size_t lengths[WL_MAX_LETTERS]) {
    size_t count = 0;
    for (size_t length = 1; length <= WL_MAX_LETTERS; length++)
        if (wl_lexicon_size(lexicon, length) > 0) lengths[count++] = length;
    if (count == 0 || !(moves & WL_MOVE_RESIZE)) return count;
    lengths[0] = 0;
    return 1;
}
