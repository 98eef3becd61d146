#include "base/platform.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/random.h>
#endif

uint64_t platform_random_seed(void) {
    uint64_t seed;
    /* A sandbox may forbid the call. The stack's address still differs from run to run. */
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uintptr_t)&seed;
}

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

/* Workers do not recurse. We map their stacks ourselves, because the C library keeps those that it maps, and
 * under a cap on address space that would leave less for a second try. The lowest part is a guard. */
enum { STACK_BYTES = 2 << 20, GUARD_BYTES = 64 << 10 };

typedef struct {
    void (*work)(void *context, unsigned number);
    void *context;
    unsigned number;
    pthread_t thread;
    void *stack;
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

static bool start_worker(worker *self) {
    pthread_attr_t attributes;
    self->stack = mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (self->stack == MAP_FAILED) return false;
    bool has_started = false;
    if (mprotect(self->stack, GUARD_BYTES, PROT_NONE) == 0 && pthread_attr_init(&attributes) == 0) {
        has_started = pthread_attr_setstack(&attributes, (char *)self->stack + GUARD_BYTES,
                                            STACK_BYTES - GUARD_BYTES) == 0 &&
                      pthread_create(&self->thread, &attributes, run_worker, self) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (!has_started) munmap(self->stack, STACK_BYTES);
    return has_started;
}

void platform_run_threads(unsigned count, void (*work)(void *context, unsigned number), void *context) {
    worker workers[MAX_WORKERS];
    unsigned started = 1;
    for (; started < count; started++) {
        workers[started] = (worker){.work = work, .context = context, .number = started};
        if (!start_worker(&workers[started])) break;
    }
    work(context, 0);
    for (unsigned i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        munmap(workers[i].stack, STACK_BYTES);
    }
}

void platform_prepare_iconv(void) {
}
#endif
