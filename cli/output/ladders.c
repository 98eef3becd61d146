#include "output/ladders.h"

#include <inttypes.h>

#include "output/syllables.h"
#include "text/letters.h"

static size_t width_of(span text) {
    return wl_text_width(text.data, text.size);
}

/* The letters that a step took away and those that it brought. */
typedef struct {
    span gone, come;
} change;

static span letters_at(const char *word, size_t position, size_t count) {
    const char *const start = letter_at(word, position).data;
    return span_between(start, letter_at(start, count).data);
}

static change change_between(const char *previous, const char *word) {
    if (!previous) return (change){{word, 0}, {word, 0}};
    size_t position, removed, added;
    must(wl_word_change(previous, word, &position, &removed, &added));
    return (change){letters_at(previous, position, removed), letters_at(word, position, added)};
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

static void print_change(change made) {
    const char *const sign = made.come.size == 0 ? "− " : made.gone.size == 0 ? "+ " : "";
    printf("%s%.*s%s%.*s", sign, (int)made.gone.size, made.gone.data, *sign ? "" : " → ", (int)made.come.size,
           made.come.data);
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
        if (!print_jamo_step(source, previous, word)) print_change(made);
        const wl_entry entry = entry_of(source->lexicon, word);
        printf("%s%s", entry.word && !(entry.flags & WL_ENTRY_COMMON) ? "   uncommon" : "",
               style(STYLE_PLAIN));
    }
    putchar('\n');
}

static void print_ladder_column(const engine *source, const char *const *words, size_t count) {
    size_t width = 0;
    for (size_t i = 0; i < count; i++)
        width = larger(width, width_of(span_of(words[i])));
    for (size_t i = 0; i < count; i++)
        print_rung(source, i, i > 0 ? words[i - 1] : NULL, words[i], width);
}

void print_ladder(const engine *source, const wl_ladder *ladder, bool is_one_of_many, bool shows_cost) {
    if (output_is_terminal() && !is_one_of_many) {
        print_ladder_column(source, ladder->words, ladder_size(ladder));
        printf("\n%6s%s%" PRId32 " step%s%s", "", style(STYLE_BOLD), ladder->steps,
               plural((uint64_t)ladder->steps), style(STYLE_PLAIN));
        if (shows_cost) printf(", cost %" PRIu64, ladder->cost);
    } else {
        print_ladder_line(ladder->words, ladder_size(ladder));
    }
    putchar('\n');
}

json_t *ladder_json(const wl_ladder *ladder) {
    return json_pack("{s:s, s:s, s:o, s:o, s:s*}", "from", ladder->from, "to", ladder->to, "steps",
                     json_steps(ladder->steps), "ladder", json_words(ladder->words, ladder_size(ladder)),
                     "reason", wl_name("reason", ladder->reason));
}
