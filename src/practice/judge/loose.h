/* Text without a label, which may be the two ends of a case. It waits until a list takes the last two pieces,
 * or its statement ends and shows it to be prose. To drop what looks like two ends would lose a case, so the
 * functions that drop text return the first such piece, or NULL. */
#ifndef WL_PRACTICE_LOOSE_H
#define WL_PRACTICE_LOOSE_H

#include "practice/judge/tokens.h"

/* Starts as {0}; free `pieces.items`. */
typedef struct {
    token_list pieces;
    size_t statement;     /* where the current statement's pieces start */
    bool is_code;         /* that statement has a call or an unknown label */
    bool calls_judge;     /* ... of a judge's function */
    bool after_bare_case; /* the last case had no quotes */
} loose_text;

/* Whether two pieces are more likely a case's words than a title such as "Wrong Answer". */
bool loose_look_like_words(const loose_text *self, const token *a, const token *b);

/* Drops every piece, of which the last `used` have found their place. */
const token *loose_drop(loose_text *self, size_t used);

/* Drops what stands just before a label or a call: its type, or a keyword. */
void loose_drop_keywords(loose_text *self);

/* One or two values, alone or in code, wait on. A row of words has lost its brackets. The rest is prose. */
const token *loose_end_statement(loose_text *self);

/* Whether the last pieces can be the `wanted` ends of the list that `opener` starts. */
bool loose_has_ends(loose_text *self, size_t wanted, const token *opener);

/* The same for a list that came before them. Bare ones must be as long as its first word, which may be NULL.
 */
bool loose_can_follow_list(const loose_text *self, size_t wanted, const token *first_word);

#endif
