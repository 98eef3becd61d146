/* Passing errors up. */
#ifndef WL_BASE_STATUS_H
#define WL_BASE_STATUS_H

#include "base/span.h"
#include "wordladder.h"

/* Returns from the calling function if `call` fails. For functions that hold nothing to release. */
#define TRY(call)                                                                                            \
    do {                                                                                                     \
        const wl_status tried_ = (call);                                                                     \
        if (tried_ != WL_OK) return tried_;                                                                  \
    } while (0)

#define PRINTF_LIKE(format_index) __attribute__((format(printf, (format_index), (format_index) + 1)))

typedef struct {
    wl_interrupt_fn is_wanted; /* may be NULL */
    void *context;
} interrupt;

static inline wl_status interrupt_check(interrupt by) {
    return by.is_wanted && by.is_wanted(by.context) ? WL_ERROR_INTERRUPTED : WL_OK;
}

/* How many bytes of a user's text a message quotes. */
enum { QUOTED_SIZE = 60 };

/* The explanation that goes with a status. */
typedef struct {
    char text[320];
} problem;

/* Words the problem and returns `status`, so that a failure is one statement. */
wl_status problem_set(problem *out, wl_status status, const char *format, ...) PRINTF_LIKE(3);

/* WL_ERROR_CONTENT, quoting the text at fault: "line 3: 'h1t' is FAULT". */
wl_status problem_in_line(problem *out, size_t line, span text, const char *fault);

/* "s" unless the count is 1. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* WL_ERROR_READ, explained by errno. */
wl_status problem_from_errno(problem *out);

#endif
