/* Options by name, for front ends. The library describes the options of a word list and of puzzles, checks
 * their values and how they go together, and applies them. A front end passes on what its user said:
 *
 *     for each option of wl_option_describe():  wl_options_set(options, name, label, value or NULL)
 *     wl_options_check(options, &summary)
 *     wl_builder_configure(builder, options, purpose), then add the user's files and words
 *     wl_generator_new() with the summary's length, then wl_generator_configure(generator, options)
 *
 * The rules at the top of wordladder.h hold here too. Later releases may add options, and so change their
 * indexes. The manual's pages on word lists and puzzles say what each means. */
#ifndef WORDLADDER_OPTIONS_H
#define WORDLADDER_OPTIONS_H

#include "wordladder.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What an option takes. Every value is passed as text. */
typedef enum wl_option_kind {
    WL_OPTION_FLAG = 0, /* any value turns it on */
    WL_OPTION_NUMBER = 1,
    WL_OPTION_RANGE = 2, /* "4" or "3-6" */
    WL_OPTION_PARS = 3,  /* ranges to take in turn: "4,4,5-6" */
    WL_OPTION_TEXT = 4,
    WL_OPTION_TEXTS = 5, /* each value is added to those before */
    /* The caller adds these to the builder. The library needs to know only that they were given. */
    WL_OPTION_FILES = 6,
    WL_OPTION_WORDS = 7
} wl_option_kind;

typedef enum wl_option_scope { WL_SCOPE_LIST = 0, WL_SCOPE_GRAPH = 1, WL_SCOPE_PUZZLES = 2 } wl_option_scope;

typedef struct wl_option {
    const char *name; /* "keep-letters" */
    wl_option_scope scope;
    wl_option_kind kind;
    const char *placeholder; /* for its value in help; NULL for a flag */
    const char *help;        /* in English */
    const char *choices;     /* all the values that it takes, with spaces between; or NULL */
    wl_role role;            /* of files and words */
} wl_option;

/* Counted from 0; NULL past the last. They last for ever. */
WL_API const wl_option *wl_option_describe(size_t index);

typedef struct wl_options wl_options;

WL_API wl_status wl_options_new(wl_options **options);
WL_API void wl_options_free(wl_options *options);

/* Gives an option a value, unless that is NULL. Messages call the option by `label`, such as "keepLetters";
 * NULL leaves that as it was, which at first is the name. WL_ERROR_ARGUMENT if the name is unknown. */
WL_API wl_status wl_options_set(wl_options *options, const char *name, const char *label, const char *value);

typedef struct wl_options_summary {
    const wl_message *refusal; /* NULL if the options hold; otherwise the rest means nothing */
    unsigned moves;
    unsigned builtin; /* the WL_BUILTIN_ list; 0 if the words are the user's own */
    size_t length;    /* of puzzles: as it was set, or else that of a fixed end; 0 for any */
    size_t turns;     /* how many pars are taken in turn; 0 if any will do */
} wl_options_summary;

/* Checks each value, and then that they go together. A refusal is WL_ERROR_ARGUMENT or, for a bad word or
 * encoding, that status. */
WL_API wl_status wl_options_check(wl_options *options, const wl_options_summary **summary);

typedef enum wl_purpose {
    WL_FOR_SEARCHING = 0,
    /* If the list is built in, a wl_generator needs a lexicon of its own, on which par holds for both lists.
     */
    WL_FOR_GENERATING = 1,
    WL_FOR_ENDS = 2 /* the words of "ends": files are read in the same way, but nothing is left out */
} wl_purpose;

/* The two below take options that have passed their check since they were last set. */

/* Applies the options of the list, and adds the built-in words if those are wanted. To load fewer lengths
 * than the options allow, set WL_SET_MIN_LENGTH and WL_SET_MAX_LENGTH first. */
WL_API wl_status wl_builder_configure(wl_builder *builder, const wl_options *options, wl_purpose purpose);

/* Applies those options of puzzles that were given, apart from "ends". Each puzzle that is made, and each
 * pair that is vetted, takes the next turn of "steps"; without that option any par will do. Only "steps" can
 * change after the first wl_generator_next(). */
WL_API wl_status wl_generator_configure(wl_generator *generator, const wl_options *options);

#ifdef __cplusplus
}
#endif

#endif
