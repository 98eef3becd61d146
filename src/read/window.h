/* The part of a stream that is in view: 64 KiB, unless it is widened. Always full until the end, so that
 * nothing depends on how a pipe happened to deliver its bytes. */
#ifndef WL_READ_WINDOW_H
#define WL_READ_WINDOW_H

#include "io/stream.h"

typedef struct {
    span text;
    size_t line; /* in which the text starts, from 1 */
    bool is_last;
    stream *stream;
    problem *why;
    char *buffer;
    size_t capacity;
} window;

/* The window is empty until it first advances. */
wl_status window_open(window *self, origin from, encoding_choice encoding, problem *why);
void window_close(window *self);

/* Drops `size` bytes, which ended `lines` lines, and fills up. */
wl_status window_advance(window *self, size_t size, size_t lines);

/* Doubles what is in view, or takes in all the rest. */
wl_status window_widen(window *self, bool to_the_end);

/* The whole lines in view; empty if one line fills it. */
span window_lines(const window *self);

/* The whole lines in view. If the next is most of the view, its start too, cut between words if it can be. */
span window_sample(const window *self);

/* Fails, naming the line, unless `text`, which starts in `line`, is well-formed and has no NUL. */
wl_status window_check(const window *self, span text, size_t line);

#endif
