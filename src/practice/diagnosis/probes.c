/* Outside the twins, no letter stands in two positions of one probe, so that a faulty test for one step does
 * not disturb the rest. "sky" and "wax" are next to no word: they bring a list up to three words, and keep
 * its length from being the answer. */
#include "practice/diagnosis/probes.h"

#define SETTING(name, text) static const probe_setting name = {#name, text}

SETTING(first_letter, "When the one step changes the first letter");
SETTING(middle_letter, "When the one step changes a middle letter");
SETTING(last_letter, "When the one step changes the last letter");
SETTING(chain_of_2, "On a plain chain of 2 steps");
SETTING(chain_of_3, "On a plain chain of 3 steps");
SETTING(chain_of_4, "On a plain chain of 4 steps");
SETTING(chain_of_6, "On a plain chain of 6 steps");
SETTING(chain_of_50, "On a plain chain of 50 steps");
SETTING(shared_letters, "On the same chain in words that have a letter in several positions");
SETTING(longer_words, "On the same chain in longer words");
SETTING(other_letters, "On the same chain in other letters");
SETTING(no_neighbor, "When the first word has no neighbour");
SETTING(two_letters_apart, "When the target is two letters away, with no word between,");
SETTING(out_of_reach, "When the words run out before the target");
SETTING(unlisted_near, "With the target left out of the list");
SETTING(unlisted_far, "With a target that is neither listed nor near");
SETTING(cycle, "When words lead back to each other, and not to the target,");
SETTING(target_not_last, "With an unrelated word listed after the target");
SETTING(first_needed, "When the ladder needs the word that is listed first");
SETTING(backwards, "With that chain listed backwards");
SETTING(fork_first, "With a dead end listed just before the right step");
SETTING(fork_apart, "With a dead end listed first");
SETTING(fork_last, "With a dead end listed last");
SETTING(bent, "On a chain that must first move away from the target");
SETTING(lure, "With a dead end added that looks closer to the target");
SETTING(dead_ends, "With four dead-end words added");
SETTING(branch, "With a side branch added");
SETTING(longer_branch, "With a side branch added that is longer than the ladder");
SETTING(beyond, "With three words added beyond the target");
SETTING(begin_listed, "With the first word listed too");
SETTING(triangle, "With a word added that is next to two words of the chain");
SETTING(every_word, "When the ladder needs every listed word");
SETTING(one_way, "With one way to the target");
SETTING(long_way, "With a longer way added");
SETTING(repeated, "When that case is run again");
SETTING(close_words, "With 38 close words beside a ladder of 12 steps");

const probe_design probe_designs[PROBE_COUNT] = {
    [FIRST_LETTER] = {NO_PROBE, &first_letter, "hit", "bit", "sky wax bit"},
    [MIDDLE_LETTER] = {FIRST_LETTER, &middle_letter, "hit", "hot", "sky wax hot"},
    [LAST_LETTER] = {MIDDLE_LETTER, &last_letter, "hit", "hip", "sky wax hip"},
    [CHAIN_OF_2] = {MIDDLE_LETTER, &chain_of_2, "hit", "cot", "sky hot cot"},
    [CHAIN_OF_3] = {CHAIN_OF_2, &chain_of_3, "hit", "cog", "sky hot cot cog"},
    [CHAIN_OF_4] = {CHAIN_OF_3, &chain_of_4, "hit", "cog", "sky hot dot dog cog"},

    [TWIN_TOP] = {CHAIN_OF_3, &shared_letters, "top", "pit", "sky pop pip pit"},
    [TWIN_POP] = {CHAIN_OF_3, &shared_letters, "pop", "tat", "sky top tot tat"},
    [TWIN_ABC] = {CHAIN_OF_3, &shared_letters, "abc", "bcd", "sky bbc bcc bcd"},
    [TWIN_FOUR_LETTERS] = {CHAIN_OF_3, &longer_words, "cold", "cart", "whey cord card cart"},
    [TWIN_TEN_LETTERS] = {CHAIN_OF_3, &longer_words, "bcdefghijk", "zcdefyhija",
                          "lmnopqrstu zcdefghijk zcdefghija zcdefyhija"},
    [TWIN_GENES] = {CHAIN_OF_3, &other_letters, "CCCCCCCC", "TCCGCCCA",
                    "GGGGGGGG TCCCCCCC TCCCCCCA TCCGCCCA"},

    [NO_NEIGHBOR] = {FIRST_LETTER, &no_neighbor, "hit", "cog", "sky wax cog"},
    [TWO_LETTERS_APART] = {NO_NEIGHBOR, &two_letters_apart, "hit", "cot", "sky wax cot"},
    [ONE_NEIGHBOR] = {NO_NEIGHBOR, &out_of_reach, "hit", "cog", "sky hot cog"},
    [UNLISTED_NEAR] = {CHAIN_OF_2, &unlisted_near, "hit", "cot", "sky wax hot"},
    [UNLISTED_FAR] = {ONE_NEIGHBOR, &unlisted_far, "hit", "cog", "sky wax hot"},
    [BACK_AND_FORTH] = {ONE_NEIGHBOR, &cycle, "hit", "cog", "hot dot cog"},
    [CYCLE] = {BACK_AND_FORTH, &cycle, "hit", "cog", "hot dot lot cog"},

    [TARGET_NOT_LAST] = {CHAIN_OF_4, &target_not_last, "hit", "cog", "sky hot dot dog cog wax"},
    [FIRST_NEEDED] = {CHAIN_OF_4, &first_needed, "hit", "cog", "hot dot dog sky cog"},
    [BACKWARDS] = {CHAIN_OF_4, &backwards, "hit", "cog", "sky cog dog dot hot"},
    [FORK_FIRST] = {CHAIN_OF_4, &fork_first, "hit", "cog", "sky bit hot dot dog cog"},
    [FORK_APART] = {CHAIN_OF_4, &fork_apart, "hit", "cog", "bit sky hot dot dog cog"},
    [FORK_LAST] = {CHAIN_OF_4, &fork_last, "hit", "cog", "sky hot dot dog cog bit"},
    [BENT] = {CHAIN_OF_4, &bent, "cot", "bog", "sky cat bat bag bog"},
    [LURE] = {BENT, &lure, "cot", "bog", "cop sky cat bat bag bog"},
    [DEAD_ENDS_FIRST] = {CHAIN_OF_4, &dead_ends, "hit", "cog", "sky bit big him hop hot dot dog cog"},
    [DEAD_ENDS_LAST] = {CHAIN_OF_4, &dead_ends, "hit", "cog", "sky hot dot dog cog lit lip him hop"},
    [BRANCH_FIRST] = {CHAIN_OF_4, &branch, "hit", "cog", "sky bit bin ban can hot dot dog cog"},
    [BRANCH_LAST] = {CHAIN_OF_4, &branch, "hit", "cog", "sky hot dot dog cog him rim ram rap"},
    [LONGER_BRANCH] = {CHAIN_OF_2, &longer_branch, "hit", "cot", "sky bit bin ban fan fun hot cot"},
    [BEYOND_LAST] = {CHAIN_OF_4, &beyond, "hit", "cog", "sky hot dot dog cog cop cup cut"},
    [BEYOND_FIRST] = {CHAIN_OF_4, &beyond, "hit", "cog", "sky cut cup cop hot dot dog cog"},
    [BEGIN_FIRST] = {CHAIN_OF_4, &begin_listed, "hit", "cog", "sky hit hot dot dog cog"},
    [BEGIN_LAST] = {CHAIN_OF_4, &begin_listed, "hit", "cog", "sky hot dot dog cog hit"},
    [TRIANGLE] = {CHAIN_OF_4, &triangle, "hit", "cog", "hat sky hot dot dog cog"},
    [EVERY_WORD] = {CHAIN_OF_4, &every_word, "hit", "cog", "hot dot dog cog"},
    [CHAIN_OF_6] = {CHAIN_OF_4, &chain_of_6, "hit", "cog", "sky hip lip lap cap cop cog"},
    [WINDING] = {CHAIN_OF_6, &bent, "cot", "dog", "sky cat bat bag big dig dog"},

    [SHORT_WAY] = {CHAIN_OF_4, &one_way, "hit", "cot", "sky bit bat cat cot"},
    [LONG_WAY_FIRST] = {SHORT_WAY, &long_way, "hit", "cot", "sky hip lip lap cap bit bat cat cot"},
    [LONG_WAY_LAST] = {SHORT_WAY, &long_way, "hit", "cot", "sky bit bat cat cot hip lip lap cap"},
    [OTHER_SHORT_WAY] = {CHAIN_OF_4, &one_way, "hit", "hug", "sky hip hop hog hug"},
    [OTHER_LONG_WAY] = {OTHER_SHORT_WAY, &long_way, "hit", "hug", "sky bit bat bag bog hip hop hog hug"},
    [LATE_WAY] = {CHAIN_OF_3, &long_way, "hit", "cog", "sky hot cot cog bit bat bag bog"},

    [REPEATED] = {FIRST_LETTER, &repeated, "hit", "bit", "sky wax bit"},
    [REPEATED_NO_LADDER] = {NO_NEIGHBOR, &repeated, "hit", "cog", "sky wax cog"},

    [CHAIN_OF_50] = {CHAIN_OF_6, &chain_of_50, "hod", "bap",
                     "rod rid rig mig mog cog coy boy bey fey fay way wax lax lux mux mud wud wed led "
                     "let jet jot wot won von vin bin bit fit fix fox fop lop lip sip sup cup cut rut "
                     "run fun fug vug veg vex rex rep rap bap"},
    [CLOSE_WORDS] = {CHAIN_OF_50, &close_words, "ban", "joy",
                     "bad bid big bit bug but cat cup cut had hat hid hit hot mad map mod rid bag bat "
                     "bog cap hip hog hut mud mug rag rat rip rod rot bud cod cog cop cot hop fan fun "
                     "sun sin six fix fox lox lax lay jay joy"},
};

enum { ENGLISH_LETTERS = 3, BASES = 4 };

static short_word short_word_of(span text) {
    short_word made = {""};
    memcpy(made.text, text.data, text.size);
    return made;
}

/* Each position's letters become A, C, G and T as they appear. A fifth stays, and so breaks the limits. */
static void translate_to_gene(short_word *word, char seen[ENGLISH_LETTERS][BASES + 1]) {
    static const size_t places[ENGLISH_LETTERS] = {0, 3, 7};
    short_word gene = {"AAAAAAAA"};
    if (strcmp(word->text, "sky") == 0 || strcmp(word->text, "wax") == 0) {
        memset(gene.text, word->text[0] == 's' ? 'G' : 'T', strlen(gene.text));
        *word = gene;
        return;
    }
    for (size_t i = 0; i < ENGLISH_LETTERS; i++) {
        const size_t index = strcspn(seen[i], (const char[]){word->text[i], '\0'});
        if (index == BASES) return;
        seen[i][index] = word->text[i];
        gene.text[places[i]] = "ACGT"[index];
    }
    *word = gene;
}

wl_status probe_write(const probe_design *design, wl_judge judge, test_case *out) {
    out->begin = short_word_of(span_of(design->begin));
    out->target = short_word_of(span_of(design->target));
    out->words.count = 0;
    for (span rest = span_of(design->words), word; (word = span_take_token(&rest, "")).size > 0;)
        TRY(ARRAY_PUSH(out->words, short_word_of(word)));
    if (judge == WL_LEETCODE_433 && strlen(design->begin) == ENGLISH_LETTERS) {
        char seen[ENGLISH_LETTERS][BASES + 1] = {""};
        translate_to_gene(&out->begin, seen);
        translate_to_gene(&out->target, seen);
        for (size_t i = 0; i < out->words.count; i++)
            translate_to_gene(&out->words.items[i], seen);
    }
    return test_case_reserve(out, out->words.count);
}
