/* Standard error: notes, progress, and the errors that end the program. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <stdio.h>

#include "base/array.h"
#include "base/span.h"

enum { EXIT_YES = 0, EXIT_NO = 1, EXIT_TROUBLE = 2 };

/* Messages are one line each. Control characters in them are escaped, so users' text is safe to echo. */
void say(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);

/* Writes text with its control characters and malformed bytes escaped, perhaps except line ends and tabs. */
void write_escaped(FILE *out, span text, bool keep_layout);

/* The program has no way round a failure of the library or of an allocation. */
_Noreturn void fail_with(wl_status status);

static inline void must(wl_status status) {
    if (status != WL_OK) fail_with(status);
}

static inline void *must_have(void *block) {
    if (!block) fail_with(WL_ERROR_MEMORY);
    return block;
}

/* An array that owns its strings. Freeing it leaves it empty and ready for use. */
typedef ARRAY(char *) owned_texts;

void owned_texts_free(owned_texts *texts);

char *copy_text(span text);
void append_text(byte_list *list, const char *text);

/* "s" unless the count is 1. */
const char *plural(uint64_t count);

double seconds_now(void);

/* Draws a bar on a terminal once work has lasted half a second. The context is a label; this is a
 * wl_progress_fn. */
void progress_show(void *label, size_t done, size_t total);
void progress_clear(void);

#endif
