#include "graph/edits.h"

typedef struct {
    const wl_lexicon *lexicon;
    span key;
    size_t length;
    id_list *found;
} editor;

static const span nothing = {"", 0};

static wl_status try_edit(const editor *self, span old, span first, span second, size_t new_length) {
    char edited[KEY_CAPACITY];
    const uint32_t id =
        lexicon_find(self->lexicon, key_edit(self->key, old, first, second, edited), new_length);
    return id == NO_WORD ? WL_OK : ARRAY_PUSH(*self->found, id);
}

/* Equal letters side by side are passed over: either "o" of "book" drops to "bok", and swapping them is no
 * step. */
static wl_status try_drops_and_swaps(const editor *self, unsigned moves) {
    span previous = nothing;
    for (const char *at = self->key.data; *at; at = span_end(previous)) {
        const span letter = key_letter(at);
        if (!span_equal(letter, previous)) {
            if (moves & WL_MOVE_RESIZE) TRY(try_edit(self, letter, nothing, nothing, self->length - 1));
            if ((moves & WL_MOVE_SWAP) && previous.size > 0)
                TRY(try_edit(self, span_between(previous.data, span_end(letter)), letter, previous,
                             self->length));
        }
        previous = letter;
    }
    return WL_OK;
}

static wl_status find_changes(const editor *self, pattern_finder *patterns) {
    for (const char *at = self->key.data; *at; at = key_after_letter(at))
        TRY(patterns_match(patterns, self->lexicon,
                           (word_pattern){self->key, key_letter(at), key_letter(at), self->length},
                           self->found));
    return WL_OK;
}

static wl_status find_jamo_changes(const editor *self, pattern_finder *patterns) {
    id_list *const found = self->found;
    size_t kept = found->count;
    TRY(find_changes(self, patterns));
    patterns->work += found->count - kept;
    for (size_t i = kept; i < found->count; i++)
        if (key_count_differences(self->key.data, lexicon_key(self->lexicon, found->items[i]),
                                  WL_MOVE_JAMO) == 1)
            found->items[kept++] = found->items[i];
    found->count = kept;
    return WL_OK;
}

/* A letter is never inserted before an equal letter, so that no word is found twice. */
static wl_status find_additions(const editor *self, pattern_finder *patterns) {
    for (const char *at = self->key.data;; at = key_after_letter(at)) {
        const word_pattern wanted = {self->key, {at, 0}, *at ? key_letter(at) : nothing, self->length + 1};
        TRY(patterns_match(patterns, self->lexicon, wanted, self->found));
        if (!*at) return WL_OK;
    }
}

wl_status edits_neighbors(const wl_graph *graph, span key, size_t length, pattern_finder *patterns,
                          id_list *out) {
    const editor self = {graph->lexicon, key, length, out};
    if (graph->moves & WL_MOVE_CHANGE) TRY(find_changes(&self, patterns));
    if (graph->moves & WL_MOVE_JAMO) TRY(find_jamo_changes(&self, patterns));
    if (graph->moves & WL_MOVE_RESIZE) TRY(find_additions(&self, patterns));
    if (graph->moves & WL_MOVE_ANAGRAM)
        TRY(patterns_match_anagrams(patterns, graph->lexicon, key, length, out));
    return graph->moves & (WL_MOVE_RESIZE | WL_MOVE_SWAP) ? try_drops_and_swaps(&self, graph->moves) : WL_OK;
}
