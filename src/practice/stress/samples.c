/* The cases for a site's own test box. The tests run every faulty solution in tests/cli/faults.py on them. */
#include "base/array.h"
#include "wordladder_practice.h"

#define CASE(begin, target, ...)                                                                             \
    { begin, target, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})) }

#define UNLISTED "unlisted_target", "a target that is one step from a listed word, but is not listed"
#define OUT_OF_REACH "out_of_reach", "a listed target that no ladder reaches"
#define DETOURS "detours", "longer ways before and after the shortest, which a depth-first search takes"
#define WIDE_LEVEL "wide_level", "levels of several words, which must each count once"
#define LOOK_ALIKES "look_alikes", "words with the same letters in another order, which are no step"
#define EVERY_POSITION                                                                                       \
    "every_position", "changes to the first and last letters, and to both ends of the alphabet"
#define LISTED_BEGIN "listed_begin", "a first word that is listed too, and a target that is listed last"
#define MERGING "merging_ladders", "ladders that part and meet again"

enum {
    STEPS = 1 << WL_PROGRAMMERS | 1 << WL_LEETCODE_127,
    LADDERS = 1 << WL_LEETCODE_126,
    WORDS = STEPS | LADDERS,
    GENES = 1 << WL_LEETCODE_433,
};

static const struct {
    unsigned judges;
    wl_sample sample;
} samples[] = {
    {WORDS, {CASE("hit", "cog", "hot", "dot", "dog"), UNLISTED}},
    {WORDS, {CASE("hit", "cog", "hot", "dot", "cog"), OUT_OF_REACH}},
    {WORDS,
     {CASE("cat", "dog", "cab", "cub", "dub", "dug", "cot", "dot", "dog", "bat", "bag", "big", "dig"),
      DETOURS}},
    {WORDS, {CASE("cat", "can", "bat", "hat", "mat", "can", "ban"), WIDE_LEVEL}},
    {WORDS,
     {CASE("stop", "pots", "spot", "post", "slop", "slot", "soot", "poot", "poos", "pots"), LOOK_ALIKES}},
    {STEPS, {CASE("bbbbbbbbbb", "zbbbbzbbba", "zbbbbbbbbb", "zbbbbbbbba", "zbbbbzbbba"), EVERY_POSITION}},
    {LADDERS, {CASE("bbbbb", "zbzba", "zbbbb", "zbbba", "zbzba"), EVERY_POSITION}},
    {WORDS, {CASE("hot", "dog", "hot", "dot", "dog"), LISTED_BEGIN}},
    {LADDERS, {CASE("bad", "pin", "bid", "pad", "pid", "ban", "bin", "pin"), MERGING}},
    {GENES, {CASE("AAAAAAAA", "AAAAAACC", "AAAAAAAC"), UNLISTED}},
    {GENES, {CASE("AAAAAAAA", "AAAAACCC", "AAAAAAAC", "AAAAACCC"), OUT_OF_REACH}},
    {GENES,
     {CASE("AAAAAAAA", "AAAAAACC", "AAAAAGAA", "AAAAAGCA", "AAAAAGCC", "AAAAAAAC", "AAAAAACC", "TAAAAAAA",
           "TAAAAACA", "TAAAAACC"),
      DETOURS}},
    {GENES, {CASE("CCCCCCCC", "TCCGCCCA", "TCCCCCCC", "TCCCCCCA", "TCCGCCCA"), EVERY_POSITION}},
    {GENES, {CASE("ACGTACGT", "ACGTACGA", "ACGTACGT", "ACGTACGA"), LISTED_BEGIN}},
};

const wl_sample *wl_judge_sample(wl_judge judge, size_t index) {
    for (size_t i = 0; wl_judge_describe(judge) && i < COUNT_OF(samples); i++)
        if ((samples[i].judges >> judge & 1) && index-- == 0) return &samples[i].sample;
    return NULL;
}
