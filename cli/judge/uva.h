/* The two UVa problems, whose input is a dictionary, a word a line, and then pairs. */
#ifndef CLI_JUDGE_UVA_H
#define CLI_JUDGE_UVA_H

#include "base/span.h"
#include "judge/judges.h"

/* Prints the answers in the judge's layout. Bad input ends the program before any is printed. */
void uva_answer(const judge *which, span text, const char *source_name, bool as_json);

#endif
