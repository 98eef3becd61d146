#include "options.h"

#include "commands/commands.h"

const char program_summary[] = "the fewest one-letter changes from one word to another";
const char exit_status_text[] =
    "0 for yes; 1 for a well-formed no, such as no ladder; 2 for bad usage, bad input, "
    "no memory or a failed write.";

const command *const commands[] = {
    &solve_command,    &neighbors_command, &batch_command,   &words_command,  &judge_command,
    &stress_command,   &explain_command,   &play_command,    &hint_command,   &check_command,
    &generate_command, &stats_command,     &longest_command, &export_command, NULL,
};

const option options[OPTION_COUNT] = {
    [OPT_STEPS_ONLY] = {.name = "steps", .help = "print only the number of steps"},
    [OPT_ANY_TARGET] = {.name = "any-target", .help = "TO need not be listed either"},
    [OPT_ALL] = {.name = "all", .help = "print every shortest ladder, in alphabetical order"},
    [OPT_LIMIT] = {"limit", "N", "with --all, print at most N", .least = 1, .most = UINT64_MAX},
    [OPT_COUNT] = {.name = "count", .help = "print how many shortest ladders there are"},
    [OPT_VIA] = {"via", "WORD", "pass through this word; repeat for several, in order", .repeats = true},
    [OPT_COST] = {"cost", "KIND", "find the cheapest ladder instead", .choices = "alphabet rarity"},
    [OPT_DOT] = {.name = "dot", .help = "draw all the shortest ladders, for Graphviz"},
    [OPT_LADDERS] = {.name = "ladders", .help = "add each pair's ladder"},
    [OPT_AS] = {"as", "NAME", "the judge",
                .choices = "programmers leetcode127 leetcode433 leetcode126 uva429 uva10150"},
    [OPT_METHOD] = {"method", "NAME", "how to find neighbours (default buckets)",
                    .choices = "buckets all-letters seen-letters"},
    [OPT_CASES] = {"cases", "N", "how many cases to try (default 1000)", .least = 1, .most = UINT32_MAX},
    [OPT_TIMEOUT] = {.name = "timeout",
                     .value = "SECONDS",
                     .help = "the time allowed for a case (default 2)"},
    [OPT_LEVEL] = {"level", "N", "reveal 1 the steps (the default), 2 the position, 3 the letter, 4 the word",
                   .least = 1, .most = 4},
    [OPT_FORMAT] = {"format", "NAME", "what to write (default edges)", .choices = "edges dot"},
    [OPT_LENGTH] = {"length", "N", "words of this many letters", .least = 1, .most = WL_MAX_LETTERS},
    [OPT_STEPS] = {"steps", "N", "the par of a puzzle", .least = 1, .most = INT32_MAX},
    [OPT_NUMBER] = {"number", "K", "how many puzzles to make (default 1)", .least = 1, .most = UINT64_MAX,
                    .letter = 'n'},
    [OPT_SEED] = {"seed", "S", "a number that fixes the random choices", .most = UINT64_MAX},
    [OPT_UNIQUE] = {.name = "unique", .help = "each puzzle has only one shortest ladder"},
    [OPT_TO] = {.name = "to", .value = "WORD", .help = "every puzzle ends at this word"},
    [OPT_SKIP] = {"skip", "FILE", "leave out the pairs of an earlier output; can be repeated",
                  .repeats = true},
    [OPT_START_DATE] = {.name = "start-date", .value = "YYYY-MM-DD", .help = "date the puzzles, one a day"},
    [OPT_MOVES] = {.name = "moves",
                   .value = "A,B",
                   .help =
                       "the steps allowed: change a letter (the default), resize by one, swap two adjacent"},
    [OPT_WORDS] = {"words", "FILE", "the word list; repeat to merge; - is standard input", .letter = 'w',
                   .repeats = true},
    [OPT_LIST] = {"list", "A,B,C", "the word list, inline", .repeats = true},
    [OPT_COLUMN] = {"column", "N", "the words are in this column of the file", .least = 1, .most = 256},
    [OPT_SPLIT] = {.name = "split", .help = "everything in the file is words"},
    [OPT_ENCODING] = {.name = "encoding",
                      .value = "NAME",
                      .help = "the file is not UTF-8 but latin1, cp1252, cp949, ..."},
    [OPT_LOWERCASE_ONLY] = {.name = "lowercase-only",
                            .help = "leave out entries with a capital, such as names"},
    [OPT_EXCLUDE] = {"exclude", "FILE", "take these words out of the list", .repeats = true},
    [OPT_AVOID] = {"avoid", "A,B", "the same, inline", .repeats = true},
    [OPT_COMMON] = {"common", "FILE", "mark these words as common, and add them", .repeats = true},
    [OPT_ONLY_COMMON] = {.name = "only-common", .help = "keep only common words"},
    [OPT_TOP] = {"top", "N", "keep the N heaviest (or first) words of each length", .least = 1,
                 .most = UINT32_MAX},
    [OPT_JSON] = {.name = "json", .help = "print JSON"},
    [OPT_THREADS] = {"threads", "N", "use at most N threads (default: every processor)", .least = 1,
                     .most = UINT16_MAX},
    [OPT_COLOR] = {"color", "WHEN", "use colour (default auto)", .choices = "auto always never"},
    [OPT_HELP] = {"help", NULL, "show help", .letter = 'h'},
    [OPT_VERSION] = {.name = "version", .help = "show the version"},
};
