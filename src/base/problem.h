/* The explanation that goes with a status: a message of messages.def, with its arguments. */
#ifndef WL_BASE_PROBLEM_H
#define WL_BASE_PROBLEM_H

#include "base/span.h"
#include "base/status.h"

typedef enum {
    NO_MESSAGE,
#define MESSAGE(code, status, english) MESSAGE_##code,
#include "base/messages.def"
#undef MESSAGE
} message_id;

enum {
    MOST_ARGUMENTS = 4,
    ARGUMENT_SIZE = 256,
    QUOTED_SIZE = 60, /* how many bytes of a user's text a message quotes */
};

/* Starts as {0}. `message` points into the rest, so a problem is never copied. */
typedef struct {
    wl_message message;
    wl_status status; /* that it explains */
    const char *arguments[MOST_ARGUMENTS];
    char argument_texts[MOST_ARGUMENTS][ARGUMENT_SIZE];
    char text[640];
} problem;

typedef struct {
    message_id id;
    const char *first, *second, *third, *fourth;
} message_parts;

/* Takes a message_id and its arguments, as strings. Returns the message's status, so that a failure is one
 * statement. */
#define problem_set(out, ...) problem_from_parts(out, (message_parts){.id = __VA_ARGS__})
wl_status problem_from_parts(problem *out, message_parts parts);

/* Arguments for it. Their text lasts to the end of the statement. */
typedef struct {
    char text[QUOTED_SIZE + 1];
} argument_text;

argument_text decimal(uint64_t number);
argument_text quoted(span text);

/* For a message that takes a line and the text at fault. */
wl_status problem_in_line(problem *out, message_id id, size_t line, span text);

/* The same for text that is not a word, as `status` says. */
wl_status problem_with_word(problem *out, wl_status status, size_t line, span text);

/* WL_ERROR_READ, explained by errno. */
wl_status problem_from_errno(problem *out);

/* Where there is nothing to add to a status: its name is the code. */
wl_status problem_from_status(problem *out, wl_status status);

void problem_clear(problem *self);

/* NULL while it is clear. */
static inline const wl_message *problem_message(const problem *self) {
    return self->message.code ? &self->message : NULL;
}

#endif
