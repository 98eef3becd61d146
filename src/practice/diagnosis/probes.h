/* The probes: designed cases, each of which differs from its baseline in one respect. */
#ifndef WL_PRACTICE_PROBES_H
#define WL_PRACTICE_PROBES_H

#include "practice/stress/test_case.h"

/* In the order in which they run. A baseline comes before its probes. */
typedef enum {
    FIRST_LETTER,
    MIDDLE_LETTER,
    LAST_LETTER,
    CHAIN_OF_2,
    CHAIN_OF_3,
    CHAIN_OF_4,

    /* Twins of CHAIN_OF_3: the same graph in other letters. */
    TWIN_TOP,
    TWIN_POP,
    TWIN_ABC,
    TWIN_FOUR_LETTERS,
    TWIN_TEN_LETTERS,
    TWIN_GENES,

    /* These have no ladder. */
    NO_NEIGHBOR,
    TWO_LETTERS_APART,
    ONE_NEIGHBOR,
    UNLISTED_NEAR,
    UNLISTED_FAR,
    BACK_AND_FORTH,
    CYCLE,

    /* Most of these are CHAIN_OF_4 with a change. */
    TARGET_NOT_LAST,
    FIRST_NEEDED,
    BACKWARDS,
    FORK_FIRST,
    FORK_APART,
    FORK_LAST,
    BENT,
    LURE,
    DEAD_ENDS_FIRST,
    DEAD_ENDS_LAST,
    BRANCH_FIRST,
    BRANCH_LAST,
    LONGER_BRANCH,
    BEYOND_LAST,
    BEYOND_FIRST,
    BEGIN_FIRST,
    BEGIN_LAST,
    TRIANGLE,
    EVERY_WORD,
    CHAIN_OF_6,
    WINDING,

    /* Two ways, of which one is 2 steps longer. They meet before the target, but for the last. */
    SHORT_WAY,
    LONG_WAY_FIRST,
    LONG_WAY_LAST,
    OTHER_SHORT_WAY,
    OTHER_LONG_WAY,
    LATE_WAY,

    /* The controls: FIRST_LETTER and NO_NEIGHBOR once more. */
    REPEATED,
    REPEATED_NO_LADDER,

    /* The large ones. */
    CHAIN_OF_50,
    CLOSE_WORDS,

    PROBE_COUNT,
    NO_PROBE = PROBE_COUNT
} probe_id;

typedef struct {
    const char *name, *text; /* as in wl_probe */
} probe_setting;

typedef struct {
    probe_id baseline;
    const probe_setting *setting;
    const char *begin, *target;
    const char *words; /* with spaces between */
} probe_design;

extern const probe_design probe_designs[PROBE_COUNT];

/* NO_PROBE counts as large. */
static inline bool probe_is_large(probe_id id) {
    return id >= CHAIN_OF_50;
}

/* Writes the probe in the judge's letters where it can. It may still break the judge's limits. */
wl_status probe_write(const probe_design *design, wl_judge judge, test_case *out);

#endif
