/* Reducing the code in a paste to its cases.
 *
 * In code, a case is made of literals, and a bare name is never a word. So a variable that holds a literal is
 * replaced by it where a call needs it, and then every statement that holds no case is dropped:
 *
 *     words1 = ["hot", "dot"]                 dropped, since the call below takes it
 *     path = [begin]                          dropped
 *     assert f("hit", "dot", words1) == 2     assert f("hit", "dot", ["hot", "dot"]) == 2
 *
 * What is left is read as any other paste is, so a case that is cut off is still refused. */
#ifndef WL_PRACTICE_CODE_CODE_H
#define WL_PRACTICE_CODE_CODE_H

#include "practice/judge/tokens.h"

bool code_is_among(const token_list *tokens);

/* Replaces the tokens. Free them even after a failure. `computed_line` is where a judge's function is first
 * called with a case that only running the code would give, or 0. */
wl_status code_reduce(token_list *tokens, size_t *computed_line);

#endif
