/* Passing errors up. */
#ifndef WL_BASE_STATUS_H
#define WL_BASE_STATUS_H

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

/* Two of the statuses in English, which messages.def repeats. */
#define NOT_A_WORD "not a word: a word is all letters or all digits"
#define TOO_LONG "too long: a word has at most 256 letters and 4,095 bytes"

/* "s" unless the count is 1. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
