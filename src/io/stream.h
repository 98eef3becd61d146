/* The text of a source, in UTF-8 and without a byte-order mark. Text that claims to be UTF-8 already is
 * passed on unchecked, since its reader can check it faster, and knows the line. */
#ifndef WL_IO_STREAM_H
#define WL_IO_STREAM_H

#include "base/array.h"
#include "io/source.h"

/* Stands in the text for bytes that are not of its encoding. Nothing follows it, and UTF-8 never holds it. */
enum { UNDECODABLE = 0xFF };

typedef struct {
    const char *name; /* of text without a byte-order mark; NULL for UTF-8 */
    bool unless_utf8; /* pass over the name if the text starts as UTF-8 beyond ASCII */
} encoding_choice;

typedef struct stream stream;

/* Copies a name in the form that iconv takes; WL_ERROR_ENCODING if it is unknown. Free `out` either way. */
wl_status encoding_read_name(const char *name, byte_list *out);

/* Failures of the stream, now and later, are explained in `why`. */
wl_status stream_open(origin from, encoding_choice encoding, problem *why, stream **out);
void stream_close(stream *self);

/* As source_read() and source_is_ready(). */
wl_status stream_read(stream *self, char *buffer, size_t capacity, size_t *size);
bool stream_is_ready(const stream *self, int milliseconds);

/* The source, if its next bytes are the stream's next text; else NULL. */
byte_source *stream_bare_source(const stream *self);

/* The name of the encoding that is being read. */
const char *stream_encoding(const stream *self);

/* Whether text that is being converted from the named encoding starts as UTF-8 beyond ASCII. */
bool stream_looks_utf8(const stream *self);

#endif
