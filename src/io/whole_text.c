#include "io/whole_text.h"

/* Stops at a NUL, since a binary file may have no end. */
static wl_status read_blocks(stream *input, byte_list *out, problem *why) {
    for (;;) {
        size_t size;
        TRY(ARRAY_RESERVE(*out, out->count + BLOCK_SIZE + 1));
        char *const block = out->items + out->count;
        TRY(stream_read(input, block, BLOCK_SIZE, &size));
        out->count += size;
        out->items[out->count] = '\0';
        if (out->count > WHOLE_TEXT_LIMIT) return problem_set(why, MESSAGE_text_too_large);
        if (size == 0 || memchr(block, '\0', size)) return WL_OK;
    }
}

wl_status whole_text_read(origin from, byte_list *out, problem *why) {
    stream *input;
    TRY(stream_open(from, (encoding_choice){0}, why, &input));
    const wl_status status = read_blocks(input, out, why);
    stream_close(input);
    TRY(status);
    const span valid = {out->items, utf8_valid_size(bytes_span(out))};
    if (valid.size == out->count) return WL_OK;
    return problem_set(why, MESSAGE_not_utf8_text, decimal(1 + count_lines(valid)).text);
}
