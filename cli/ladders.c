#include "ladders.h"

enum { MOST_NAMED = 8 };

span letter_at(const char *word, size_t position) {
    for (; position > 0; position--)
        word += wl_letter_size(word);
    return (span){word, wl_letter_size(word)};
}

static size_t width_of(span text) {
    return wl_text_width(text.data, text.size);
}

/* The letters that a step took away and those that it brought. */
typedef struct {
    span gone, come;
} change;

static change change_between(const char *previous, const char *word) {
    unsigned move = 0;
    size_t position = 0;
    if (previous) must(wl_word_step(previous, word, &move, &position));
    if (!move) return (change){{word, 0}, {word, 0}};
    change made = {letter_at(previous, position), letter_at(word, position)};
    if (move == WL_MOVE_SWAP) {
        made.gone.size += wl_letter_size(span_end(made.gone));
        made.come.size += wl_letter_size(span_end(made.come));
    } else if (move == WL_MOVE_RESIZE) {
        *(require_word(word) > require_word(previous) ? &made.gone.size : &made.come.size) = 0;
    }
    return made;
}

static void print_marked(const char *word, span marked) {
    if (marked.size == 0)
        fputs(word, stdout);
    else
        printf("%.*s%s%.*s%s%s", (int)(marked.data - word), word, style(STYLE_CHANGED), (int)marked.size,
               marked.data, style(STYLE_PLAIN), span_end(marked));
}

void print_ladder_line(const char *const *words, size_t count) {
    const bool in_colour = *style(STYLE_CHANGED);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) putchar(' ');
        print_marked(words[i], change_between(i > 0 && in_colour ? words[i - 1] : NULL, words[i]).come);
    }
}

/* Without colour, the word again with dots for what stayed, column for column. */
static void print_dotted(const char *word, span marked, size_t width) {
    const size_t before = width_of(span_between(word, marked.data)),
                 after = width_of(span_of(span_end(marked)));
    for (size_t i = 0; i < before; i++)
        fputs("·", stdout);
    printf("%.*s", (int)marked.size, marked.data);
    for (size_t i = 0; i < after; i++)
        fputs("·", stdout);
    printf("%*s", (int)(width - width_of(span_of(word)) + 3), "");
}

void print_rung(const engine *source, size_t number, const char *previous, const char *word, size_t width) {
    const change made = change_between(previous, word);
    const bool changed = made.gone.size > 0 || made.come.size > 0;
    width = larger(width, width_of(span_of(word)));
    if (previous)
        printf("%s%4zu%s  ", style(STYLE_DIM), number, style(STYLE_PLAIN));
    else
        printf("%6s", "");
    print_marked(word, made.come);
    if (changed) {
        printf("%*s%s", (int)(width - width_of(span_of(word)) + 3), "", style(STYLE_DIM));
        if (!*style(STYLE_CHANGED)) print_dotted(word, made.come, width);
        const char *const sign = made.come.size == 0 ? "− " : made.gone.size == 0 ? "+ " : "";
        printf("%s%.*s%s%.*s", sign, (int)made.gone.size, made.gone.data, *sign ? "" : " → ",
               (int)made.come.size, made.come.data);
        const wl_entry entry = engine_find(source, word);
        printf("%s%s", entry.word && !(entry.flags & WL_ENTRY_COMMON) ? "   uncommon" : "",
               style(STYLE_PLAIN));
    }
    putchar('\n');
}

void print_ladder_column(const engine *source, const char *const *words, size_t count) {
    size_t width = 0;
    for (size_t i = 0; i < count; i++)
        width = larger(width, width_of(span_of(words[i])));
    for (size_t i = 0; i < count; i++)
        print_rung(source, i, i > 0 ? words[i - 1] : NULL, words[i], width);
}

json_t *ladder_json(const wl_ladder *ladder) {
    static const char *const reasons[] = {[WL_FOUND] = NULL,
                                          [WL_DIFFERENT_LENGTHS] = "different_lengths",
                                          [WL_UNKNOWN_TARGET] = "unknown_target",
                                          [WL_NO_NEIGHBORS] = "no_neighbors",
                                          [WL_DISCONNECTED] = "disconnected"};
    return json_pack("{s:s, s:s, s:o, s:o, s:s*}", "from", ladder->from, "to", ladder->to, "steps",
                     json_steps(ladder->steps), "ladder", json_words(ladder->words, ladder_size(ladder)),
                     "reason", reasons[ladder->reason]);
}

static void append_listed(byte_list *list, const char *word) {
    append_text(list, list->count > 0 ? ", " : "");
    append_text(list, word);
}

void note_names(engine *source, const char *const *words, size_t count) {
    byte_list names = {0};
    for (size_t i = 0, found = 0; i < count && found < MOST_NAMED && !source->noted_name; i++) {
        if (!(engine_find(source, words[i]).flags & WL_ENTRY_NAME)) continue;
        append_listed(&names, words[i]);
        found++;
    }
    if (names.count == 0) return;
    say("the list has %s only with a capital; --lowercase-only leaves out such names", names.items);
    source->noted_name = true;
    free(names.items);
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
    must(wl_search_neighbors(source->search, word, &near, &count));
    byte_list shown = {0};
    size_t named = 0;
    for (int common = 1; common >= 0; common--)
        for (size_t i = 0; i < count; i++)
            if ((engine_find(source, near[i]).flags & WL_ENTRY_COMMON) == (unsigned)common &&
                named++ < MOST_NAMED)
                append_listed(&shown, near[i]);
    say("no ladder: '%s' is not in the list%s%s", word,
        count ? "; near it: " : ", nor is any word one step from it", count ? shown.items : "");
    free(shown.items);
}

int report_no_ladder(const engine *source, const char *from, const char *to, wl_reason reason) {
    const char *const *near;
    size_t from_count, to_count;
    if (reason == WL_DIFFERENT_LENGTHS) {
        say("no ladder: '%s' has %zu letter%s and '%s' has %zu; --moves change,resize lets a step add or "
            "drop one",
            from, require_word(from), plural(require_word(from)), to, require_word(to));
    } else if (reason == WL_UNKNOWN_TARGET) {
        report_unknown(source, to);
    } else if (reason == WL_NO_NEIGHBORS) {
        must(wl_search_neighbors(source->search, from, &near, &from_count));
        say("no ladder: no listed word is one step from '%s'", from_count == 0 ? from : to);
    } else {
        must(wl_search_reach(source->search, from, &from_count));
        must(wl_search_reach(source->search, to, &to_count));
        say("no ladder: '%s' is in a group of %s word%s and '%s' in one of %s, and no step joins the two",
            from, grouped(from_count).text, plural(from_count), to, grouped(to_count).text);
    }
    return EXIT_NO;
}
