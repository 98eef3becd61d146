/* The module that holds libc's iconv. */
#include <errno.h>

#include "../converter_call.h"
#include "../values.h"
#include "base/platform.h"

static converter_call call;

EXPORTED(converter_call *address_of_call(void)) {
    return &call;
}

static bool succeeds(void) {
    char *in = call.in, *out = call.out;
    if (call.operation == CONVERTER_CLOSE) return iconv_close(call.converter) == 0;
    if (call.operation == CONVERTER_RUN)
        return iconv(call.converter, &in, &call.in_left, &out, &call.out_left) != (size_t)-1;
    platform_prepare_iconv();
    call.converter = iconv_open(out, in);
    return (intptr_t)call.converter != -1;
}

EXPORTED(void perform_call(void)) {
    call.error = succeeds() ? 0 : errno;
}
