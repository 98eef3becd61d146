/* Choosing the judge of a pasted case. The strongest clue wins, in the order of wl_clue; of equals, the
 * first. */
#ifndef WL_PRACTICE_CLUES_H
#define WL_PRACTICE_CLUES_H

#include "practice/judge/case_file.h"
#include "practice/judge/tokens.h"

/* Does nothing for WL_NO_JUDGE. */
void clue_offer(pasted_case *self, wl_clue clue, wl_judge judge);

void clues_from_label(pasted_case *self, const token *label);
void clues_from_key(pasted_case *self, span name);

/* Adds what the whole case shows, and `defined`, whose function the paste names elsewhere. */
void clues_conclude(pasted_case *self, const owned_texts *words, wl_judge defined);

/* The judge whose function a call such as "s.ladderLength" or "ladder_length" names, or WL_NO_JUDGE. */
wl_judge judge_with_function(span call);

#endif
