#include "console/messages.h"

#include <stdarg.h>

#include "console/escape.h"
#include "console/progress.h"

static __attribute__((format(printf, 1, 0))) void write_message(const char *format, va_list arguments) {
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    progress_clear();
    /* Results come before the notes on them. */
    fflush(stdout);
    fputs("wordladder: ", stderr);
    write_escaped(stderr, span_of(message));
    fputc('\n', stderr);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
    exit(EXIT_TROUBLE);
}

void fail_with(wl_status status) {
    fail("%s%s", wl_status_text(status),
         status == WL_ERROR_MEMORY ? "; use a smaller input, or allow more memory" : "");
}
