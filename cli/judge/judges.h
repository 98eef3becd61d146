/* The online judges that set the exercise: what each asks for, and its limits. */
#ifndef CLI_JUDGE_JUDGES_H
#define CLI_JUDGE_JUDGES_H

#include "base/status.h"

typedef enum {
    PROGRAMMERS,
    LEETCODE_127,
    LEETCODE_433,
    LEETCODE_126,
    UVA_429,
    UVA_10150,
    JUDGE_COUNT
} judge_id;

typedef struct {
    const char *name, *title;
    const char *function; /* that a solution defines; NULL where `stress` cannot test one */
    int extra;            /* added to the steps: 1 where the judge counts words */
    int no_ladder;        /* the answer then */
    const char *letters;
    size_t least_length, most_length, least_words, most_words;
    bool words_differ, ends_differ;
} judge;

extern const judge judges[JUDGE_COUNT];

/* The name is one that --as accepts. */
const judge *judge_named(const char *name);

/* The judge's answer for so many steps, or for WL_NO_LADDER. */
int64_t judge_answer(const judge *self, int32_t steps);

typedef struct {
    const char *begin, *target;
    const char *const *words;
    size_t count;
} exercise;

/* If the judge would not set this case, says which limit it breaks. */
bool judge_accepts(const judge *self, exercise given, problem *why);

#endif
