/* Cutting pasted text into tokens. Words never hold punctuation, so commas, bars, quotes and HTML tags only
 * separate them. That one rule covers table rows, calls, JSON, markup and a spreadsheet's doubled quotes. */
#ifndef WL_PRACTICE_TOKENS_H
#define WL_PRACTICE_TOKENS_H

#include "base/array.h"
#include "wordladder_practice.h"

typedef enum {
    TOKEN_END,
    TOKEN_TEXT,
    TOKEN_LABEL, /* text before "=" or ":", or a site's own label */
    TOKEN_CODE,  /* the name of a call or a type: text that a bracket is attached to */
    TOKEN_OPEN,  /* [ { ( */
    TOKEN_CLOSE,
} token_kind;

typedef struct {
    token_kind kind;
    bool quoted;
    bool is_key;           /* a label before ":" */
    bool starts_statement; /* it is the first after a line end or a semicolon */
    span text;
    size_t line;
    bool in_code;
    bool is_flush;       /* it starts a line that is not indented */
    bool is_subscripted; /* as in words[1:] */
} token;

typedef ARRAY(token) token_list;

/* So many TOKEN_END close the list, so that a parser can look ahead. */
enum { LOOK_AHEAD = 4 };

/* `text` is well-formed UTF-8. Free `out` even after a failure. */
wl_status tokens_from(span text, bool read_comments, token_list *out, bool *skipped_comments);

static inline bool token_is(const token *at, char bracket) {
    return at->kind >= TOKEN_OPEN && at->text.data[0] == bracket;
}

/* 0 if it is not a word. */
size_t token_length(const token *at);

/* What a label says that its value is. */
typedef enum {
    ROLE_BEGIN,
    ROLE_TARGET,
    ROLE_WORDS,
    ROLE_ANSWER,
    ROLE_EXPECTED,
    ROLE_INPUT,
    ROLE_JUDGE,
    ROLE_NONE
} role;

role role_named(span name);

/* Whether it is one of the sites' labels, as they write it. "input" is a variable, and "INPUT" a word. */
bool is_site_label(const token *at);

/* The judge whose site shows this label, or WL_NO_JUDGE. */
wl_judge site_with_label(const token *label);

#endif
