/* libwordladder: the fewest one-letter changes from one word to another, through listed words.
 *
 * wl_min_steps() is the whole exercise in one call. Everything else goes one way:
 *
 *     wl_builder  ->  wl_lexicon  ->  wl_graph  ->  wl_search, wl_generator, wl_game
 *     gathers words   the word list   the steps     answers, puzzles and play
 *
 * wordladder_practice.h adds the online judges, and the testing of solutions. wordladder_options.h sets a
 * list or a generator up from options by name, as the front ends do.
 *
 * Text     Strings are UTF-8 and end in NUL. A letter is a grapheme cluster after NFC, and case is ignored.
 *          A word is all letters or all digits. Words come back in lower case and sort by code point.
 * Errors   A function that can fail returns a wl_status. "No ladder" is a result, not an error. Any of them
 *          can return WL_ERROR_ARGUMENT for a null pointer or an unknown constant, WL_ERROR_MEMORY if it
 *          allocates, and WL_ERROR_WORD or WL_ERROR_WORD_LENGTH if it takes a word; other errors are named.
 *          The library never prints, exits or keeps global state.
 * Owners   What a _new or _finish function makes, its _free function frees; _free accepts NULL. An object
 *          must outlive those made from it.
 * Results  A result reached through a pointer to const is borrowed. It lasts until the same function is next
 *          called on the same object; no other call disturbs it. (wl_search_solve() and wl_search_via() count
 *          as one function, as do the two that give hints.) Any result, or a part of one, can be an argument
 *          of any call, even the one that replaces it. A listed word in a result lasts as long as the
 *          lexicon. A callback's arguments last until it returns. Later releases may add fields at a
 *          result's end.
 * Threads  A lexicon and a graph never change, so any number of threads can share them. Any other object
 *          serves one thread at a time. No thread starts unless you ask for more than one (0 means one),
 *          and none outlives the call. Results do not depend on the number of threads, and where memory is
 *          too short for them all, fewer do the work.
 * Costs    "Linear" means in proportion to the letters of the words concerned, however many steps join them.
 */
#ifndef WORDLADDER_H
#define WORDLADDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define WL_API __attribute__((visibility("default")))
#else
#define WL_API
#endif

#define WL_VERSION "1.1.0"

#define WL_MAX_LETTERS 256 /* the longest word */
#define WL_WORD_SIZE 4096  /* bytes that hold any word and its NUL */
#define WL_NO_LADDER (-1)  /* in place of a number of steps */

typedef enum wl_status {
    WL_OK = 0,
    WL_ERROR_ARGUMENT = 1,    /* the call breaks a rule stated in this header */
    WL_ERROR_MEMORY = 2,      /* nothing has leaked, and every object can still be freed */
    WL_ERROR_WORD = 3,        /* text that is neither all letters nor all digits */
    WL_ERROR_WORD_LENGTH = 4, /* a word past WL_MAX_LETTERS or WL_WORD_SIZE */
    WL_ERROR_READ = 5,        /* the system could not open or read a file */
    WL_ERROR_ENCODING = 6,    /* wl_builder_set_encoding() may help */
    WL_ERROR_LAYOUT = 7,      /* WL_SET_COLUMN, WL_SET_SPLIT or wl_builder_set_layout() may help */
    WL_ERROR_CONTENT = 8,     /* not a word list, or a damaged one */
    WL_ERROR_LIMIT = 9, /* a file past 1 GiB, or more words than 32 bits can number; or as a function says */
    WL_ERROR_KEY = 10,  /* wl_builder_add_key() is needed, or names no collection */
    WL_ERROR_INTERRUPTED = 11 /* by a wl_interrupt_fn */
} wl_status;

/* Asked on the calling thread, again and again during long work, whether to give it up. */
typedef bool (*wl_interrupt_fn)(void *context);

/* The version of the library in use, which may be later than WL_VERSION. */
WL_API const char *wl_version(void);

/* A few words of English that describe a status. */
WL_API const char *wl_status_text(wl_status status);

#define WL_NAMED_VALUES 256 /* every constant that has a name is less */

/* The fixed name of a constant, as JSON and the packages spell it: "no_neighbors" for ("reason",
 * WL_NO_NEIGHBORS). NULL for one that stands for success or for none, and for any that is unknown. The
 * enumerations are status, move, part, cost, role, note, reason, fault, flaw and clue_source; from the other
 * headers, ending, verdict, case_kind, cause, mistake, language, method, option_kind, option_scope and
 * purpose. */
WL_API const char *wl_name(const char *enumeration, unsigned value);

/* Something that the library has to say. Its code and arguments are fixed, so that a front end can word it in
 * another language; src/base/messages.def lists them. Later releases may add codes. Nothing is escaped. */
typedef struct wl_message {
    const char *code; /* such as "empty_column" */
    const char *const *arguments;
    size_t count;
    const char *text; /* in English */
} wl_message;

/* The exercise: the fewest steps from begin to target through `words`, or WL_NO_LADDER. Target must be among
 * the words and begin need not be; a word is 0 steps from itself. Linear. */
WL_API wl_status wl_min_steps(const char *begin, const char *target, const char *const *words, size_t count,
                              int32_t *steps);

/* ---- Words ---- */

/* The kinds of step. Combine them with |. */
enum {
    WL_MOVE_CHANGE = 1,  /* change one letter */
    WL_MOVE_RESIZE = 2,  /* add or drop one letter */
    WL_MOVE_SWAP = 4,    /* swap two adjacent letters */
    WL_MOVE_ANAGRAM = 8, /* rearrange the letters in any way */
    WL_MOVE_JAMO = 16 /* change one wl_part of a letter; a Hangul syllable stays one, and so does any other */
};

/* Checks that `text` is a word. Gives it in NFC and lower case, and counts its letters. Either output can
 * be NULL. */
WL_API wl_status wl_word_normalize(const char *text, char normalized[WL_WORD_SIZE], size_t *length);

/* Gives the form in which equal words, and equal letters, have equal bytes: a final sigma becomes a plain
 * one, for example. For comparing, not for showing. */
WL_API wl_status wl_word_fold(const char *text, char folded[WL_WORD_SIZE]);

/* Finds the WL_MOVE_ that turns one word into the other, or 0 if none does, and the first letter at which
 * they differ, counted from 0. `position` can be NULL. WL_MOVE_ANAGRAM and _JAMO are not considered. */
WL_API wl_status wl_word_step(const char *from, const char *to, unsigned *move, size_t *position);

/* Finds the letters to mark in a step of any kind: those between the start and the end that the two words
 * share. From `position`, counted from 0, `removed` letters of `from` give way to `added` letters of `to`. */
WL_API wl_status wl_word_change(const char *from, const char *to, size_t *position, size_t *removed,
                                size_t *added);

/* A Hangul syllable has three parts. ㄲ, ㅘ and ㄺ are one part each. */
typedef enum wl_part {
    WL_PART_LETTER = 0, /* any other letter is one part */
    WL_PART_INITIAL = 1,
    WL_PART_VOWEL = 2,
    WL_PART_FINAL = 3,
    WL_PART_LOOSE = 4 /* a jamo that is a letter by itself, as in ㅅㅏ; mostly a slip in typing */
} wl_part;

typedef struct wl_word_part {
    size_t position; /* of its letter, counted from 0 */
    wl_part part;
    const char *text; /* such as "ㅅ"; "" for a final that is none */
    bool differs;     /* the other word does not have it there */
} wl_word_part;

typedef bool (*wl_part_fn)(void *context, const wl_word_part *part);

/* Visits the parts of a word's letters in order, and compares them with those of `other`, unless that is
 * NULL. Return true to go on. */
WL_API wl_status wl_word_each_part(const char *text, const char *other, wl_part_fn visit, void *context);

/* The bytes in the first letter of `text`; 0 at its end. */
WL_API size_t wl_letter_size(const char *text);

/* The columns that the first `size` bytes of `text` fill on a terminal. */
WL_API size_t wl_text_width(const char *text, size_t size);

/* ---- Building a word list ---- */

typedef struct wl_builder wl_builder;
typedef struct wl_lexicon wl_lexicon;

/* What added words are for. Common words are those added as WL_COMMON; if there is no such addition, the
 * built-in list's common words and all others. */
typedef enum wl_role {
    WL_LISTED = 0,
    WL_COMMON = 1,  /* listed, and marked as common */
    WL_EXCLUDED = 2 /* left out, whether added before or after */
} wl_role;

/* Every setting starts as 0, which turns it off. */
typedef enum wl_setting {
    /* These apply to what is added afterwards. */
    WL_SET_MIN_LENGTH = 0,     /* leave out shorter words; loading few lengths is much faster */
    WL_SET_MAX_LENGTH = 1,     /* leave out longer words */
    WL_SET_LOWERCASE_ONLY = 2, /* 1: leave out entries that contain a capital */
    WL_SET_COLUMN = 3,         /* files are tables with the words in this column, counted from 1 */
    WL_SET_SPLIT = 4,          /* 1: everything in a file is words; a column takes precedence */
    WL_SET_THREADS = 7,        /* read a large file of a word a line on up to this many threads */
    /* These apply when the list is finished, in this order, after the exclusions. */
    WL_SET_ONLY_COMMON = 5, /* 1: keep only common words */
    WL_SET_TOP = 6          /* keep this many of each length: the heaviest, then the first added */
} wl_setting;

/* The built-in lists. The first two have the same common words. Which words are common, and which are in any
 * but the standard list, may change between releases. */
enum {
    WL_BUILTIN_STANDARD = 1,
    WL_BUILTIN_GAME = 2, /* with more spellings and rare words, and without slurs and obscenities */
    /* The game list, where only the words that an eight-year-old reads are common. */
    WL_BUILTIN_CHILDREN = 8 | WL_BUILTIN_GAME,
    WL_BUILTIN_KOREAN = 16, /* nouns of one to three syllables, without slurs and obscenities */
    /* Add this to any for a wl_generator. The other English list's words then count against par, so that a
     * puzzle is fair on both. They are searched like listed words, but left out of a puzzle's count, and by
     * WL_SET_TOP. */
    WL_BUILTIN_PAR_ON_BOTH = 4
};

/* What a builder tells its listener. Later releases may add kinds. */
typedef enum wl_note {
    /* About a whole file. */
    WL_NOTE_LAYOUT = 0,     /* the text describes the layout that was found */
    WL_NOTE_LOOKS_UTF8 = 1, /* it is read in the encoding that was set, but seems to be UTF-8 */
    /* About a word that is kept. */
    WL_NOTE_BAD_WEIGHT = 2, /* its weight is unreadable */
    /* About text that is left out. */
    WL_NOTE_HEADING = 3, /* a title, a header or a row of totals */
    WL_NOTE_COMMENT = 4, /* a comment or a code fence */
    WL_NOTE_NOT_A_WORD = 5,
    WL_NOTE_TOO_LONG = 6,
    WL_NOTE_DIGITS = 7,  /* digits in a list of words made of letters */
    WL_NOTE_CAPITAL = 8, /* WL_SET_LOWERCASE_ONLY */
    WL_NOTE_EXCLUDED = 9,
    WL_NOTE_UNCOMMON = 10, /* WL_SET_ONLY_COMMON */
    WL_NOTE_PAST_TOP = 11, /* WL_SET_TOP */
    /* About each collection of JSON or code that has several. The text is its name, and `line` its size. */
    WL_NOTE_COLLECTION_READ = 12,
    WL_NOTE_COLLECTION_UNREAD = 13,
    /* About a whole file again, with its first example. */
    WL_NOTE_MANY_SKIPPED = 14,  /* lines with more than a word; WL_SET_SPLIT or _COLUMN may help */
    WL_NOTE_DOUBTFUL_POINT = 15 /* a weight such as 1.200 was read as a fraction, but may be 1200 */
} wl_note;

/* `line` counts from 1, and is 0 where there is none. `text` may be cut short, and is not escaped. */
typedef void (*wl_note_fn)(void *context, wl_note note, size_t line, const char *text);

WL_API wl_status wl_builder_new(wl_builder **builder);
WL_API void wl_builder_free(wl_builder *builder);

WL_API wl_status wl_builder_set(wl_builder *builder, wl_setting setting, size_t value);

/* Names, as iconv knows it, the encoding of files without a byte-order mark. NULL is UTF-8, the default.
 * WL_ERROR_ENCODING if the name is unknown. Files of common or excluded words use the encoding, the layout,
 * the column and the split only where they need them, since they seldom share the main list's. */
WL_API wl_status wl_builder_set_encoding(wl_builder *builder, const char *name);

#define WL_LAYOUTS "lines table hunspell graphbase code json"

/* Names the layout of files, as one of WL_LAYOUTS. NULL, the default, lets the content decide. A column or
 * the split takes precedence. */
WL_API wl_status wl_builder_set_layout(wl_builder *builder, const char *name);

/* Picks a collection of JSON or code by its name, such as "en.answers", or by a part between the points. Call
 * it once for each, before adding files. wl_builder_finish() fails if no file had it. */
WL_API wl_status wl_builder_add_key(wl_builder *builder, const char *name);

/* Takes the accents off Latin, Greek and Cyrillic letters, in the list and in every word that is later looked
 * up in it, except off the letters of `keep`, which is a word or NULL. Call it before adding words. */
WL_API wl_status wl_builder_ignore_accents(wl_builder *builder, const char *keep);

/* Reports what is skipped and why; NULL stops that. With a limit on length, lines that cannot hold a word of
 * such a length may pass unreported. */
WL_API wl_status wl_builder_set_listener(wl_builder *builder, wl_note_fn listener, void *context);

/* Lets the reading of a file be interrupted, also while it waits and a signal arrives; NULL stops that. */
WL_API wl_status wl_builder_set_interrupt(wl_builder *builder, wl_interrupt_fn is_wanted, void *context);

/* Adds one word. `weight` is its frequency, or 0 if unknown; a repeated word keeps its greatest. */
WL_API wl_status wl_builder_add_word(wl_builder *builder, wl_role role, const char *text, double weight);

/* Add a built-in list, with its weights and its common words: the standard one, or as WL_BUILTIN_ flags say.
 */
WL_API wl_status wl_builder_add_builtin(wl_builder *builder);
WL_API wl_status wl_builder_add_builtin_list(wl_builder *builder, unsigned list);

/* Which of WL_BUILTIN_STANDARD and WL_BUILTIN_GAME have a word; 0 also if the text is not a word. */
WL_API unsigned wl_builtin_lists_with(const char *text);

/* Whether the game list or the Korean one leaves a word out on purpose, as a slur or an obscenity. */
WL_API bool wl_builtin_leaves_out(const char *text);

/* Add a word list in any layout that the manual describes, perhaps in gzip: from a path, from a descriptor
 * that is read to its end and left open, or from memory. WL_ERROR_READ, _ENCODING, _LAYOUT, _CONTENT, _KEY
 * or _LIMIT, which wl_builder_error() explains. Linear. A failure may leave part of the list behind, so from
 * then on the builder answers every addition, and wl_builder_finish(), with the same status. */
WL_API wl_status wl_builder_add_file(wl_builder *builder, wl_role role, const char *path);
WL_API wl_status wl_builder_add_descriptor(wl_builder *builder, wl_role role, int descriptor);
WL_API wl_status wl_builder_add_bytes(wl_builder *builder, wl_role role, const void *data, size_t size);

/* Why a list could not be read, with the line if there is one; "" if nothing has failed. Not escaped. */
WL_API const char *wl_builder_error(const wl_builder *builder);

/* The same as a message or, after a file was read well, the layout that was found. Else NULL. It lasts until
 * the next addition. */
WL_API const wl_message *wl_builder_message(const wl_builder *builder);

/* Moves the words into a new lexicon, on up to `threads` threads. The builder is left without words, and
 * must still be freed. WL_ERROR_LIMIT, or _KEY as wl_builder_error() explains. Linear, but for the sorting
 * that WL_SET_TOP needs. */
WL_API wl_status wl_builder_finish(wl_builder *builder, unsigned threads, wl_lexicon **lexicon);

/* ---- The word list ---- */

enum {
    WL_ENTRY_COMMON = 1,
    WL_ENTRY_NAME = 2,     /* a list that is mostly in lower case has it only with a capital */
    WL_ENTRY_OFFENSIVE = 4 /* a slur or an obscenity in the standard built-in list */
};

/* The caller holds this structure, so it will never grow. */
typedef struct wl_entry {
    const char *word; /* lives as long as the lexicon */
    double weight;    /* 0 if unknown */
    uint32_t rarity;  /* 1 + floor(log2(the heaviest of its length / weight)); without weights, 1 or 2 */
    uint32_t flags;   /* WL_ENTRY_ */
} wl_entry;

/* Like every callback that returns bool: return true to go on. Stopping is not an error. */
typedef bool (*wl_entry_fn)(void *context, const wl_entry *entry);

WL_API void wl_lexicon_free(wl_lexicon *lexicon);

/* Moves the words of one length, from 1, into a lexicon of their own, so that each length's memory can be
 * freed when it is done with. `lexicon` must have no graph. Takes no time for the words. */
WL_API wl_status wl_lexicon_take_length(wl_lexicon *lexicon, size_t length, wl_lexicon **part);

/* How many words have `length` letters. Here and below, a length of 0 means every length. */
WL_API size_t wl_lexicon_size(const wl_lexicon *lexicon, size_t length);

/* Looks a word up; entry->word is NULL if it is not listed. Constant time. */
WL_API wl_status wl_lexicon_find(const wl_lexicon *lexicon, const char *text, wl_entry *entry);

/* Gives any word as results show it: as the list spells it, or else normalised by the list's rules. */
WL_API wl_status wl_lexicon_spell(const wl_lexicon *lexicon, const char *text, char spelt[WL_WORD_SIZE]);

/* Visits the words of a length in alphabetical order. O(n log n). */
WL_API wl_status wl_lexicon_each(const wl_lexicon *lexicon, size_t length, wl_entry_fn visit, void *context);

#define WL_MAX_CORRECTIONS 8

/* Gives the listed words that `text` may be a typo of, by one swapped, dropped, added or wrong letter; never
 * an offensive one, nor the word itself. So the list needs the lengths from one less to one more. Hangul is
 * also compared key by key, as it is typed, so ㅅㅏㄹㅏㅁ gives 사람 if the shorter lengths are there too.
 * The likeliest comes first, by the kind of slip and how common the word is; later releases may judge that
 * better. `other` is the ladder's other end, or NULL. Its length is preferred unless the ladder's `moves`,
 * which matter in no other way, have WL_MOVE_RESIZE. Linear in those lengths. */
WL_API wl_status wl_lexicon_correct(const wl_lexicon *lexicon, const char *text, const char *other,
                                    unsigned moves, const char *words[WL_MAX_CORRECTIONS], size_t *count);

/* ---- The graph ---- */

typedef struct wl_graph wl_graph;

/* Joins the words that one of `moves` turns into each other, on up to `threads` threads. WL_ERROR_LIMIT.
 * Linear. */
WL_API wl_status wl_graph_new(const wl_lexicon *lexicon, unsigned moves, unsigned threads, wl_graph **graph);

/* The same for one question, and often much sooner, since steps that it does not need may be left out.
 * `flags` is 0 or WL_ANY_TARGET. With those flags, the shortest ladders from `from` to `to`, or the reason
 * for none, are as on the whole graph. So are the two words' neighbours and, after WL_DISCONNECTED, their
 * reach. Any question that the graph cannot answer rightly is WL_ERROR_ARGUMENT. Which those are depends on
 * the list, so expect it for every other, even a cost or a stop between the same words. */
WL_API wl_status wl_graph_new_between(const wl_lexicon *lexicon, unsigned moves, unsigned threads,
                                      const char *from, const char *to, unsigned flags, wl_graph **graph);
WL_API void wl_graph_free(wl_graph *graph);

typedef bool (*wl_edge_fn)(void *context, const char *first, const char *second);

/* Visits each pair of neighbours once, in alphabetical order. With WL_MOVE_RESIZE the lengths form one
 * graph, so here, in wl_search_stats() and in wl_search_longest(), `length` must be 0. */
WL_API wl_status wl_graph_each_edge(const wl_graph *graph, size_t length, wl_edge_fn visit, void *context);

/* ---- Searching ---- */

typedef struct wl_search wl_search;

/* Flags for a search. A cost goes with wl_search_solve() and wl_search_via() alone. */
enum {
    WL_ANY_TARGET = 1,   /* the last word need not be listed */
    WL_COST_RARITY = 2,  /* the cheapest ladder, where a step costs the rarity of the word it reaches */
    WL_COST_ALPHABET = 4 /* ... or the distance between its letters' code points; WL_MOVE_CHANGE alone */
};

/* Why there is no ladder: the first that applies. */
typedef enum wl_reason {
    WL_FOUND = 0,
    WL_DIFFERENT_LENGTHS = 1,
    WL_UNKNOWN_TARGET = 2,
    WL_NO_NEIGHBORS = 3, /* at either end */
    WL_DISCONNECTED = 4,
    WL_NO_FILLING = 5 /* wl_search_fill() */
} wl_reason;

typedef struct wl_ladder {
    const char *from, *to;
    wl_reason reason;
    int32_t steps;            /* or WL_NO_LADDER */
    const char *const *words; /* steps + 1 of them, both ends included */
    uint64_t cost;            /* without a WL_COST_ flag, the steps */
    size_t failed_leg;        /* wl_search_via(): the reason concerns this stop and the next */
    bool start_is_isolated;   /* WL_NO_NEIGHBORS: the first of those two has none; otherwise the second */
} wl_ladder;

typedef bool (*wl_ladder_fn)(void *context, const wl_ladder *ladder);
typedef bool (*wl_step_fn)(void *context, int32_t level, const char *from, const char *to);
typedef void (*wl_progress_fn)(void *context, size_t done, size_t total);

/* Makes the scratch memory for searching a graph. Reuse it; give each thread its own. A callback must not
 * use the search that is calling it. */
WL_API wl_status wl_search_new(const wl_graph *graph, wl_search **search);
WL_API void wl_search_free(wl_search *search);

/* Lets wl_search_many(), wl_search_solve_many() and wl_search_longest() use up to this many threads. The
 * default is 1. */
WL_API wl_status wl_search_set_threads(wl_search *search, unsigned threads);

/* Has those three report on the calling thread how far the current part of their work is; NULL stops that. */
WL_API wl_status wl_search_set_progress(wl_search *search, wl_progress_fn report, void *context);

/* Lets those three be interrupted, and counting, filling and searching by cost; NULL stops that. */
WL_API wl_status wl_search_set_interrupt(wl_search *search, wl_interrupt_fn is_wanted, void *context);

/* Finds a shortest ladder: of several, the one with the fewest offensive words, then the fewest uncommon
 * words, then the least total rarity, then the alphabetically first. With a cost: the cheapest, then the
 * shortest, then likewise. Linear at worst, but for sorting. */
WL_API wl_status wl_search_solve(wl_search *search, const char *from, const char *to, unsigned flags,
                                 const wl_ladder **ladder);

/* Finds a ladder through two or more stops in order, each leg as wl_search_solve() would. */
WL_API wl_status wl_search_via(wl_search *search, const char *const *stops, size_t count, unsigned flags,
                               const wl_ladder **ladder);

/* Gives only the fewest steps, or WL_NO_LADDER. Faster than finding the ladder. */
WL_API wl_status wl_search_steps(wl_search *search, const char *from, const char *to, unsigned flags,
                                 int32_t *steps);

/* Counts the shortest ladders exactly, in decimal digits. Linear, times the number of digits. */
WL_API wl_status wl_search_count(wl_search *search, const char *from, const char *to, unsigned flags,
                                 const char **digits);

/* Visits every shortest ladder in alphabetical order. After one search it meets no dead end and takes no
 * more memory. */
WL_API wl_status wl_search_each_ladder(wl_search *search, const char *from, const char *to, unsigned flags,
                                       wl_ladder_fn visit, void *context);

#define WL_MAX_BEST 100

/* Visits the best `most` shortest ladders, 1 to WL_MAX_BEST, in the order of wl_search_solve()'s choice.
 * Linear, times `most`. */
WL_API wl_status wl_search_each_best(wl_search *search, const char *from, const char *to, unsigned flags,
                                     size_t most, wl_ladder_fn visit, void *context);

typedef struct wl_listing wl_listing;

/* The same, one ladder for each call, for a caller that cannot wait in a callback. A listing has scratch
 * memory of its own. *ladder is NULL after the last. */
WL_API wl_status wl_listing_new(const wl_graph *graph, const char *from, const char *to, unsigned flags,
                                wl_listing **listing);
WL_API wl_status wl_listing_next(wl_listing *listing, const wl_ladder **ladder);
WL_API void wl_listing_free(wl_listing *listing);

/* Visits once, level by level, each step that some shortest ladder takes. Steps from `from` are level 0. */
WL_API wl_status wl_search_each_step(wl_search *search, const char *from, const char *to, unsigned flags,
                                     wl_step_fn visit, void *context);

/* Gives the listed words one step from any word, in alphabetical order. */
WL_API wl_status wl_search_neighbors(wl_search *search, const char *text, const char *const **words,
                                     size_t *count);

/* Counts the listed words that a ladder from any word can reach, itself included if it is listed. Linear. */
WL_API wl_status wl_search_reach(wl_search *search, const char *text, size_t *count);

typedef bool (*wl_level_fn)(void *context, int32_t steps, const char *const *words, size_t count);

/* Visits the words in reach of any word: itself, then those one step away, and so on, each level in
 * alphabetical order. Linear, but for sorting. */
WL_API wl_status wl_search_each_level(wl_search *search, const char *text, wl_level_fn visit, void *context);

/* Answers `count` pairs at once, as wl_search_steps() without flags would: `ends` holds the first pair's
 * two words, then the second's, and so on. Many thousands of pairs share their searches, and each then costs
 * a small part of one. After an error the contents of `steps` mean nothing. */
WL_API wl_status wl_search_many(wl_search *search, const char *const *ends, size_t count, int32_t *steps);

/* Takes pairs in the same way, and visits in order what wl_search_solve() without flags would give for each,
 * even if it has no ladder. Before an error, some may have been visited. */
WL_API wl_status wl_search_solve_many(wl_search *search, const char *const *ends, size_t count,
                                      wl_ladder_fn visit, void *context);

/* ---- The whole graph ---- */

typedef struct wl_stats {
    uint64_t words, edges, components, isolated, largest_component;
    size_t most_neighbors;
    const uint64_t *words_by_neighbors; /* most_neighbors + 1 counts: words with 0 neighbours, with 1, ... */
} wl_stats;

/* Measures the graph of the words of a length. Linear. */
WL_API wl_status wl_search_stats(wl_search *search, size_t length, const wl_stats **stats);

/* Finds exactly the longest of all shortest ladders; *ladder is NULL if the length has no words. A few dozen
 * searches on real lists; quadratic at worst, where all words are alike, as in a list of every PIN. */
WL_API wl_status wl_search_longest(wl_search *search, size_t length, const wl_ladder **ladder);

/* ---- Puzzles ---- */

typedef enum wl_fault { WL_VALID = 0, WL_NOT_ONE_STEP = 1, WL_UNKNOWN_WORD = 2 } wl_fault;

typedef struct wl_check {
    wl_fault fault;
    size_t bad_step; /* the first; step 1 leads to the second word; 0 if there is none */
    int32_t par;     /* the fewest steps between the same ends, or WL_NO_LADDER */
} wl_check;

/* Judges a ladder of one or more words. */
WL_API wl_status wl_search_check(wl_search *search, const char *const *words, size_t count,
                                 const wl_check **check);

typedef struct wl_hint {
    int32_t steps;      /* or WL_NO_LADDER; the rest is set only if there is a step to take */
    unsigned move;      /* a WL_MOVE_ */
    size_t position;    /* the first letter that differs, counted from 0 */
    const char *letter; /* what `next` has there; "" if it ends before */
    const char *next;
    int32_t fewest; /* by any route; below `steps` only after wl_game_hint_common() */
    wl_part part;   /* with WL_MOVE_JAMO, the one that changes at `position` */
} wl_hint;

/* Describes the first step of the ladder that wl_search_solve() finds. */
WL_API wl_status wl_search_hint(wl_search *search, const char *from, const char *to, const wl_hint **hint);

/* Each level reveals more. The two in the middle need a graph of WL_MOVE_CHANGE or _JAMO alone. */
typedef enum wl_hint_level {
    WL_HINT_STEPS = 1,
    WL_HINT_POSITION = 2, /* `move`, `position` and `part` */
    WL_HINT_LETTER = 3,
    WL_HINT_WORD = 4 /* `next` */
} wl_hint_level;

/* The same, with 0 or NULL for all that the level keeps secret. `position` is revealed if `move` is not 0. */
WL_API wl_status wl_search_hint_at(wl_search *search, const char *from, const char *to, wl_hint_level level,
                                   const wl_hint **hint);

/* Gives a word's neighbours, the common ones before the rest, and never an offensive one. For a mistyped
 * word, wl_lexicon_correct() does better. */
WL_API wl_status wl_search_suggest(wl_search *search, const char *text, const char *const **words,
                                   size_t *count);

#define WL_MAX_ALTERNATIVES 6

/* For a pair without a ladder, visits up to WL_MAX_ALTERNATIVES that have one; for any other, none. Each
 * replaces one end by a listed word of similar spelling, never an offensive one. The ends take turns, each
 * with its common words first. Both are replaced only if neither can be kept. Later releases may choose
 * better. Without WL_MOVE_RESIZE, only the ends' own lengths matter. Linear, but for sorting. */
WL_API wl_status wl_search_each_alternative(wl_search *search, const char *from, const char *to,
                                            wl_edge_fn visit, void *context);

#define WL_MAX_RUNGS 64

/* Checks that `text` is a rung: a word, or a pattern with "_" for any letter. Counts its letters. */
WL_API wl_status wl_rung_length(const char *text, size_t *length);

/* Finds a ladder with exactly these rungs, 1 to WL_MAX_RUNGS, and no word twice. A NULL rung is any word at
 * all. A first rung that is a whole word need not be listed. The filling has only common words if one such is
 * soon found, and offensive ones only as a last resort. Without one, `from` and `to` are the rungs as given,
 * and for WL_UNKNOWN_TARGET or WL_DIFFERENT_LENGTHS the rung after `failed_leg` is at fault. The problem is
 * hard in general: WL_ERROR_LIMIT if a second or so of work settles nothing. */
WL_API wl_status wl_search_fill(wl_search *search, const char *const *rungs, size_t count,
                                const wl_ladder **ladder);

/* Visits every such ladder in alphabetical order. The limit applies to the work between two of them. */
WL_API wl_status wl_search_each_filling(wl_search *search, const char *const *rungs, size_t count,
                                        wl_ladder_fn visit, void *context);

typedef struct wl_clues wl_clues;

typedef enum wl_clue_source {
    WL_SOURCE_WRITTEN = 1, /* for this library, by a model */
    WL_SOURCE_WORDNET = 2, /* a definition from Princeton University's WordNet 3.0 */
    WL_SOURCE_OWN = 3
} wl_clue_source;

/* These come in arrays, so it will never grow. */
typedef struct wl_word_clue {
    const char *text; /* one line; not escaped */
    wl_clue_source source;
} wl_word_clue;

/* Makes a set of clues, which starts with the built-in English ones. Constant time. */
WL_API wl_status wl_clues_new(wl_clues **clues);
WL_API void wl_clues_free(wl_clues *clues);

/* Gives a word a clue of your own, in place of any other. Each run of white space in it becomes one space.
 * WL_ERROR_CONTENT if the clue is blank or not UTF-8. */
WL_API wl_status wl_clues_add(wl_clues *clues, const char *text, const char *clue);

/* Adds those of a table of words and clues, as the manual describes it; perhaps in gzip, or in UTF-16 with a
 * byte-order mark. After WL_ERROR_CONTENT, _ENCODING or _LIMIT none was added, and wl_clues_refusal() says
 * why; it is NULL after any other outcome. O(n log n). */
WL_API wl_status wl_clues_read(wl_clues *clues, const void *data, size_t size);
WL_API const wl_message *wl_clues_refusal(const wl_clues *clues);

/* *clue is NULL if the word has none. O(log n), after one sorting of those that were added. */
WL_API wl_status wl_clues_find(wl_clues *clues, const char *text, const wl_word_clue **clue);

typedef struct wl_generator wl_generator;

enum { WL_UNIQUE = 1 }; /* a puzzle's ladder is the only shortest one in the whole list */

typedef struct wl_puzzle {
    const wl_ladder *ladder;   /* made of common words; no listed word gives a shorter one */
    const char *count;         /* the shortest ladders in the whole list, in decimal digits */
    int32_t fewest;            /* the steps by any route; below the ladder's only with related ends */
    int32_t common_steps;      /* the steps through common words alone, or WL_NO_LADDER */
    const wl_word_clue *clues; /* for each word, with a NULL text for none; NULL unless clues were set */
} wl_puzzle;

/* Makes a source of puzzles of `steps` steps (1 or more) between words of `length` letters, or of any length
 * for 0. `flags` is 0 or WL_UNIQUE. With one list and one release, a seed gives the same puzzles on every
 * machine. */
WL_API wl_status wl_generator_new(const wl_graph *graph, size_t length, int32_t steps, unsigned flags,
                                  uint64_t seed, wl_generator **generator);
WL_API void wl_generator_free(wl_generator *generator);

/* Call these four before the first wl_generator_next(). Every puzzle then starts, or ends, at this word; if
 * it is not a common word there are none. Other ends are among the words of `ends`, which is not kept. Par
 * exceeds the number of letters in which the ends differ, or with WL_MOVE_JAMO of parts, by at least
 * `detour`. */
WL_API wl_status wl_generator_set_source(wl_generator *generator, const char *text);
WL_API wl_status wl_generator_set_target(wl_generator *generator, const char *text);
WL_API wl_status wl_generator_set_ends(wl_generator *generator, const wl_lexicon *ends);
WL_API wl_status wl_generator_set_detour(wl_generator *generator, int32_t detour);

/* Call these two before it as well. The ends are then a pair from a built-in list of related English words,
 * such as head and tail. Par and the count go by common words alone, so a rare word may beat par. */
WL_API wl_status wl_generator_set_related(wl_generator *generator);

/* Every word of a ladder then has a clue. `clues` is not kept, and can be set only once. Linear in the list.
 */
WL_API wl_status wl_generator_set_clues(wl_generator *generator, const wl_clues *clues);

/* Gives the following puzzles a par from `least` to `most`. It can change between puzzles, as the days of a
 * week do. */
WL_API wl_status wl_generator_set_steps(wl_generator *generator, int32_t least, int32_t most);

/* Lets wl_generator_next() be interrupted; NULL stops that. */
WL_API wl_status wl_generator_set_interrupt(wl_generator *generator, wl_interrupt_fn is_wanted,
                                            void *context);

/* Rules a pair out in both directions, and counts its words as used. They need not be listed. */
WL_API wl_status wl_generator_skip(wl_generator *generator, const char *first, const char *second);

/* Makes a puzzle with a new pair of ends, preferring words that have been used least. On a built-in list, the
 * ends are base forms and no word is grim, such as "kill", while any such pair remains; few inflected words
 * are preferred, and so are ladders that share no run of three words with the last 31. *puzzle is NULL
 * only when no other exists. Usually one search; up to one for each word to prove that none is left. */
WL_API wl_status wl_generator_next(wl_generator *generator, const wl_puzzle **puzzle);

/* Why a pair is not a puzzle that the generator could make: the first that applies. */
typedef enum wl_flaw {
    WL_FAIR = 0,
    WL_FLAW_UNLISTED_END = 1,
    WL_FLAW_UNCOMMON_END = 2,
    WL_FLAW_OTHER_ENDS = 3, /* than the length, source, target or ends that were set */
    WL_FLAW_REPEATED = 4,
    WL_FLAW_NO_LADDER = 5,
    WL_FLAW_PAR = 6,
    WL_FLAW_DETOUR = 7,
    WL_FLAW_UNCOMMON_LADDER = 8, /* every shortest one needs an uncommon word */
    WL_FLAW_NOT_UNIQUE = 9,
    WL_FLAW_NO_CLUE = 10 /* every shortest one of common words has a word without a clue */
} wl_flaw;

/* Judges a pair of your own, and takes it if it is fair. *puzzle has a shortest ladder, or the reason for
 * none, either way. It shares the result of wl_generator_next(). */
WL_API wl_status wl_generator_vet(wl_generator *generator, const char *from, const char *to, wl_flaw *flaw,
                                  const wl_puzzle **puzzle);

/* The same for a pair of a schedule. Where any par will do, a stated one other than 0 must hold. */
WL_API wl_status wl_generator_vet_stated(wl_generator *generator, const char *from, const char *to,
                                         int32_t par, wl_flaw *flaw, const wl_puzzle **puzzle);

/* ---- Schedules and files of pairs ---- */

typedef struct wl_schedule wl_schedule;

typedef struct wl_pair {
    const char *from, *to;
    int32_t par;      /* as it is stated, or 0 */
    const char *date; /* YYYY-MM-DD, or NULL */
    size_t line;      /* from 1 */
} wl_pair;

/* The first row is skipped, whatever it holds; if it is a title, so is a header below it. */
enum { WL_HAS_HEADER = 1 };

/* Reads a pair a line, or any form of schedule that the manual describes; perhaps in gzip, or in UTF-16 with
 * a byte-order mark. `flags` is 0 or WL_HAS_HEADER. Text that cannot be read is a result, not an error.
 * Linear. */
WL_API wl_status wl_schedule_new(const void *data, size_t size, unsigned flags, wl_schedule **schedule);
WL_API void wl_schedule_free(wl_schedule *schedule);

/* These last as long as the schedule. One that could not be read has a refusal and no pairs; any other has
 * NULL for it. Pairs are counted from 0, with NULL past the last. */
WL_API const wl_message *wl_schedule_refusal(const wl_schedule *schedule);
WL_API const wl_pair *wl_schedule_pair(const wl_schedule *schedule, size_t index);

/* ---- Playing ---- */

typedef struct wl_game wl_game;

typedef struct wl_game_state {
    const wl_ladder *best;    /* the two ends and a shortest ladder; or the reason why nobody can win */
    const char *const *words; /* the player's ladder so far: steps + 1 words */
    size_t steps;
    size_t hints_taken;
    bool won;
    int32_t par; /* the steps of `best`, unless wl_game_set_par() raised it */
} wl_game_state;

WL_API wl_status wl_game_new(const wl_graph *graph, const char *from, const char *to, wl_game **game);

/* Starts a game on a fresh puzzle, with a detour if it can; *game is NULL if there is none. A `length` or
 * `steps` of 0 means 4 if the list has such a puzzle; failing that, another length is tried, and then fewer
 * steps. In Hangul the length to try first is 2. */
WL_API wl_status wl_game_draw(const wl_graph *graph, size_t length, int32_t steps, uint64_t seed,
                              wl_game **game);
WL_API void wl_game_free(wl_game *game);

/* States the par that was published, on common words or on an older list, so that the game can be won under
 * par. One that cannot be reached gives way to the fewest steps. */
WL_API wl_status wl_game_set_par(wl_game *game, int32_t par);

/* The state lasts as long as the game, and follows its moves. Read `words` again after each. */
WL_API const wl_game_state *wl_game_view(const wl_game *game);

/* Takes a step in a game that is not yet won, unless *fault says why not. */
WL_API wl_status wl_game_move(wl_game *game, const char *text, wl_fault *fault);

/* Takes back the last `steps` of those that were made. */
WL_API wl_status wl_game_undo(wl_game *game, size_t steps);

/* Gives a hint for the current word, one level higher each time until the player moves. */
WL_API wl_status wl_game_hint(wl_game *game, const wl_hint **hint);

/* The same for the shortest route through common words, wherever there is one. The two count as one function.
 * Linear. */
WL_API wl_status wl_game_hint_common(wl_game *game, const wl_hint **hint);

#ifdef __cplusplus
}
#endif

#endif
