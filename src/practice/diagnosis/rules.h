/* Naming mistakes from the probes' results alone. A wrong name is worse than none, so a rule holds back where
 * a mistake that is already named would explain its evidence too. */
#ifndef WL_PRACTICE_RULES_H
#define WL_PRACTICE_RULES_H

#include "practice/diagnosis/results.h"

enum { MOST_MISTAKES = WL_MISTAKE_OFF_BY_ONE };

typedef struct {
    wl_mistake mistake;
    probe_id compared, failed; /* the first may be NO_PROBE */
} evidence;

typedef struct {
    evidence items[MOST_MISTAKES]; /* the main mistake first */
    size_t count;
} evidence_list;

evidence_list find_mistakes(const probe_results *results);

/* The evidence for the main mistake that has a wrong answer or a crash; or any such probe; or NO_PROBE. */
probe_id most_telling_probe(const probe_results *results);

bool evidence_names(const evidence_list *self, wl_mistake mistake);

#endif
