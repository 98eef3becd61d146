/* The one description of the command line. Parsing, help, the man page and the completions all read it. */
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

#include "base/array.h"
#include "wordladder_options.h"

/* In the order of the help: a command's own options, then the list's, then everyone's. */
typedef enum {
    OPT_STEPS_ONLY,
    OPT_ANY_TARGET,
    OPT_ALL,
    OPT_LIMIT,
    OPT_COUNT,
    OPT_BEST,
    OPT_VIA,
    OPT_COST,
    OPT_EXACTLY,
    OPT_DOT,
    OPT_LADDERS,
    OPT_ANSWER_ERRORS,
    OPT_HEADER,
    OPT_AS,
    OPT_TEST_AS,
    OPT_METHOD,
    OPT_CASES,
    OPT_TIMEOUT,
    OPT_CASE,
    OPT_SAVE,
    OPT_MAIN,
    OPT_LANGUAGE,
    OPT_RESULT,
    OPT_LEVEL,
    OPT_FORMAT,
    OPT_LENGTH,
    OPT_STEPS,
    OPT_PAR,
    OPT_PARS,
    OPT_DETOUR,
    OPT_NUMBER,
    OPT_SEED,
    OPT_UNIQUE,
    OPT_RELATED,
    OPT_FROM,
    OPT_TO,
    OPT_ENDS,
    OPT_PAIRS,
    OPT_SKIP,
    OPT_START_DATE,
    OPT_CLUES,
    OPT_OWN_CLUES,
    OPT_MOVES,
    OPT_WORD_LIST, /* in a set, all the options of the list */
    OPT_JSON,
    OPT_THREADS,
    OPT_COLOR,
    OPT_HELP,
    OPT_VERSION,
    OWN_OPTIONS,
    /* The ids after these are the library's options of the list. */
    MOST_OPTIONS = 128
} option_id;

typedef uint64_t option_set;
_Static_assert(OWN_OPTIONS < 64, "an option_set has a bit for each, and OPTION_RANGE needs one more");

#define OPTION(id) ((option_set)1 << (id))
#define OPTION_RANGE(first, last) (OPTION((last) + 1) - OPTION(first))
#define LIST_OPTIONS OPTION(OPT_WORD_LIST)
#define GENERAL_OPTIONS OPTION_RANGE(OPT_JSON, OPT_VERSION)

typedef struct {
    const char *name;  /* without dashes */
    const char *value; /* its placeholder; NULL for a flag. "FILE" is completed as one. */
    const char *help;
    const char *choices;  /* with spaces between */
    const char *parts;    /* likewise, for a value that is any of them with commas between */
    uint64_t least, most; /* of a whole number; `most` is 0 for anything else */
    char letter;
    bool repeats;
    const wl_option *shared; /* its description, if the library checks and applies it */
} option;

size_t option_count(void);
const option *option_at(option_id id);

/* One of the list's, by its name. */
option_id list_option(const char *name);

static inline bool set_has_option(option_set set, option_id id) {
    return id != OPT_WORD_LIST && (set & OPTION(id < OWN_OPTIONS ? id : OPT_WORD_LIST));
}

typedef struct invocation invocation;

typedef struct {
    const char *name, *operands, *summary, *details;
    const char *examples; /* a line each */
    size_t least_operands, most_operands;
    option_set options;
    bool plays;                         /* its default list is the game list */
    int (*run)(const invocation *call); /* returns the exit status */
} command;

typedef struct {
    const char *summary, *exit_statuses;
    const command *const *commands; /* ends with NULL */
} program;

#endif
