/* The bytes of a file or of memory, inflated if they are gzip. */
#ifndef WL_IO_SOURCE_H
#define WL_IO_SOURCE_H

#include "base/problem.h"
#include "base/span.h"

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { BLOCK_SIZE = 128 }; /* so that short inputs cross the ends of blocks */
#else
enum { BLOCK_SIZE = 64 * 1024 };
#endif

/* Where bytes come from: a descriptor, or `memory` if that is -1. */
typedef struct {
    int descriptor;
    span memory;
    bool limited; /* refuse more than 1 GiB after decompression */
    interrupt interrupt;
} origin;

typedef struct byte_source byte_source;

/* Failures of the source, now and later, are explained in `why`. */
wl_status source_open(origin from, problem *why, byte_source **out);
void source_close(byte_source *self);

/* Waits only for the first byte. A size of 0 is the end. */
wl_status source_read(byte_source *self, char *buffer, size_t capacity, size_t *size);

/* Whether a read would return within this time. */
bool source_is_ready(const byte_source *self, int milliseconds);

/* A source that is a file without compression can also be read anywhere, and by any thread. */

/* How many bytes it has left, and from which offset; 0 for any other source. */
uint64_t source_rest_of_file(const byte_source *self, uint64_t *offset);

/* Says whether it could read all that. */
bool source_read_at(const byte_source *self, uint64_t offset, char *buffer, size_t size);

/* Makes source_read() go on from this offset. */
wl_status source_skip_to(byte_source *self, uint64_t offset);

wl_status source_check_interrupt(const byte_source *self);

#endif
