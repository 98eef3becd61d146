/* The cases of a paste. */
#ifndef WL_PRACTICE_CASE_FILE_H
#define WL_PRACTICE_CASE_FILE_H

#include "base/array.h"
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

#endif
