#include "input.h"

#include <fcntl.h>
#include <unistd.h>

enum { WHOLE_TEXT_LIMIT = 256 << 20 };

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
    text_input *const self = must_have(allocate_zeroed(1, sizeof *self));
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
        if (has_end || (self->ended && (size > 0 || self->too_long))) {
            const bool too_long = self->too_long;
            *line = (span){self->unread.data, size};
            self->after_return = has_end && self->unread.data[size] == '\r';
            self->unread = span_after(self->unread, size + has_end);
            self->too_long = false;
            self->line++;
            return too_long ? INPUT_LONG_LINE : INPUT_LINE;
        }
        if (self->ended) return INPUT_END;
        if (size >= BLOCK_SIZE) {
            self->too_long = true;
            self->unread.size = 0;
        }
        if (patience != WAIT_FOREVER && self->stream && !stream_is_ready(self->stream, patience))
            return INPUT_IDLE;
        read_more(self);
    }
}

byte_list input_read_all(const char *path) {
    text_input *const self = input_open(path);
    byte_list text = {0};
    do {
        self->unread.size = 0;
        read_more(self);
        must(bytes_append(&text, self->unread.data, self->unread.size));
        if (text.count > WHOLE_TEXT_LIMIT) fail("%s: is larger than 256 MiB; split it", self->name);
    } while (!self->ended && !memchr(self->unread.data, '\0', self->unread.size));

    const size_t valid = utf8_valid_size((span){text.items, text.count});
    if (valid < text.count)
        fail("%s: line %zu is not UTF-8 text; save the file as UTF-8", self->name,
             1 + count_lines((span){text.items, valid}));
    input_close(self);
    return text;
}

static size_t arrow_size(span text) {
    static const char *const arrows[] = {"->", "=>", "→", "⇒"};
    return span_prefix_size(text, arrows, COUNT_OF(arrows));
}

span take_field(span *rest) {
    for (;;) {
        const char *const end = span_end(*rest);
        span field = span_take_token(rest, ",;");
        if (field.size == 0) return field;
        for (size_t at = 0; at < field.size; at++) {
            const size_t arrow = arrow_size(span_after(field, at));
            if (arrow == 0) continue;
            *rest = span_between(field.data + at + arrow, end);
            field.size = at;
        }
        field = span_unquote(field);
        if (field.size > 0) return field;
    }
}

bool is_filler_line(span line) {
    span rest = line;
    return take_field(&rest).size == 0 || span_is_named(span_trim(line), "#*|//*|```*");
}

wl_status normalize_field(span field, char normalized[WL_WORD_SIZE], size_t *length) {
    char text[WL_WORD_SIZE];
    if (field.size >= sizeof text) return WL_ERROR_WORD_LENGTH;
    if (memchr(field.data, '\0', field.size)) return WL_ERROR_WORD;
    memcpy(text, field.data, field.size);
    text[field.size] = '\0';
    return wl_word_normalize(text, normalized, length);
}
