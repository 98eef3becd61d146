#include "input/text.h"

#include <fcntl.h>
#include <unistd.h>

#include "io/whole_text.h"

bool is_standard_input(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

const char *input_name(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

static void check(const text_input *self, wl_status status) {
    if (status == WL_ERROR_MEMORY) fail_with(status);
    if (status != WL_OK) fail("%s: %s", self->name, self->why.text);
}

text_input *input_open(const char *path) {
    text_input *const self = must_have(allocate(1, sizeof *self));
    memset(self, 0, offsetof(text_input, buffer));
    self->name = input_name(path);
    self->unread.data = self->buffer;
    self->descriptor = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (self->descriptor < 0) check(self, problem_from_errno(&self->why));
    return self;
}

void input_close(text_input *self) {
    stream_close(self->stream);
    if (self->descriptor != STDIN_FILENO) close(self->descriptor);
    free(self);
}

/* The stream opens only now, because that waits for its first byte. */
static void read_more(text_input *self) {
    if (!self->stream)
        check(self, stream_open((origin){.descriptor = self->descriptor}, (encoding_choice){0}, &self->why,
                                &self->stream));
    self->unread.data = memmove(self->buffer, self->unread.data, self->unread.size);
    size_t size;
    check(self, stream_read(self->stream, self->buffer + self->unread.size, BLOCK_SIZE, &size));
    self->unread.size += size;
    self->ended = size == 0;
}

input_event input_take_line(text_input *self, span *line, int patience) {
    for (;;) {
        if (self->after_return && self->unread.size > 0) {
            self->unread = span_after(self->unread, self->unread.data[0] == '\n');
            self->after_return = false;
        }
        const size_t size = span_line_size(self->unread);
        const bool has_end = size < self->unread.size;
        const bool is_skipping = self->skipped > 0;
        if (has_end || size >= BLOCK_SIZE || (self->ended && size > 0)) {
            *line = (span){self->unread.data, size};
            self->after_return = has_end && self->unread.data[size] == '\r';
            self->unread = span_after(self->unread, size + has_end);
            self->skipped = has_end || self->ended ? 0 : self->skipped + size;
            if (self->skipped > WHOLE_TEXT_LIMIT)
                fail("%s: line %zu goes on for over 256 MiB, so this is not text in lines", self->name,
                     self->line);
            if (is_skipping) continue;
            self->line++;
            return self->skipped ? INPUT_LONG_LINE : INPUT_LINE;
        }
        if (self->ended) return INPUT_END;
        if (patience != WAIT_FOREVER && self->stream && !stream_is_ready(self->stream, patience))
            return INPUT_IDLE;
        read_more(self);
    }
}

static byte_list read_whole(const char *path, bool must_be_utf8) {
    text_input *const self = input_open(path);
    byte_list text = {0};
    const wl_status status = whole_text_read((origin){.descriptor = self->descriptor}, &text, &self->why);
    const bool is_other_text =
        status == WL_ERROR_CONTENT && strcmp(self->why.message.code, "not_utf8_text") == 0;
    if (must_be_utf8 || !is_other_text) check(self, status);
    input_close(self);
    return text;
}

byte_list input_read_all(const char *path) {
    return read_whole(path, true);
}

byte_list input_read_bytes(const char *path) {
    return read_whole(path, false);
}
