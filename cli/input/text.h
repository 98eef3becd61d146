/* Text that is not a word list: pairs, cases, moves, source code. It may be in gzip, or in UTF-16 with a
 * byte-order mark. Any failure ends the program. */
#ifndef CLI_INPUT_TEXT_H
#define CLI_INPUT_TEXT_H

#include "console/messages.h"
#include "io/stream.h"

typedef struct {
    const char *name; /* for messages */
    size_t line;      /* of the last one taken */
    int descriptor;
    stream *stream;
    problem why;
    bool ended, after_return;
    size_t skipped; /* of a line that has been reported as too long */
    span unread;
    char buffer[2 * BLOCK_SIZE]; /* last and not cleared, so that a short text touches few pages */
} text_input;

/* NULL and "-" are standard input. */
bool is_standard_input(const char *path);
const char *input_name(const char *path);

text_input *input_open(const char *path);
void input_close(text_input *self);

typedef enum { INPUT_LINE, INPUT_LONG_LINE, INPUT_IDLE, INPUT_END } input_event;

enum { WAIT_FOREVER = -1 };

/* Takes the next line, which lasts until the next call, or gives up after `patience` milliseconds of silence.
 * Of a line past 64 KiB, the start is given at once and the rest is skipped. One that never ends is an error.
 */
input_event input_take_line(text_input *self, span *line, int patience);

/* The whole text, with a NUL after it. It is checked to be UTF-8. */
byte_list input_read_all(const char *path);

/* The same without that check, for a reader that needs only its ASCII. */
byte_list input_read_bytes(const char *path);

#endif
