/* What wrapping needs to know of a solution: where its function is, and whether it has globals. */
#ifndef WL_PRACTICE_OUTLINE_H
#define WL_PRACTICE_OUTLINE_H

#include "base/problem.h"
#include "practice/selfcheck/lexemes.h"

enum { MOST_OWNERS = 8 };

typedef struct {
    enum { CLASS, INNER_CLASS, OBJECT, NAMESPACE } kind; /* the middle two are Kotlin's */
    span name;                                           /* empty for a companion object */
} owner;

typedef struct {
    owner items[MOST_OWNERS]; /* the outermost first */
    size_t count;
} owner_path;

typedef struct {
    bool has_function;
    owner_path owners; /* of the function */
    bool has_globals;  /* or may have */
    bool uses_pair, defines_pair;
} outline;

/* `source` is the text of the lexemes. */
wl_status outline_read(outline *self, span source, const lexeme_list *lexemes, wl_language language,
                       const char *function, problem *why);

/* For a message about the line that holds `place`. */
wl_status refuse_at(problem *why, message_id id, span source, const char *place);

#endif
