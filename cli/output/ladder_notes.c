#include "output/ladder_notes.h"

#include "console/terminal.h"
#include "input/hangul.h"
#include "output/advice.h"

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

bool is_left_out(const engine *source, const char *word) {
    char buffer[WL_WORD_SIZE];
    return (source->builtin & (has_hangul(word) ? WL_BUILTIN_KOREAN : WL_BUILTIN_GAME)) &&
           wl_builtin_leaves_out(spelling_of(source->lexicon, word, buffer));
}

void note_why_unlisted(const engine *source, const char *word) {
    if (is_left_out(source, word))
        say("the %s list leaves '%s' out on purpose, since it may offend",
            has_hangul(word) ? "Korean" : "game", word);
    note_if_in_game_list(source, word);
}

void note_if_in_game_list(const engine *source, const char *word) {
    char buffer[WL_WORD_SIZE];
    if (source->builtin == WL_BUILTIN_STANDARD &&
        wl_builtin_lists_with(spelling_of(source->lexicon, word, buffer)) == WL_BUILTIN_GAME)
        say("only the game list has '%s'; --builtin game accepts it", word);
}

static void report_unknown_target(const engine *source, const char *from, const char *to) {
    report_unlisted(source, "no ladder: ", to, from);
    if (wl_lexicon_size(source->lexicon, require_word(to)) == 0) report_no_words(require_word(to));
    note_why_unlisted(source, to);
}

/* A word with a loose jamo only seems to have another length. */
static const char *way_to_resize(const engine *source, const char *from, const char *to) {
    if (has_loose_jamo(from) || has_loose_jamo(to)) return "";
    return source->moves == WL_MOVE_JAMO ? "; --moves jamo,resize lets a step add or drop one"
                                         : "; --moves change,resize lets a step add or drop one";
}

int report_no_ladder(const engine *source, const char *from, const char *to, const wl_ladder *outcome) {
    const wl_reason reason = outcome->reason;
    size_t from_count, to_count;
    if (reason == WL_DIFFERENT_LENGTHS) {
        say("no ladder: '%s' has %zu letter%s and '%s' has %zu%s", from, require_word(from),
            plural(require_word(from)), to, require_word(to), way_to_resize(source, from, to));
        note_if_unlisted(source, to, from);
        note_why_unlisted(source, to);
    } else if (reason == WL_UNKNOWN_TARGET) {
        report_unknown_target(source, from, to);
    } else if (reason == WL_NO_NEIGHBORS) {
        say("no ladder: no listed word is one step from '%s'", outcome->start_is_isolated ? from : to);
    } else {
        must(wl_search_reach(source->search, from, &from_count));
        must(wl_search_reach(source->search, to, &to_count));
        say("no ladder: '%s' is in a group of %s word%s and '%s' in one of %s, and no step joins the two",
            from, grouped(from_count).text, plural(from_count), to, grouped(to_count).text);
    }
    note_if_start_is_unlisted(source, from, to);
    if (reason == WL_NO_NEIGHBORS || reason == WL_DISCONNECTED) offer_alternatives(source, from, to);
    return EXIT_NO;
}
