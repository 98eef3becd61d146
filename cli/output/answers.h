/* Answering a chunk of pairs, and printing the answers in its order. */
#ifndef CLI_OUTPUT_ANSWERS_H
#define CLI_OUTPUT_ANSWERS_H

#include "input/engine.h"
#include "input/pairs.h"

void answer_with_steps(const engine *source, const pair_chunk *pairs, bool as_json);
void answer_with_ladders(const engine *source, const pair_chunk *pairs, bool as_json);
void answer_bad_line(const pair_chunk *pairs, bool as_json);

#endif
