/* Every layout passes its entries to a sink, which alone decides whether a piece of text is a listed word. */
#ifndef WL_READ_SINK_H
#define WL_READ_SINK_H

#include "base/array.h"
#include "text/word.h"

typedef struct {
    wl_note_fn report; /* may be NULL */
    void *context;
} listener;

void listener_tell(listener to, wl_note note, size_t line, span text);

enum { NOTE_TEXT_SIZE = 200 };

typedef struct {
    /* Set by the caller. */
    size_t min_length, max_length;
    bool lowercase_only;
    bool may_be_empty;
    listener listener;
    wl_status (*take)(void *context, word *entry, double weight);
    void *context;

    bool digits_are_words, grouping_points, has_ranks;
    size_t words_seen;    /* of any length; only "none" is exact */
    size_t refused;       /* pieces of text that were not words */
    int64_t case_balance; /* entries in lower case, less those with a capital */
    size_t lost_lines;    /* those of the refused that have a word and more, such as "dog *" */
    size_t first_lost_line;
    word parsed;
    char first_lost[NOTE_TEXT_SIZE + 1];
} entry_sink;

/* As word_parse(), but digits after a Hangul word number its homographs, and are dropped. */
wl_status entry_parse(span text, word *out);

/* Takes `entries->parsed`, which was made from `text`. */
wl_status sink_accept(entry_sink *entries, span text, double weight, size_t line);

/* Takes the text if it is a word, and otherwise notes why not. */
wl_status sink_offer(entry_sink *entries, span text, double weight, size_t line);

/* The same, with a weight still to be read. An empty weight is none, and a rank weighs 1 / rank. */
wl_status sink_offer_weighted(entry_sink *entries, span text, span weight, size_t line);

void sink_note(entry_sink *entries, wl_note note, size_t line, span text);

/* At the end of a file of this many lines, notes whether many were lost. */
void sink_note_losses(entry_sink *entries, size_t lines);

#endif
