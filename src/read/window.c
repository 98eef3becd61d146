#include "read/window.h"

#include "base/array.h"

wl_status window_open(window *self, origin from, encoding_choice encoding, problem *why) {
    *self = (window){.line = 1, .why = why, .buffer = allocate(BLOCK_SIZE + 1, 1), .capacity = BLOCK_SIZE};
    if (!self->buffer) return WL_ERROR_MEMORY;
    self->text.data = self->buffer;
    const wl_status status = stream_open(from, encoding, why, &self->stream);
    if (status != WL_OK) free(self->buffer);
    return status;
}

void window_close(window *self) {
    stream_close(self->stream);
    free(self->buffer);
}

wl_status window_advance(window *self, size_t size, size_t lines) {
    self->line += lines;
    self->text.size -= size;
    if (size > 0) memmove(self->buffer, self->buffer + size, self->text.size);
    while (!self->is_last && self->text.size < self->capacity) {
        size_t got;
        TRY(stream_read(self->stream, self->buffer + self->text.size, self->capacity - self->text.size,
                        &got));
        self->text.size += got;
        self->is_last = got == 0;
    }
    self->buffer[self->text.size] = '\0';
    return WL_OK;
}

wl_status window_widen(window *self, bool to_the_end) {
    do {
        char *const wider = realloc(self->buffer, 2 * self->capacity + 1);
        if (!wider) return WL_ERROR_MEMORY;
        self->text.data = self->buffer = wider;
        self->capacity *= 2;
        TRY(window_advance(self, 0, 0));
    } while (to_the_end && !self->is_last);
    return WL_OK;
}

/* A CR at the very end may be half of a CRLF. */
static span settled_text(const window *self) {
    return (span){self->text.data, self->text.size - (self->text.data[self->text.size - 1] == '\r')};
}

span window_lines(const window *self) {
    if (self->is_last) return self->text;
    span lines = settled_text(self);
    while (lines.size > 0 && !is_line_break(lines.data[lines.size - 1]))
        lines.size--;
    return lines;
}

span window_sample(const window *self) {
    span sample = window_lines(self);
    if (self->is_last || sample.size > self->text.size / 2) return sample;
    sample = settled_text(self);
    while (sample.size > 0 && !is_one_of(sample.data[sample.size - 1], " \t,;"))
        sample.size--;
    return sample.size > self->text.size / 2 ? sample : utf8_whole_characters(settled_text(self));
}

wl_status window_check(const window *self, span text, size_t line) {
    const char *const fault = text.data + utf8_valid_size(text);
    if (fault == span_end(text)) return WL_OK;
    /* No encoding explains a NUL, wherever it stands. */
    const char *const nul = memchr(text.data, '\0', text.size);
    line += count_lines(span_between(text.data, nul ? nul : fault));
    if (nul) return problem_set(self->why, MESSAGE_binary_file, decimal(line).text);
    return problem_set(self->why, MESSAGE_wrong_encoding, decimal(line).text, stream_encoding(self->stream));
}
