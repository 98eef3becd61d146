#include "output/schedule.h"

#include <inttypes.h>

#include "console/escape.h"
#include "console/progress.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"

static json_t *clues_json(const wl_puzzle *puzzle) {
    json_t *const clues = json_array();
    for (size_t i = 0; i < ladder_size(puzzle->ladder); i++)
        json_array_append_new(clues, json_string(puzzle->clues[i].text));
    return clues;
}

/* As comments, so that what a terminal shows can still be read back as a schedule. */
static void print_remarks(const wl_puzzle *puzzle) {
    const wl_ladder *const ladder = puzzle->ladder;
    const char *const dim = style(STYLE_DIM), *const plain = style(STYLE_PLAIN);
    if (puzzle->fewest < ladder->steps)
        printf("%s  # rarer words do it in %" PRId32 "%s\n", dim, puzzle->fewest, plain);
    size_t widest = 0;
    for (size_t i = 0; i < ladder_size(ladder); i++)
        widest = larger(widest, wl_text_width(ladder->words[i], strlen(ladder->words[i])));
    for (size_t i = 0; puzzle->clues && i < ladder_size(ladder); i++) {
        const char *const word = ladder->words[i];
        printf("%s  #%s %s%*s  ", dim, plain, word, (int)(widest - wl_text_width(word, strlen(word))), "");
        write_escaped(stdout, span_of(puzzle->clues[i].text));
        if (puzzle->clues[i].source == WL_SOURCE_WORDNET) printf("  %sWordNet%s", dim, plain);
        putchar('\n');
    }
}

void schedule_print(const invocation *call, const wl_puzzle *puzzle, const date *day) {
    const wl_ladder *const ladder = puzzle->ladder;
    char when[40] = "";
    if (day) snprintf(when, sizeof when, "%04d-%02d-%02d", day->year, day->month, day->day);
    progress_clear();
    if (has_option(call, OPT_JSON)) {
        json_t *const line = ladder_json(ladder);
        json_object_set_new(line, "count", json_string(puzzle->count));
        if (has_option(call, OPT_RELATED)) json_object_set_new(line, "fewest", json_steps(puzzle->fewest));
        if (puzzle->clues) json_object_set_new(line, "clues", clues_json(puzzle));
        if (day) json_object_set_new(line, "date", json_string(when));
        print_json(line);
    } else if (output_is_terminal()) {
        printf("%s%s%s%s → %s%s  %" PRId32 " step%s  ", when, day ? "  " : "", style(STYLE_BOLD),
               ladder->from, ladder->to, style(STYLE_PLAIN), ladder->steps, plural((uint64_t)ladder->steps));
        print_ladder_line(ladder->words, ladder_size(ladder));
        putchar('\n');
        print_remarks(puzzle);
    } else {
        printf("%s\t%s\t%" PRId32 "\t", ladder->from, ladder->to, ladder->steps);
        for (size_t i = 0; i < ladder_size(ladder); i++)
            printf("%s%s", i > 0 ? " " : "", ladder->words[i]);
        printf("%s%s\n", day ? "\t" : "", when);
    }
    output_check();
}

static const char *first_uncommon(const engine *source, const char *const *words, size_t count) {
    size_t i = 0;
    while (i + 1 < count && (entry_of(source->lexicon, words[i]).flags & WL_ENTRY_COMMON))
        i++;
    return words[i];
}

/* Par must hold on both built-in lists, so a ladder may have a word that the one in use lacks. */
static void describe_ladder(const engine *source, const wl_ladder *ladder, char *out, size_t size) {
    enum { MOST_SHOWN = 20 };
    byte_list words = {0};
    append_text(&words, "");
    const bool is_english = source->builtin && source->builtin != WL_BUILTIN_KOREAN;
    const char *foreign = NULL;
    for (size_t i = 0; i < ladder_size(ladder); i++) {
        const char *const word = ladder->words[i];
        if (is_english && !foreign && !(wl_builtin_lists_with(word) & source->builtin)) foreign = word;
        if (i > MOST_SHOWN) continue;
        append_text(&words, i > 0 ? " " : "");
        append_text(&words, i < MOST_SHOWN ? word : "...");
    }
    if (foreign)
        snprintf(out, size, "%s; '%s' is only in --builtin %s, but par must hold on both lists", words.items,
                 foreign, source->builtin & WL_BUILTIN_GAME ? "standard" : "game");
    else
        snprintf(out, size, "%s", words.items);
    free(words.items);
}

static const char *first_without_clue(const wl_puzzle *puzzle) {
    size_t i = 0;
    while (puzzle->clues[i].text)
        i++;
    return puzzle->ladder->words[i];
}

static void word_flaw(const engine *source, wl_flaw flaw, const wl_puzzle *puzzle, char *out, size_t size) {
    const wl_ladder *const ladder = puzzle->ladder;
    static const char *const plain_texts[] = {[WL_FLAW_OTHER_ENDS] =
                                                  "its ends do not meet --length, --from, --to or --ends",
                                              [WL_FLAW_REPEATED] = "the pair has been set before",
                                              [WL_FLAW_NO_LADDER] = "there is no ladder",
                                              [WL_FLAW_NOT_UNIQUE] = "it has several shortest ladders"};
    const char *const ends[] = {ladder->from, ladder->to};
    char shown[1024];
    describe_ladder(source, ladder, shown, sizeof shown);
    if (flaw == WL_FLAW_UNLISTED_END) {
        const char *const unlisted = entry_of(source->lexicon, ladder->from).word ? ladder->to : ladder->from;
        snprintf(out, size, "'%s' is not in the list", excerpt_of(span_of(unlisted)).text);
    } else if (flaw == WL_FLAW_UNCOMMON_END) {
        snprintf(out, size, "'%s' is not a common word",
                 excerpt_of(span_of(first_uncommon(source, ends, 2))).text);
    } else if (flaw == WL_FLAW_PAR || flaw == WL_FLAW_DETOUR) {
        snprintf(out, size, "its par, %" PRId32 ", %s: %s", ladder->steps,
                 flaw == WL_FLAW_PAR ? "is not the one that was set" : "does not meet --detour", shown);
    } else if (flaw == WL_FLAW_UNCOMMON_LADDER) {
        snprintf(out, size, "its par, %" PRId32 ", needs an uncommon word, such as '%s': %s", ladder->steps,
                 excerpt_of(span_of(first_uncommon(source, ladder->words, ladder_size(ladder)))).text, shown);
    } else if (flaw == WL_FLAW_NO_CLUE) {
        snprintf(out, size, "'%s' has no clue; --own-clues FILE can give it one",
                 excerpt_of(span_of(first_without_clue(puzzle))).text);
    } else {
        snprintf(out, size, "%s", plain_texts[flaw]);
    }
}

void report_flaw(const engine *source, const char *file, size_t line, wl_flaw flaw, const wl_puzzle *puzzle) {
    const wl_ladder *const ladder = puzzle->ladder;
    char why[2048];
    word_flaw(source, flaw, puzzle, why, sizeof why);
    const bool has_rare_shortcut = flaw >= WL_FLAW_PAR && puzzle->common_steps > ladder->steps;
    if (has_rare_shortcut)
        snprintf(why + strlen(why), sizeof why - strlen(why), "; with --only-common its par is %" PRId32,
                 puzzle->common_steps);
    if (file)
        say("%s: line %zu: %s %s is not fair: %s", file, line, ladder->from, ladder->to, why);
    else
        say("%s %s is not fair: %s", ladder->from, ladder->to, why);
    if (flaw == WL_FLAW_UNLISTED_END)
        note_why_unlisted(source, entry_of(source->lexicon, ladder->from).word ? ladder->to : ladder->from);
}
