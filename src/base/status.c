#include "base/status.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *wl_version(void) {
    return WL_VERSION;
}

const char *wl_status_text(wl_status status) {
    static const char *const texts[] = {
        [WL_OK] = "no error",
        [WL_ERROR_ARGUMENT] = "invalid argument",
        [WL_ERROR_MEMORY] = "out of memory",
        [WL_ERROR_WORD] = "not a word: a word is all letters or all digits",
        [WL_ERROR_WORD_LENGTH] = "too long: a word has at most 256 letters and 4,095 bytes",
        [WL_ERROR_READ] = "cannot be read",
        [WL_ERROR_ENCODING] = "wrong or unknown encoding",
        [WL_ERROR_LAYOUT] = "unknown layout",
        [WL_ERROR_CONTENT] = "not a word list, or a damaged one",
        [WL_ERROR_LIMIT] = "too large a list, or too long a search",
        [WL_ERROR_KEY] = "no such collection, or several to choose from",
        [WL_ERROR_INTERRUPTED] = "interrupted",
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

wl_status problem_set(problem *out, wl_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->text, sizeof out->text, format, arguments);
    va_end(arguments);
    return status;
}

wl_status problem_in_line(problem *out, size_t line, span text, const char *fault) {
    text = span_clip(text, QUOTED_SIZE);
    return problem_set(out, WL_ERROR_CONTENT, "line %zu: '%.*s' is %s", line, (int)text.size, text.data,
                       fault);
}

wl_status problem_from_errno(problem *out) {
    if (errno == EISDIR) return problem_set(out, WL_ERROR_READ, "is a folder, not a file");
    char cause[128] = "unknown error";
    strerror_r(errno, cause, sizeof cause);
    return problem_set(out, WL_ERROR_READ, "cannot be read: %s", cause);
}
