/* libc's iconv, whose tables would be a third of the library's download, is a module of its own. The two
 * share no memory, so JavaScript copies this structure there and back. */
#ifndef JS_CONVERTER_CALL_H
#define JS_CONVERTER_CALL_H

#include <iconv.h>

#include "io/source.h"

typedef enum { CONVERTER_OPEN, CONVERTER_RUN, CONVERTER_CLOSE } converter_operation;

typedef struct {
    converter_operation operation;
    iconv_t converter;
    int error;
    size_t in_left, out_left;
    char in[BLOCK_SIZE], out[BLOCK_SIZE]; /* for CONVERTER_OPEN, the names of the encodings */
} converter_call;

#endif
