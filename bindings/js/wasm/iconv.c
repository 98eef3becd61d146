/* Takes the place of libc's iconv, and passes each call to the converter. */
#include <errno.h>
#include <stdio.h>

#include "base/array.h"
#include "converter_call.h"
#include "values.h"

/* It leaves the call as it is while the converter has not been supplied. */
IMPORTED("convert") void call_converter(converter_call *call, size_t size);

static converter_call call;

static bool succeeds(converter_operation operation) {
    call.operation = operation;
    call.error = EINVAL;
    call_converter(&call, sizeof call);
    errno = call.error;
    return call.error == 0;
}

iconv_t iconv_open(const char *to, const char *from) {
    snprintf(call.out, sizeof call.out, "%s", to);
    snprintf(call.in, sizeof call.in, "%s", from);
    return succeeds(CONVERTER_OPEN) ? call.converter : (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr) */
}

size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left) {
    if (!in) return 0; /* this libc holds no letter back */
    const size_t in_size = call.in_left = smaller(*in_left, sizeof call.in);
    const size_t out_size = call.out_left = smaller(*out_left, sizeof call.out);
    call.converter = converter;
    memcpy(call.in, *in, in_size);
    const bool is_done = succeeds(CONVERTER_RUN);
    const size_t taken = in_size - call.in_left, made = out_size - call.out_left;
    memcpy(*out, call.out, made);
    *in += taken;
    *in_left -= taken;
    *out += made;
    *out_left -= made;
    return is_done ? 0 : (size_t)-1;
}

int iconv_close(iconv_t converter) {
    call.converter = converter;
    return succeeds(CONVERTER_CLOSE) ? 0 : -1;
}
