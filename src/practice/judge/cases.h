/* The cases of a paste, and the two readers that find them. */
#ifndef WL_PRACTICE_CASES_H
#define WL_PRACTICE_CASES_H

#include "base/array.h"
#include "base/problem.h"
#include "wordladder_practice.h"

typedef struct {
    size_t line;
    char *ends[2]; /* as given; owned by the file */
    size_t list;   /* which of the file's */
    char *stated;  /* the answer that came with it, as JSON; or NULL */
    wl_judge judge;
    wl_clue clue;
} pasted_case;

/* Starts as {0}. Every word has been checked. */
typedef struct {
    ARRAY(pasted_case) cases;
    ARRAY(owned_texts) lists;
    owned_texts texts;
    size_t announced_lists; /* UVa */
    bool skipped_comments;
} case_file;

/* Both take well-formed UTF-8, and explain WL_ERROR_CONTENT in `why`. Free the file even after a failure. */
wl_status cases_read(span text, bool read_comments, case_file *out, problem *why);
wl_status uva_read(span text, wl_judge judge, case_file *out, problem *why);

void case_file_free(case_file *self);

#endif
