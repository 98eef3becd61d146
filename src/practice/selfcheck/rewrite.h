/* The few edits that let a solution stand beside its checker. Every line keeps its number. */
#ifndef WL_PRACTICE_REWRITE_H
#define WL_PRACTICE_REWRITE_H

#include "practice/selfcheck/outline.h"

/* Starts as {0}. */
typedef struct {
    byte_list imports; /* which must come before anything of the checker's, or outside its namespace */
    byte_list solution;
    byte_list owner; /* Java: the binary name of the class with the function */
    byte_list call;  /* C++ and Kotlin: the line that calls the function */
} rewritten;

wl_status rewrite_solution(rewritten *self, span source, const lexeme_list *lexemes, wl_language language);
wl_status rewrite_call(rewritten *self, const outline *found, wl_language language, wl_judge judge);
void rewritten_free(rewritten *self);

#endif
