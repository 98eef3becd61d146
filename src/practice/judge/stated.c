#include "practice/judge/stated.h"

wl_status stated_write_ladders(const token **at, byte_list *out) {
    const token *previous = NULL;
    for (size_t depth = 0; (*at)->kind != TOKEN_END; previous = (*at)++) {
        const char *const quote = (*at)->kind == TOKEN_TEXT ? "\"" : "";
        if (previous && previous->kind != TOKEN_OPEN && (*at)->kind != TOKEN_CLOSE)
            TRY(bytes_append_text(out, ","));
        TRY(bytes_append_text(out, quote));
        TRY(bytes_append(out, (*at)->text.data, (*at)->text.size));
        TRY(bytes_append_text(out, quote));
        depth += token_is(*at, '[');
        if (token_is(*at, ']') && --depth == 0) return WL_OK;
    }
    return WL_ERROR_CONTENT;
}
