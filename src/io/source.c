#define ZLIB_CONST
#include "io/source.h"

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "base/array.h"

#define SIZE_LIMIT (UINT64_C(1) << 30)

/* Past this size, more than any real list, the rest of a gzip file is measured before more of it is kept. */
#define MEASURE_AFTER (UINT64_C(64) << 20)

enum { GZIP_WINDOW = MAX_WBITS + 16, GZIP_MAGIC_SIZE = 2 };

struct byte_source {
    origin from;
    problem *why;
    off_t offset; /* of a copy that reads ahead without moving the descriptor; else -1 */
    uint64_t delivered;
    bool measured;
    bool inflating, member_ended, output_pending;
    z_stream zlib;
    span unread; /* the part of `block` that has not been passed on */
    char block[BLOCK_SIZE];
};

static wl_status refuse_size(const byte_source *self) {
    return problem_set(self->why, MESSAGE_list_too_large);
}

static wl_status read_raw(byte_source *self, char *buffer, size_t capacity, size_t *size) {
    if (self->from.descriptor < 0) {
        *size = smaller(capacity, self->from.memory.size);
        memcpy(buffer, self->from.memory.data, *size);
        self->from.memory = span_after(self->from.memory, *size);
        return WL_OK;
    }
    for (;;) {
        TRY(interrupt_check(self->from.interrupt));
        const ssize_t got = self->offset < 0 ? read(self->from.descriptor, buffer, capacity)
                                             : pread(self->from.descriptor, buffer, capacity, self->offset);
        if (got >= 0) {
            if (self->offset >= 0) self->offset += got;
            *size = (size_t)got;
            return WL_OK;
        }
        if (errno == EAGAIN)
            source_is_ready(self, -1);
        else if (errno != EINTR)
            return problem_from_errno(self->why);
    }
}

static wl_status read_plain(byte_source *self, char *buffer, size_t capacity, size_t *size) {
    if (self->unread.size == 0) return read_raw(self, buffer, capacity, size);
    *size = smaller(capacity, self->unread.size);
    memcpy(buffer, self->unread.data, *size);
    self->unread = span_after(self->unread, *size);
    return WL_OK;
}

static wl_status inflate_unread(byte_source *self, char *buffer, size_t capacity, size_t *size) {
    z_stream *const zlib = &self->zlib;
    *size = 0;
    if (self->member_ended) {
        /* Another member may follow, or the zeros with which tapes and archives pad a file. */
        while (self->unread.size > 0 && *self->unread.data == '\0')
            self->unread = span_after(self->unread, 1);
        if (self->unread.size == 0) return WL_OK;
        inflateReset(zlib);
    }
    zlib->next_in = (const Bytef *)self->unread.data;
    zlib->avail_in = (uInt)self->unread.size;
    zlib->next_out = (Bytef *)buffer;
    zlib->avail_out = (uInt)capacity;
    const int result = inflate(zlib, Z_NO_FLUSH);
    self->unread = span_after(self->unread, self->unread.size - zlib->avail_in);
    self->member_ended = result == Z_STREAM_END;
    self->output_pending = zlib->avail_out == 0 && !self->member_ended;
    *size = capacity - zlib->avail_out;
    if (result == Z_MEM_ERROR) return WL_ERROR_MEMORY;
    if (result == Z_OK || result == Z_STREAM_END || result == Z_BUF_ERROR) return WL_OK;
    return problem_set(self->why, MESSAGE_damaged_gzip);
}

static wl_status read_gzip(byte_source *self, char *buffer, size_t capacity, size_t *size) {
    for (*size = 0; *size == 0;) {
        if (self->unread.size == 0 && !self->output_pending) {
            self->unread.data = self->block;
            TRY(read_raw(self, self->block, BLOCK_SIZE, &self->unread.size));
            if (self->unread.size == 0 && self->member_ended) return WL_OK;
            if (self->unread.size == 0) return problem_set(self->why, MESSAGE_truncated_gzip);
        }
        TRY(inflate_unread(self, buffer, smaller(capacity, BLOCK_SIZE), size));
    }
    return WL_OK;
}

static wl_status read_counted(byte_source *self, char *buffer, size_t capacity, size_t *size) {
    *size = 0;
    TRY(self->inflating ? read_gzip(self, buffer, capacity, size) : read_plain(self, buffer, capacity, size));
    self->delivered += *size;
    return self->from.limited && self->delivered > SIZE_LIMIT ? refuse_size(self) : WL_OK;
}

/* Negative for a pipe. The parentheses avoid WASI's macro, which is not standard C. */
static off_t current_offset(const byte_source *self) {
    return self->from.descriptor < 0 ? 0 : (lseek)(self->from.descriptor, 0, SEEK_CUR);
}

/* Inflates the rest in a copy of the source and keeps none of it. A pipe cannot be read twice. */
static wl_status measure_rest(byte_source *self) {
    const off_t offset = current_offset(self);
    self->measured = true;
    if (offset < 0) return WL_OK;
    byte_source *const copy = allocate(1, sizeof *copy);
    char *const discarded = allocate(BLOCK_SIZE, 1);
    wl_status status = WL_ERROR_MEMORY;
    if (copy && discarded) {
        *copy = *self;
        copy->offset = offset;
        if (inflateCopy(&copy->zlib, &self->zlib) == Z_OK) {
            size_t size;
            do
                status = read_counted(copy, discarded, BLOCK_SIZE, &size);
            while (status == WL_OK && size > 0);
            inflateEnd(&copy->zlib);
        }
    }
    free(copy);
    free(discarded);
    return status;
}

wl_status source_read(byte_source *self, char *buffer, size_t capacity, size_t *size) {
    if (self->inflating && self->from.limited && !self->measured && self->delivered > MEASURE_AFTER)
        TRY(measure_rest(self));
    return read_counted(self, buffer, capacity, size);
}

bool source_is_ready(const byte_source *self, int milliseconds) {
    struct pollfd input = {.fd = self->from.descriptor, .events = POLLIN};
    return input.fd < 0 || self->unread.size > 0 || self->output_pending ||
           poll(&input, 1, milliseconds) != 0;
}

static uint64_t known_size(origin from) {
    struct stat file;
    if (from.descriptor < 0) return from.memory.size;
    return fstat(from.descriptor, &file) == 0 && S_ISREG(file.st_mode) ? (uint64_t)file.st_size : 0;
}

uint64_t source_rest_of_file(const byte_source *self, uint64_t *offset) {
    if (self->from.descriptor < 0 || self->inflating || self->unread.size > 0) return 0;
    const uint64_t size = known_size(self->from);
    *offset = (uint64_t)current_offset(self);
    return size > *offset ? size - *offset : 0;
}

bool source_read_at(const byte_source *self, uint64_t offset, char *buffer, size_t size) {
    return pread(self->from.descriptor, buffer, size, (off_t)offset) == (ssize_t)size;
}

wl_status source_skip_to(byte_source *self, uint64_t offset) {
    self->delivered += offset - (uint64_t)current_offset(self);
    return (lseek)(self->from.descriptor, (off_t)offset, SEEK_SET) < 0 ? problem_from_errno(self->why)
                                                                       : WL_OK;
}

wl_status source_check_interrupt(const byte_source *self) {
    return interrupt_check(self->from.interrupt);
}

static voidpf zlib_allocate(voidpf unused, uInt count, uInt size) {
    (void)unused;
    return allocate(count, size);
}

static void zlib_free(voidpf unused, voidpf block) {
    (void)unused;
    free(block);
}

static wl_status start(byte_source *self) {
    if (self->from.limited && known_size(self->from) > SIZE_LIMIT) return refuse_size(self);
    TRY(read_raw(self, self->block, GZIP_MAGIC_SIZE, &self->unread.size));
    if (span_equal(self->unread, span_of("\x1F"))) {
        size_t size = 0;
        TRY(read_raw(self, self->block + 1, 1, &size));
        self->unread.size += size;
    }
    if (!span_starts(self->unread, "\x1F\x8B")) return WL_OK;
    self->zlib = (z_stream){.zalloc = zlib_allocate, .zfree = zlib_free};
    if (inflateInit2(&self->zlib, GZIP_WINDOW) != Z_OK) return WL_ERROR_MEMORY;
    self->inflating = true;
    return WL_OK;
}

wl_status source_open(origin from, problem *why, byte_source **out) {
    byte_source *const self = *out = allocate(1, sizeof *self);
    if (!self) return WL_ERROR_MEMORY;
    memset(self, 0, offsetof(byte_source, block));
    self->from = from;
    self->why = why;
    self->offset = -1;
    self->unread.data = self->block;
    const wl_status status = start(self);
    if (status != WL_OK) {
        source_close(self);
        *out = NULL;
    }
    return status;
}

void source_close(byte_source *self) {
    if (self && self->inflating) inflateEnd(&self->zlib);
    free(self);
}
