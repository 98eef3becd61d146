/* Choosing vector code at run time. */
#ifndef WL_BASE_CPU_H
#define WL_BASE_CPU_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#if defined(__x86_64__)
#define HAVE_AVX2 1
#define AVX2_FUNCTION __attribute__((target("avx2,bmi,lzcnt,popcnt")))
#else
#define HAVE_AVX2 0
#endif

static inline bool cpu_allows_avx2(void) {
#if HAVE_AVX2
    const char *const veto = getenv("WORDLADDER_NO_SIMD");
    if (veto && *veto && strcmp(veto, "0") != 0) return false;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

#endif
