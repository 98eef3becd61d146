#include "base/names.h"

#include <stdio.h>

#include "wordladder_options.h"
#include "wordladder_practice.h"

static const char *const statuses[] = {
    [WL_ERROR_ARGUMENT] = "argument",
    [WL_ERROR_MEMORY] = "memory",
    [WL_ERROR_WORD] = "word",
    [WL_ERROR_WORD_LENGTH] = "word_length",
    [WL_ERROR_READ] = "read",
    [WL_ERROR_ENCODING] = "encoding",
    [WL_ERROR_LAYOUT] = "layout",
    [WL_ERROR_CONTENT] = "content",
    [WL_ERROR_LIMIT] = "limit",
    [WL_ERROR_KEY] = "key",
    [WL_ERROR_INTERRUPTED] = "interrupted",
};
static const char *const moves[] = {
    [WL_MOVE_CHANGE] = "change",   [WL_MOVE_RESIZE] = "resize", [WL_MOVE_SWAP] = "swap",
    [WL_MOVE_ANAGRAM] = "anagram", [WL_MOVE_JAMO] = "jamo",
};
static const char *const parts[] = {
    [WL_PART_LETTER] = "letter", [WL_PART_INITIAL] = "initial", [WL_PART_VOWEL] = "vowel",
    [WL_PART_FINAL] = "final",   [WL_PART_LOOSE] = "loose",
};
static const char *const costs[] = {
    [WL_COST_RARITY] = "rarity",
    [WL_COST_ALPHABET] = "alphabet",
};
static const char *const roles[] = {
    [WL_LISTED] = "listed",
    [WL_COMMON] = "common",
    [WL_EXCLUDED] = "excluded",
};
static const char *const notes[] = {
    [WL_NOTE_LAYOUT] = "layout",
    [WL_NOTE_LOOKS_UTF8] = "looks_utf8",
    [WL_NOTE_BAD_WEIGHT] = "bad_weight",
    [WL_NOTE_HEADING] = "heading",
    [WL_NOTE_COMMENT] = "comment",
    [WL_NOTE_NOT_A_WORD] = "not_a_word",
    [WL_NOTE_TOO_LONG] = "too_long",
    [WL_NOTE_DIGITS] = "digits",
    [WL_NOTE_CAPITAL] = "capital",
    [WL_NOTE_EXCLUDED] = "excluded",
    [WL_NOTE_UNCOMMON] = "uncommon",
    [WL_NOTE_PAST_TOP] = "past_top",
    [WL_NOTE_COLLECTION_READ] = "collection_read",
    [WL_NOTE_COLLECTION_UNREAD] = "collection_unread",
    [WL_NOTE_MANY_SKIPPED] = "many_skipped",
    [WL_NOTE_DOUBTFUL_POINT] = "doubtful_point",
};
static const char *const reasons[] = {
    [WL_DIFFERENT_LENGTHS] = "different_lengths",
    [WL_UNKNOWN_TARGET] = "unknown_target",
    [WL_NO_NEIGHBORS] = "no_neighbors",
    [WL_DISCONNECTED] = "disconnected",
    [WL_NO_FILLING] = "no_filling",
};
static const char *const faults[] = {
    [WL_NOT_ONE_STEP] = "not_one_step",
    [WL_UNKNOWN_WORD] = "unknown_word",
};
static const char *const flaws[] = {
    [WL_FLAW_UNLISTED_END] = "unlisted_end",
    [WL_FLAW_UNCOMMON_END] = "uncommon_end",
    [WL_FLAW_OTHER_ENDS] = "other_ends",
    [WL_FLAW_REPEATED] = "repeated",
    [WL_FLAW_NO_LADDER] = "no_ladder",
    [WL_FLAW_PAR] = "par",
    [WL_FLAW_DETOUR] = "detour",
    [WL_FLAW_UNCOMMON_LADDER] = "uncommon_ladder",
    [WL_FLAW_NOT_UNIQUE] = "not_unique",
    [WL_FLAW_NO_CLUE] = "no_clue",
};
static const char *const clue_sources[] = {
    [WL_SOURCE_WRITTEN] = "written",
    [WL_SOURCE_WORDNET] = "wordnet",
    [WL_SOURCE_OWN] = "own",
};
static const char *const endings[] = {
    [WL_RETURNED] = "returned",
    [WL_STOPPED] = "stopped",
    [WL_CRASHED] = "crashed",
    [WL_BAD_ACCESS] = "bad_access",
    [WL_STACK_OVERFLOW] = "stack_overflow",
    [WL_OUT_OF_MEMORY] = "out_of_memory",
};
static const char *const verdicts[] = {
    [WL_PASS] = "pass",
    [WL_WRONG] = "wrong",
    [WL_CRASH] = "crash",
    [WL_TIMEOUT] = "timeout",
};
static const char *const case_kinds[] = {
    [WL_CASE_UNLISTED_TARGET] = "unlisted_target",
    [WL_CASE_OUT_OF_REACH] = "out_of_reach",
    [WL_CASE_ONE_STEP] = "one_step",
    [WL_CASE_NEEDS_EVERY_WORD] = "needs_every_word",
    [WL_CASE_HAS_SPARE_WORDS] = "has_spare_words",
};
static const char *const causes[] = {
    [WL_CAUSE_UNLISTED_TARGET] = "unlisted_target",
    [WL_CAUSE_OUT_OF_REACH] = "out_of_reach",
    [WL_CAUSE_NO_LADDER_VALUE] = "no_ladder_value",
    [WL_CAUSE_NOT_AN_ANSWER] = "not_an_answer",
    [WL_CAUSE_MISSED_STEP] = "missed_step",
    [WL_CAUSE_OFF_BY_ONE] = "off_by_one",
    [WL_CAUSE_NOT_SHORTEST] = "not_shortest",
    [WL_CAUSE_FALSE_STEP] = "false_step",
    [WL_CAUSE_MISSING_LADDERS] = "missing_ladders",
    [WL_CAUSE_REPEATED_LADDERS] = "repeated_ladders",
    [WL_CAUSE_BROKEN_LADDERS] = "broken_ladders",
    [WL_CAUSE_NEVER_ARRIVES] = "never_arrives",
    [WL_CAUSE_LEFTOVER_STATE] = "leftover_state",
    [WL_CAUSE_OUT_OF_BOUNDS] = "out_of_bounds",
    [WL_CAUSE_ENDLESS_RECURSION] = "endless_recursion",
    [WL_CAUSE_ENDLESS_LOOP] = "endless_loop",
    [WL_CAUSE_EVERY_PATH] = "every_path",
    [WL_CAUSE_MARKS_LATE] = "marks_late",
    [WL_CAUSE_ALL_PAIRS] = "all_pairs",
    [WL_CAUSE_DEAD_ENDS] = "dead_ends",
    [WL_CAUSE_REPEATED_END] = "repeated_end",
};
static const char *const mistakes[] = {
    [WL_MISTAKE_NO_LADDER_VALUE] = "no_ladder_value",
    [WL_MISTAKE_UNLISTED_TARGET] = "unlisted_target",
    [WL_MISTAKE_DEPTH_FIRST] = "depth_first",
    [WL_MISTAKE_COUNTS_VISITS] = "counts_visits",
    [WL_MISTAKE_NO_VISITED] = "no_visited",
    [WL_MISTAKE_DROPS_BRANCHES] = "drops_branches",
    [WL_MISTAKE_EVERY_PATH] = "every_path",
    [WL_MISTAKE_STEP_TEST] = "step_test",
    [WL_MISTAKE_SMALL_LIMIT] = "small_limit",
    [WL_MISTAKE_LEVEL_SIZE] = "level_size",
    [WL_MISTAKE_NO_STOP] = "no_stop",
    [WL_MISTAKE_REMOVES_IN_LOOP] = "removes_in_loop",
    [WL_MISTAKE_BEGIN_LISTED] = "begin_listed",
    [WL_MISTAKE_OFF_BY_ONE] = "off_by_one",
};
static const char *const languages[] = {
    [WL_PYTHON] = "python", [WL_JAVASCRIPT] = "javascript", [WL_JAVA] = "java",
    [WL_CPP] = "cpp",       [WL_KOTLIN] = "kotlin",         [WL_OTHER_LANGUAGE] = "other",
};
static const char *const methods[] = {
    [WL_METHOD_BUCKETS] = "buckets",
    [WL_METHOD_ALL_LETTERS] = "all-letters",
    [WL_METHOD_SEEN_LETTERS] = "seen-letters",
};

static const char *const option_kinds[] = {
    [WL_OPTION_FLAG] = "flag",   [WL_OPTION_NUMBER] = "number", [WL_OPTION_RANGE] = "range",
    [WL_OPTION_PARS] = "pars",   [WL_OPTION_TEXT] = "text",     [WL_OPTION_TEXTS] = "texts",
    [WL_OPTION_FILES] = "files", [WL_OPTION_WORDS] = "words",
};
static const char *const option_scopes[] = {
    [WL_SCOPE_LIST] = "list",
    [WL_SCOPE_GRAPH] = "graph",
    [WL_SCOPE_PUZZLES] = "puzzles",
};
static const char *const purposes[] = {
    [WL_FOR_SEARCHING] = "searching",
    [WL_FOR_GENERATING] = "generating",
    [WL_FOR_ENDS] = "ends",
};

typedef struct {
    const char *enumeration;
    const char *const *names;
    size_t count;
} name_table;

static const name_table tables[] = {
    {"status", statuses, COUNT_OF(statuses)},
    {"move", moves, COUNT_OF(moves)},
    {"part", parts, COUNT_OF(parts)},
    {"cost", costs, COUNT_OF(costs)},
    {"role", roles, COUNT_OF(roles)},
    {"note", notes, COUNT_OF(notes)},
    {"reason", reasons, COUNT_OF(reasons)},
    {"fault", faults, COUNT_OF(faults)},
    {"flaw", flaws, COUNT_OF(flaws)},
    {"clue_source", clue_sources, COUNT_OF(clue_sources)},
    {"ending", endings, COUNT_OF(endings)},
    {"verdict", verdicts, COUNT_OF(verdicts)},
    {"case_kind", case_kinds, COUNT_OF(case_kinds)},
    {"cause", causes, COUNT_OF(causes)},
    {"mistake", mistakes, COUNT_OF(mistakes)},
    {"language", languages, COUNT_OF(languages)},
    {"method", methods, COUNT_OF(methods)},
    {"option_kind", option_kinds, COUNT_OF(option_kinds)},
    {"option_scope", option_scopes, COUNT_OF(option_scopes)},
    {"purpose", purposes, COUNT_OF(purposes)},
};

/* Empty if there is none. */
static name_table table_of(const char *enumeration) {
    for (size_t i = 0; enumeration && i < COUNT_OF(tables); i++)
        if (strcmp(tables[i].enumeration, enumeration) == 0) return tables[i];
    return (name_table){0};
}

const char *wl_name(const char *enumeration, unsigned value) {
    const name_table table = table_of(enumeration);
    return value < table.count ? table.names[value] : NULL;
}

bool name_value(const char *enumeration, span name, unsigned *value) {
    const name_table table = table_of(enumeration);
    for (*value = 0; *value < table.count; ++*value)
        if (table.names[*value] && span_is_named(name, table.names[*value])) return true;
    return false;
}

void name_list_add(name_list *self, const char *name) {
    const size_t used = strlen(self->text);
    snprintf(self->text + used, sizeof self->text - used, "%s%s", used ? " " : "", name);
}

name_list names_of(const char *enumeration) {
    const name_table table = table_of(enumeration);
    name_list list = {""};
    for (size_t value = 0; value < table.count; value++)
        if (table.names[value]) name_list_add(&list, table.names[value]);
    return list;
}
