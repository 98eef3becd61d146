#include "output/advice.h"

#include "input/hangul.h"
#include "input/load_notes.h"

static bool is_word(const engine *source, const char *text) {
    wl_entry entry;
    return text && wl_lexicon_find(source->lexicon, text, &entry) == WL_OK;
}

/* A dropped or added letter leads to lengths that a search has no need of. NULL if they are loaded already,
 * or cannot be. */
static wl_lexicon *load_lengths_around(const engine *source, const char *word) {
    const size_t length = require_word(word), shortest = has_loose_jamo(word) ? 1 : larger(length - 1, 1);
    const length_range loaded = source->lengths;
    const length_range wanted = {shortest, smaller(length + 1, WL_MAX_LETTERS)};
    if (loaded.most == 0 || (loaded.least <= wanted.least && wanted.most <= loaded.most)) return NULL;
    return lists_reload(source->call, wanted);
}

void report_unlisted(const engine *source, const char *lead, const char *word, const char *other) {
    wl_lexicon *const wider = load_lengths_around(source, word);
    const char *meant[WL_MAX_CORRECTIONS];
    size_t count;
    must(wl_lexicon_correct(wider ? wider : source->lexicon, word, is_word(source, other) ? other : NULL,
                            source->moves, meant, &count));
    byte_list shown = {0};
    for (size_t i = 0; i < count; i++) {
        append_text(&shown, i == 0 ? "; near it: " : ", ");
        append_text(&shown, meant[i]);
    }
    say("%s'%s' is not in the list%s", lead, word, count ? shown.items : "");
    load_notes_explain_absence();
    free(shown.items);
    wl_lexicon_free(wider);
}

void note_if_unlisted(const engine *source, const char *word, const char *other) {
    if (is_word(source, word) && !entry_of(source->lexicon, word).word)
        report_unlisted(source, "", word, other);
}

static bool is_like_an_exercise(const engine *source) {
    enum { MOST_PROGRAMMERS_WORDS = 50 };
    return lists_are_inline(source->call) ||
           (!source->builtin && wl_lexicon_size(source->lexicon, 0) <= MOST_PROGRAMMERS_WORDS);
}

void note_if_start_is_unlisted(const engine *source, const char *from, const char *to) {
    if (!is_like_an_exercise(source)) note_if_unlisted(source, from, to);
}

static bool append_pair(void *context, const char *from, const char *to) {
    byte_list *const shown = context;
    append_text(shown, shown->count > 0 ? ", " : "");
    append_text(shown, from);
    append_text(shown, " to ");
    append_text(shown, to);
    return true;
}

static void append_pairs_of_whole_graph(const engine *source, const char *from, const char *to,
                                        byte_list *shown) {
    wl_graph *graph = NULL;
    wl_search *search = NULL;
    if (wl_graph_new(source->lexicon, source->moves, source->threads, &graph) == WL_OK &&
        wl_search_new(graph, &search) == WL_OK)
        wl_search_each_alternative(search, from, to, append_pair, shown);
    wl_search_free(search);
    wl_graph_free(graph);
}

/* The question has been answered, so a lack of memory only leaves the advice out. */
void offer_alternatives(const engine *source, const char *from, const char *to) {
    byte_list shown = {0};
    const bool is_graph_partial =
        wl_search_each_alternative(source->search, from, to, append_pair, &shown) == WL_ERROR_ARGUMENT;
    if (is_graph_partial) append_pairs_of_whole_graph(source, from, to, &shown);
    if (shown.count > 0) say("similar pairs that have a ladder: %s", shown.items);
    free(shown.items);
}
