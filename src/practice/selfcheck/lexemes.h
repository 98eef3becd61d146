/* The lexemes of Java, C++ and Kotlin. Unlike the tokens of read/code, which guess at any language, these are
 * exact enough to edit a program by. */
#ifndef WL_PRACTICE_LEXEMES_H
#define WL_PRACTICE_LEXEMES_H

#include "base/array.h"
#include "wordladder_practice.h"

typedef struct {
    span text;
    bool is_name;      /* or a keyword; not a number, a literal or a sign */
    bool in_directive; /* of C++'s preprocessor, from its # on */
} lexeme;

/* Ends with two empty lexemes, so that one can always look ahead. Comments are left out. */
typedef ARRAY(lexeme) lexeme_list;

/* *unclosed is where a string or a comment starts that never ends, or NULL. */
wl_status lexemes_from(span source, wl_language language, lexeme_list *out, const char **unclosed);

/* `texts` has spaces between them. */
bool lexeme_is(const lexeme *self, const char *texts);

#endif
