/* What a fuzz target defines, and how it reports a broken property. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *property) {
    if (holds) return;
    fprintf(stderr, "broken property: %s\n", property);
    abort();
}

#endif
