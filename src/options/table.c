#include "options/table.h"

#include "base/span.h"

#define LIST(name, kind, ...) .about = {name, WL_SCOPE_LIST, WL_OPTION_##kind, .placeholder = __VA_ARGS__}
#define PUZZLES(name, kind, ...)                                                                             \
    .about = {name, WL_SCOPE_PUZZLES, WL_OPTION_##kind, .placeholder = __VA_ARGS__}
#define SETS(constant) .is_setting = true, .setting = (constant)

/* In the order of the program's help. */
const option_row option_rows[] = {
    {LIST("words", FILES, "FILE", "the word list; repeat to merge; - is standard input")},
    {LIST("list", WORDS, "A,B,C", "the word list, inline")},
    {LIST("builtin", TEXT, "NAME", "the built-in list (default standard; in play, game)",
          "standard game children korean")},
    {LIST("layout", TEXT, "NAME", "read the file as this, whatever it seems", WL_LAYOUTS),
     .reads_files = true},
    {LIST("key", TEXTS, "NAME", "in JSON or code, read this collection; can be repeated"),
     .reads_files = true},
    {LIST("column", NUMBER, "N", "the words are in this column of the file"), .least = 1, .most = 256,
     SETS(WL_SET_COLUMN), .reads_files = true},
    {LIST("split", FLAG, NULL, "everything in the file is words"), SETS(WL_SET_SPLIT), .reads_files = true},
    {LIST("encoding", TEXT, "NAME", "the file is not UTF-8 but latin1, cp1252, cp949, ..."),
     .reads_files = true},
    {LIST("lowercase-only", FLAG, NULL, "leave out entries with a capital, such as names"),
     SETS(WL_SET_LOWERCASE_ONLY)},
    {LIST("ignore-accents", FLAG, NULL, "take the accents off Latin, Greek and Cyrillic letters")},
    {LIST("keep-letters", TEXT, "LETTERS", "but not off these"), .needs = "ignore-accents"},
    {LIST("lengths", RANGE, "A-B", "keep only words of A to B letters")},
    {LIST("exclude", FILES, "FILE", "take these words out of the list", .role = WL_EXCLUDED)},
    {LIST("avoid", WORDS, "A,B", "the same, inline", .role = WL_EXCLUDED)},
    {LIST("common", FILES, "FILE", "mark these words as common, and add them", .role = WL_COMMON)},
    {LIST("only-common", FLAG, NULL, "keep only common words"), SETS(WL_SET_ONLY_COMMON)},
    {LIST("top", NUMBER, "N", "keep the N heaviest (or first) words of each length"), .least = 1,
     .most = UINT32_MAX, SETS(WL_SET_TOP)},

    {.about = {"moves", WL_SCOPE_GRAPH, WL_OPTION_TEXT, .placeholder = "A,B",
               "the steps allowed: change a letter (the default), resize by one, swap two adjacent, anagram, "
               "or change one jamo of a Hangul syllable"}},

    {PUZZLES("length", NUMBER, "N", "words of this many letters"), .least = 1, .most = WL_MAX_LETTERS},
    {PUZZLES("steps", PARS, "N", "the par: a number, any of a range (4-7), or several in turn (4,4,5,6)")},
    {PUZZLES("detour", NUMBER, "N", "par exceeds the number of differing letters by at least N"),
     .most = INT32_MAX},
    {PUZZLES("unique", FLAG, NULL, "each puzzle has only one shortest ladder")},
    {PUZZLES("related", FLAG, NULL,
             "the ends belong together, as head and tail do; par goes by common words")},
    {PUZZLES("from", TEXT, "WORD", "every puzzle starts at this word")},
    {PUZZLES("to", TEXT, "WORD", "every puzzle ends at this word")},
    /* In this role, the encoding and layout of the main list apply only if they are needed. */
    {PUZZLES("ends", FILES, "FILE", "only the words of this list may be ends", .role = WL_COMMON)},
};

const option_conflict option_conflicts[] = {
    {"words", "builtin", NULL}, {"list", "builtin", NULL}, {"key", "column", NULL},
    {"key", "split", NULL},     {"column", "split", NULL}, {"layout", "column", "table"},
    {"layout", "split", NULL},
};

const size_t option_row_count = COUNT_OF(option_rows), option_conflict_count = COUNT_OF(option_conflicts);

const wl_option *wl_option_describe(size_t index) {
    return index < option_row_count ? &option_rows[index].about : NULL;
}

size_t option_index(const char *name) {
    size_t index = 0;
    while (index < option_row_count && strcmp(option_rows[index].about.name, name) != 0)
        index++;
    return index;
}
