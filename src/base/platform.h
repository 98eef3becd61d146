/* All that differs in the library between processors and systems. */
#ifndef WL_BASE_PLATFORM_H
#define WL_BASE_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__)
#define HAVE_AVX2 1
#define AVX2_FUNCTION __attribute__((target("avx2,bmi,lzcnt,popcnt")))
#else
#define HAVE_AVX2 0
#endif

#define IS_LITTLE_ENDIAN (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)

enum { HUGE_PAGE = 2 << 20, MAX_WORKERS = 64 };

/* Whether this processor runs AVX2_FUNCTION code, and WORDLADDER_NO_SIMD does not forbid it. */
bool platform_has_avx2(void);

/* A number that nobody can foresee. It comes from the system, as the library keeps no state. */
uint64_t platform_random_seed(void);

/* Asks for huge pages behind a block that is aligned to one, where the system has them. */
void platform_advise_huge_pages(void *block, size_t size);

/* Runs `work` on up to `count` threads, at most MAX_WORKERS, and waits for them. The calling thread is number
 * 0, and may be the only one. */
void platform_run_threads(unsigned count, void (*work)(void *context, unsigned number), void *context);

/* Call before iconv_open(). */
void platform_prepare_iconv(void);

#endif
