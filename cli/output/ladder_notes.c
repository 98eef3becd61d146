#include "output/ladder_notes.h"

#include "console/terminal.h"

enum { MOST_NAMED = 8 };

static void append_listed(byte_list *list, const char *word) {
    append_text(list, list->count > 0 ? ", " : "");
    append_text(list, word);
}

static void note_capitalised(const engine *source, const char *const *words, size_t count) {
    static bool has_noted;
    byte_list names = {0};
    for (size_t i = 0, found = 0; i < count && found < MOST_NAMED && !has_noted; i++) {
        if (!(entry_of(source->lexicon, words[i]).flags & WL_ENTRY_NAME)) continue;
        append_listed(&names, words[i]);
        found++;
    }
    if (names.count == 0) return;
    say("the list has %s only with a capital; --lowercase-only leaves out such entries", names.items);
    has_noted = true;
    free(names.items);
}

void note_offensive(const engine *source, const char *const *words, size_t count) {
    static bool has_noted;
    for (size_t i = 0; i < count && source->builtin == WL_BUILTIN_STANDARD && !has_noted; i++) {
        has_noted = entry_of(source->lexicon, words[i]).flags & WL_ENTRY_OFFENSIVE;
        if (has_noted)
            say("this has a word that may offend; --builtin game leaves out slurs and obscenities");
    }
}

void note_words(const engine *source, const char *const *words, size_t count) {
    if (!source->builtin) note_capitalised(source, words, count);
    note_offensive(source, words, count);
}

void note_if_in_game_list(const engine *source, const char *word) {
    char buffer[WL_WORD_SIZE];
    if (source->builtin == WL_BUILTIN_STANDARD &&
        wl_builtin_lists_with(spelling_of(source->lexicon, word, buffer)) == WL_BUILTIN_GAME)
        say("only the game list has '%s'; --builtin game accepts it", word);
}

static void report_unknown(const engine *source, const char *word) {
    const char *const *near;
    size_t count;
    const size_t length = require_word(word);
    if (wl_lexicon_size(source->lexicon, length) == 0) {
        say("no ladder: '%s' is not in the list", word);
        report_no_words(length);
        return;
    }
    must(wl_search_suggest(source->search, word, &near, &count));
    byte_list shown = {0};
    for (size_t i = 0; i < smaller(count, MOST_NAMED); i++)
        append_listed(&shown, near[i]);
    say("no ladder: '%s' is not in the list%s%s", word,
        count ? "; near it: " : ", nor is any word one step from it", count ? shown.items : "");
    free(shown.items);
}

int report_no_ladder(const engine *source, const char *from, const char *to, const wl_ladder *outcome) {
    const wl_reason reason = outcome->reason;
    size_t from_count, to_count;
    if (reason == WL_DIFFERENT_LENGTHS) {
        say("no ladder: '%s' has %zu letter%s and '%s' has %zu; "
            "--moves change,resize lets a step add or drop one",
            from, require_word(from), plural(require_word(from)), to, require_word(to));
    } else if (reason == WL_UNKNOWN_TARGET) {
        report_unknown(source, to);
        note_if_in_game_list(source, to);
    } else if (reason == WL_NO_NEIGHBORS) {
        say("no ladder: no listed word is one step from '%s'", outcome->start_is_isolated ? from : to);
    } else {
        must(wl_search_reach(source->search, from, &from_count));
        must(wl_search_reach(source->search, to, &to_count));
        say("no ladder: '%s' is in a group of %s word%s and '%s' in one of %s, and no step joins the two",
            from, grouped(from_count).text, plural(from_count), to, grouped(to_count).text);
    }
    return EXIT_NO;
}
