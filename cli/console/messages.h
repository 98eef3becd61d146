/* Notes on standard error, and the errors that end the program. */
#ifndef CLI_CONSOLE_MESSAGES_H
#define CLI_CONSOLE_MESSAGES_H

#include "base/array.h"

enum { EXIT_YES = 0, EXIT_NO = 1, EXIT_TROUBLE = 2 };

/* Messages are one line each. Control characters in them are escaped, so users' text is safe to echo. */
void say(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);

/* The program has no way round a failure of the library or of an allocation. */
_Noreturn void fail_with(wl_status status);

static inline void must(wl_status status) {
    if (status != WL_OK) fail_with(status);
}

static inline void *must_have(void *block) {
    if (!block) fail_with(WL_ERROR_MEMORY);
    return block;
}

static inline void append_text(byte_list *list, const char *text) {
    must(bytes_append_text(list, text));
}

#endif
