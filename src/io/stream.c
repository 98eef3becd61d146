#include "io/stream.h"

#include <errno.h>
#include <iconv.h>

#include "base/array.h"
#include "base/platform.h"

enum { LONGEST_MARK = 4 };

struct stream {
    byte_source *source;
    const char *encoding;
    iconv_t converter;
    bool converting, looks_utf8, ended;
    size_t raw_size; /* bytes at the start of `raw` that wait to be converted */
    span ready;      /* text that waits to be read */
    char raw[BLOCK_SIZE];
    char converted[BLOCK_SIZE];
};

/* Longer marks come first, because UTF-32LE's starts with UTF-16LE's. */
static const struct {
    span mark;
    const char *encoding;
} byte_order_marks[] = {
    {{"\xFF\xFE\0\0", 4}, "UTF-32LE"}, {{"\0\0\xFE\xFF", 4}, "UTF-32BE"}, {{"\xEF\xBB\xBF", 3}, NULL},
    {{"\xFF\xFE", 2}, "UTF-16LE"},     {{"\xFE\xFF", 2}, "UTF-16BE"},
};

static wl_status open_converter(const char *name, iconv_t *converter) {
    /* A suffix such as //IGNORE would drop text silently, and no name means the locale's encoding. */
    const char *const slash = strchr(name, '/'), *const suffix = slash ? strchr(slash + 1, '/') : NULL;
    if (!*name || slash == name || (suffix && suffix[strspn(suffix, "/")])) return WL_ERROR_ENCODING;
    /* Files called EUC-KR are mostly CP949, a superset that iconv would garble without an error. */
    if (span_is_named(span_of(name), "euc-kr|euckr|euc_kr")) name = "CP949";
    if (span_is_named(span_of(name), "latin-1|latin_1")) name = "LATIN1";
    platform_prepare_iconv();
    *converter = iconv_open("UTF-8", name);
    if ((intptr_t)*converter != -1) return WL_OK;
    return errno == ENOMEM ? WL_ERROR_MEMORY : WL_ERROR_ENCODING;
}

wl_status encoding_read_name(const char *name, byte_list *out) {
    span bare = span_of(name);
    /* iconv -l prints its names with slashes after them. */
    while (bare.size > 0 && bare.data[bare.size - 1] == '/')
        bare.size--;
    TRY(bytes_set(out, bare));
    iconv_t converter;
    TRY(open_converter(out->items, &converter));
    iconv_close(converter);
    return WL_OK;
}

static wl_status read_more(stream *self, size_t up_to) {
    size_t size;
    TRY(source_read(self->source, self->raw + self->raw_size, up_to - self->raw_size, &size));
    self->raw_size += size;
    self->ended = size == 0;
    return WL_OK;
}

static void drop_raw(stream *self, size_t count) {
    self->raw_size -= count;
    memmove(self->raw, self->raw + count, self->raw_size);
}

static bool is_utf8_beyond_ascii(span text) {
    for (size_t i = 0; i < text.size; i++)
        if ((unsigned char)text.data[i] >= 0x80) return utf8_valid_size(text) == text.size;
    return false;
}

/* A person typing a short line must not be kept waiting for the rest of a mark that it cannot be. */
static bool may_start_mark(const stream *self) {
    const unsigned char first = self->raw_size > 0 ? (unsigned char)self->raw[0] : 0;
    return self->raw_size < LONGEST_MARK && (first == 0 || first >= 0xEF);
}

static wl_status choose_encoding(stream *self, encoding_choice choice) {
    while (!self->ended && (choice.name ? self->raw_size < BLOCK_SIZE : may_start_mark(self)))
        TRY(read_more(self, choice.name ? BLOCK_SIZE : LONGEST_MARK));
    for (size_t i = 0; i < COUNT_OF(byte_order_marks); i++) {
        const span mark = byte_order_marks[i].mark;
        if (span_equal(mark, (span){self->raw, smaller(mark.size, self->raw_size)})) {
            drop_raw(self, mark.size);
            self->encoding = byte_order_marks[i].encoding;
            return WL_OK;
        }
    }
    if (!choice.name || span_is_named(span_of(choice.name), "utf-8|utf8")) return WL_OK;
    const span head = {self->raw, self->raw_size};
    const bool looks_utf8 = is_utf8_beyond_ascii(self->ended ? head : utf8_whole_characters(head));
    if (looks_utf8 && choice.unless_utf8) return WL_OK;
    self->looks_utf8 = looks_utf8;
    self->encoding = choice.name;
    return WL_OK;
}

static wl_status start(stream *self, encoding_choice choice, problem *why) {
    TRY(choose_encoding(self, choice));
    if (!self->encoding) {
        self->ready = (span){self->raw, self->raw_size};
        self->raw_size = 0;
        return WL_OK;
    }
    const wl_status status = open_converter(self->encoding, &self->converter);
    self->converting = status == WL_OK;
    if (status != WL_ERROR_ENCODING) return status;
    return problem_set(why, MESSAGE_unconvertible, self->encoding);
}

wl_status stream_open(origin from, encoding_choice encoding, problem *why, stream **out) {
    stream *const self = *out = allocate(1, sizeof *self);
    if (!self) return WL_ERROR_MEMORY;
    memset(self, 0, offsetof(stream, raw));
    wl_status status = source_open(from, why, &self->source);
    if (status == WL_OK) status = start(self, encoding, why);
    if (status != WL_OK) {
        stream_close(self);
        *out = NULL;
    }
    return status;
}

void stream_close(stream *self) {
    if (!self) return;
    if (self->converting) iconv_close(self->converter);
    source_close(self->source);
    free(self);
}

/* Turns raw bytes into ready text. Leaves none ready only when more bytes are needed, or at the end. */
static void convert(stream *self) {
    char *in = self->raw, *out = self->converted;
    size_t in_left = self->raw_size, out_left = BLOCK_SIZE - 1;
    const int failure = iconv(self->converter, &in, &in_left, &out, &out_left) == (size_t)-1 ? errno : 0;
    drop_raw(self, self->raw_size - in_left);
    if (failure == EILSEQ || (failure == EINVAL && self->ended)) {
        *out++ = (char)UNDECODABLE;
        self->raw_size = 0;
        self->ended = true;
    } else if (!failure && self->ended) {
        /* Some converters hold the last letter back in case a mark follows. */
        iconv(self->converter, NULL, NULL, &out, &out_left);
    }
    self->ready = span_between(self->converted, out);
}

wl_status stream_read(stream *self, char *buffer, size_t capacity, size_t *size) {
    while (self->converting && self->ready.size == 0) {
        convert(self);
        if (self->ready.size > 0 || self->ended) break;
        TRY(read_more(self, BLOCK_SIZE));
    }
    if (self->ready.size == 0 && !self->ended) return source_read(self->source, buffer, capacity, size);
    *size = smaller(capacity, self->ready.size);
    memcpy(buffer, self->ready.data, *size);
    self->ready = span_after(self->ready, *size);
    return WL_OK;
}

bool stream_is_ready(const stream *self, int milliseconds) {
    return self->ended || self->ready.size > 0 || source_is_ready(self->source, milliseconds);
}

byte_source *stream_bare_source(const stream *self) {
    return self->converting || self->ended || self->ready.size > 0 ? NULL : self->source;
}

const char *stream_encoding(const stream *self) {
    return self->encoding ? self->encoding : "UTF-8";
}

bool stream_looks_utf8(const stream *self) {
    return self->looks_utf8;
}
