#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

bool platform_has_avx2(void) {
#if HAVE_AVX2
    const char *const veto = getenv("WORDLADDER_NO_SIMD");
    if (veto && *veto && strcmp(veto, "0") != 0) return false;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

#ifdef __wasi__
#include <locale.h>

void platform_advise_huge_pages(void *block, size_t size) {
    (void)block, (void)size;
}

void platform_run_threads(unsigned count, void (*work)(void *context, unsigned number), void *context) {
    (void)count;
    work(context, 0);
}

/* This iconv writes UTF-8 only in a UTF-8 locale. A WebAssembly module shares its locale with nothing else.
 */
void platform_prepare_iconv(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

#else
#include <pthread.h>
#include <sys/mman.h>

/* The library does not recurse, and small stacks leave room under a cap on address space. */
enum { STACK_BYTES = 1 << 20 };

typedef struct {
    void (*work)(void *context, unsigned number);
    void *context;
    unsigned number;
    pthread_t thread;
} worker;

void platform_advise_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    madvise(block, size, MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}

static void *run_worker(void *argument) {
    const worker *const self = argument;
    self->work(self->context, self->number);
    return NULL;
}

void platform_run_threads(unsigned count, void (*work)(void *context, unsigned number), void *context) {
    worker workers[MAX_WORKERS];
    unsigned started = 1;
    pthread_attr_t attributes;
    if (count > 1 && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        for (; started < count; started++) {
            workers[started] = (worker){.work = work, .context = context, .number = started};
            if (pthread_create(&workers[started].thread, &attributes, run_worker, &workers[started]) != 0)
                break;
        }
        pthread_attr_destroy(&attributes);
    }
    work(context, 0);
    for (unsigned i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
}

void platform_prepare_iconv(void) {
}
#endif
