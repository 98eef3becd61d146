#include "options/options.h"

#include "base/names.h"
#include "console/messages.h"
#include "wordladder_practice.h"

#define TEXT(number) #number
#define DEFAULT(number) " (default " TEXT(number) ")"

/* complete_table() adds all that the library knows. */
static option options[MOST_OPTIONS] = {
    [OPT_STEPS_ONLY] = {.name = "steps", .help = "print only the number of steps"},
    [OPT_ANY_TARGET] = {.name = "any-target", .help = "TO need not be listed either"},
    [OPT_ALL] = {.name = "all", .help = "print every such ladder, in alphabetical order"},
    [OPT_LIMIT] = {"limit", "N", "with --all, print at most N", .least = 1, .most = UINT64_MAX},
    [OPT_COUNT] = {.name = "count", .help = "print how many shortest ladders there are"},
    [OPT_BEST] = {"best", "N", "print the N most familiar of them, best first", .least = 1,
                  .most = WL_MAX_BEST},
    [OPT_VIA] = {"via", "WORD", "pass through this word; repeat for several, in order", .repeats = true},
    [OPT_COST] = {.name = "cost", .value = "KIND", .help = "find the cheapest ladder instead"},
    [OPT_EXACTLY] = {"exactly", "N", "find a ladder of exactly N steps, with no word twice", .least = 1,
                     .most = WL_MAX_RUNGS - 1},
    [OPT_DOT] = {.name = "dot", .help = "draw all the shortest ladders, for Graphviz"},
    [OPT_LADDERS] = {.name = "ladders", .help = "add each pair's ladder"},
    [OPT_ANSWER_ERRORS] = {.name = "answer-errors", .help = "answer a bad line on standard output too"},
    [OPT_HEADER] = {.name = "header", .help = "the first row of the pairs is a header"},
    [OPT_AS] = {.name = "as", .value = "NAME", .help = "the judge"},
    [OPT_TEST_AS] = {.name = "as", .value = "NAME", .help = "the judge"},
    [OPT_METHOD] = {.name = "method", .value = "NAME", .help = "how to find neighbours (default buckets)"},
    [OPT_CASES] = {"cases", "N", "how many cases to try" DEFAULT(WL_USUAL_CASES), .least = 1,
                   .most = UINT32_MAX},
    [OPT_TIMEOUT] = {.name = "timeout",
                     .value = "SECONDS",
                     .help = "the processor time allowed for a case" DEFAULT(WL_USUAL_SECONDS)},
    [OPT_CASE] = {.name = "case",
                  .value = "FILE",
                  .help =
                      "run only these pasted cases, and show what the solution prints; - is standard input"},
    [OPT_SAVE] = {.name = "save",
                  .value = "FILE",
                  .help = "write the failing case here, as the site takes it"},
    [OPT_MAIN] = {.name = "main", .help = "make a program of its own, for an IDE or an online compiler"},
    [OPT_LANGUAGE] = {"language", "NAME", "the language in which it prints (default en)", .choices = "en ko"},
    [OPT_RESULT] = {.name = "result", .help = "report on what a wrapped solution printed"},
    [OPT_LEVEL] = {"level", "N", "reveal 1 the steps (the default), 2 the position, 3 the letter, 4 the word",
                   .least = 1, .most = 4},
    [OPT_FORMAT] = {"format", "NAME", "what to write (default edges)", .choices = "edges dot graphml"},
    [OPT_STEPS] = {"steps", "N", "the par of a puzzle", .least = 1, .most = INT32_MAX},
    [OPT_PAR] = {"par", "N", "the par that FROM and TO were published with", .least = 1, .most = INT32_MAX},
    [OPT_NUMBER] = {"number", "K", "how many puzzles to make (default 1)", .least = 1, .most = UINT64_MAX,
                    .letter = 'n'},
    [OPT_SEED] = {"seed", "S", "a number that fixes the random choices", .most = UINT64_MAX},
    [OPT_PAIRS] = {.name = "pairs",
                   .value = "FILE",
                   .help = "only these pairs, in this order; each that is not fair is named"},
    [OPT_SKIP] = {"skip", "FILE", "leave out the pairs of an earlier output; can be repeated",
                  .repeats = true},
    [OPT_START_DATE] = {.name = "start-date", .value = "YYYY-MM-DD", .help = "date the puzzles, one a day"},
    [OPT_CLUES] = {.name = "clues", .help = "every word has a clue, which --json and a terminal show"},
    [OPT_OWN_CLUES] = {.name = "own-clues",
                       .value = "FILE",
                       .help = "a table of words and clues, which go before the built-in ones"},
    [OPT_WORD_LIST] = {.name = ""},
    [OPT_JSON] = {.name = "json", .help = "print JSON"},
    [OPT_THREADS] = {"threads", "N", "use at most N threads (default: every processor)", .least = 1,
                     .most = UINT16_MAX},
    [OPT_COLOR] = {"color", "WHEN", "use colour (default auto)", .choices = "auto always never"},
    [OPT_HELP] = {"help", NULL, "show help", .letter = 'h'},
    [OPT_VERSION] = {.name = "version", .help = "show the version"},
};

/* The library's other options, which a command takes one by one. */
static const char *const shared_names[OWN_OPTIONS] = {
    [OPT_LENGTH] = "length", [OPT_PARS] = "steps",  [OPT_DETOUR] = "detour",
    [OPT_UNIQUE] = "unique", [OPT_FROM] = "from",   [OPT_TO] = "to",
    [OPT_ENDS] = "ends",     [OPT_MOVES] = "moves", [OPT_RELATED] = "related",
};

static size_t count;

static option_id place_for(const wl_option *about) {
    for (option_id id = 0; id < OWN_OPTIONS; id++)
        if (shared_names[id] && strcmp(shared_names[id], about->name) == 0) return id;
    if (about->scope != WL_SCOPE_LIST || count == MOST_OPTIONS)
        fail("--%s has no place in the table", about->name);
    return (option_id)count++;
}

static void add_shared(const wl_option *about) {
    const bool is_source = about->kind == WL_OPTION_FILES || about->kind == WL_OPTION_WORDS;
    options[place_for(about)] =
        (option){.name = about->name,
                 .value = about->placeholder,
                 .help = about->help,
                 .choices = about->choices,
                 .letter = strcmp(about->name, "words") == 0 ? 'w' : 0,
                 .repeats = about->kind == WL_OPTION_TEXTS || (is_source && about->scope == WL_SCOPE_LIST),
                 .shared = about};
}

static name_list judge_names(bool with_function) {
    name_list names = {""};
    const wl_judge_info *info;
    for (wl_judge judge = WL_PROGRAMMERS; (info = wl_judge_describe(judge)); judge++)
        if (info->function || !with_function) name_list_add(&names, info->name);
    return names;
}

static void set_choices(const char **choices, name_list *storage, name_list names) {
    *storage = names;
    *choices = storage->text;
}

static void complete_table(void) {
    static name_list costs, judges, tested_judges, methods, moves;
    if (count > 0) return;
    count = OWN_OPTIONS;
    for (size_t i = 0; wl_option_describe(i); i++)
        add_shared(wl_option_describe(i));
    set_choices(&options[OPT_COST].choices, &costs, names_of("cost"));
    set_choices(&options[OPT_AS].choices, &judges, judge_names(false));
    set_choices(&options[OPT_TEST_AS].choices, &tested_judges, judge_names(true));
    set_choices(&options[OPT_METHOD].choices, &methods, names_of("method"));
    set_choices(&options[OPT_MOVES].parts, &moves, names_of("move"));
}

size_t option_count(void) {
    complete_table();
    return count;
}

const option *option_at(option_id id) {
    complete_table();
    return &options[id];
}

option_id list_option(const char *name) {
    for (option_id id = OWN_OPTIONS; id < option_count(); id++)
        if (strcmp(options[id].name, name) == 0) return id;
    fail("the list has no option --%s", name);
}
