#include "base/status.h"

const char *wl_version(void) {
    return WL_VERSION;
}

const char *wl_status_text(wl_status status) {
    static const char *const texts[] = {
        [WL_OK] = "no error",
        [WL_ERROR_ARGUMENT] = "invalid argument",
        [WL_ERROR_MEMORY] = "out of memory",
        [WL_ERROR_WORD] = NOT_A_WORD,
        [WL_ERROR_WORD_LENGTH] = TOO_LONG,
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
