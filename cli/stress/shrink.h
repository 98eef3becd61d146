/* Making a failing case as small as it will go. */
#ifndef CLI_STRESS_SHRINK_H
#define CLI_STRESS_SHRINK_H

#include "stress/subject.h"

/* Replaces the case by a smaller one with the same verdict, within the judge's limits, until no word can be
 * dropped, no end moved to a listed word and no letter cut. Returns false if its time ran out first. */
bool shrink(subject *program, trial *failing, verdict kind);

#endif
