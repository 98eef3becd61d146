/* The tokens that JSON and most programming languages share. No language is recognised, so whatever cannot be
 * a string or a comment in the usual way is a symbol, and never an error. */
#ifndef WL_READ_CODE_TOKENS_H
#define WL_READ_CODE_TOKENS_H

#include "base/span.h"

typedef enum {
    CODE_END,
    CODE_NAME, /* or a number */
    CODE_STRING,
    CODE_OPEN,
    CODE_CLOSE,
    CODE_SEPARATOR,
    CODE_COLON,  /* or => */
    CODE_ASSIGN, /* = := += <- */
    CODE_SYMBOL,
} code_token_kind;

typedef struct {
    code_token_kind kind;
    span text; /* of a string, between its quotes */
    size_t line, indent;
    bool starts_line, follows_blank;
    bool is_cut; /* a string that the end of the text cuts short */
} code_token;

/* Set `rest`, `line` and perhaps `line_comment`, and zero the others. */
typedef struct {
    span rest;
    size_t line, indent;
    const char *line_comment; /* the language's, if that is known; else any usual one counts */
    code_token last;
} code_lexer;

code_token code_token_take(code_lexer *self);

/* Most of a long list is `"hot",` again and again. After a comma, this takes such a string and the next comma
 * at once, and sets the item's text, line and indent. At anything else it takes nothing. */
bool code_take_plain_item(code_lexer *self, code_token *item);

#endif
