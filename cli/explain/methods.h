/* The three textbook ways to find a word's neighbours. They really run, over the public API and apart from
 * the library's graph, so the look-ups that they count are the ones that a student's program makes. */
#ifndef CLI_EXPLAIN_METHODS_H
#define CLI_EXPLAIN_METHODS_H

#include "report.h"

typedef enum { METHOD_BUCKETS, METHOD_ALL_LETTERS, METHOD_SEEN_LETTERS } method_kind;

/* Distinct letters, case-folded and sorted. */
typedef owned_texts letter_set;

typedef struct {
    char *pattern; /* "h_t" */
    const char *word;
} bucket_entry;

typedef struct {
    method_kind kind;
    const wl_lexicon *lexicon;
    size_t length;
    letter_set alphabet;             /* all-letters */
    letter_set seen[WL_MAX_LETTERS]; /* seen-letters */
    ARRAY(bucket_entry) buckets;     /* sorted by pattern */
} method;

/* For words of one length. */
method *method_prepare(method_kind kind, const wl_lexicon *lexicon, size_t length);
void method_free(method *self);

/* Replaces `neighbors` with the word's listed neighbours, and returns the look-ups made. */
size_t method_expand(const method *self, const char *word, text_list *neighbors);

/* Appends to `out` the folded word with its letter at `position` replaced. */
void replace_letter(byte_list *out, const char *folded, size_t position, const char *replacement);

#endif
