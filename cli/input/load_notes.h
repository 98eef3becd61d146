/* Counting what reading a list leaves out, and telling the user. */
#ifndef CLI_INPUT_LOAD_NOTES_H
#define CLI_INPUT_LOAD_NOTES_H

#include "wordladder.h"

enum { NOTE_KINDS = WL_NOTE_DOUBTFUL_POINT + 1, MOST_NAMES = 7 };

typedef struct {
    size_t size;
    char name[128];
} named_collection;

typedef struct {
    bool is_full_account; /* otherwise only what may be a misreading is reported */
    struct {
        size_t count;
        char examples[1024];
    } kinds[NOTE_KINDS];
    /* The largest first. The last is room for one that may not stay. */
    named_collection unread[MOST_NAMES + 1];
} load_notes;

/* A wl_note_fn. */
void load_notes_add(void *context, wl_note note, size_t line, const char *text);

/* Reports on one source of words, and starts afresh. */
void load_notes_report(load_notes *self, const char *source);

/* Says, once, that a list lost many lines. Call it when a word or a ladder is missing, and when an answer is
 * about the whole list. */
void load_notes_explain_absence(void);

#endif
