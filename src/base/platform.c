/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for the processors of a thread */
#define _GNU_SOURCE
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
    if (getentropy(&seed, sizeof seed) != 0) seed = (uint64_t)(uintptr_t)&seed * UINT32_MAX;
    return seed;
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
#include <sched.h>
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
#ifdef __GLIBC__
    cpu_set_t processors; /* that it may use once it has started; empty if that is so already */
#endif
} worker;

#ifdef __GLIBC__
/* Linux may leave a new thread on its parent's processor for milliseconds, which is all the time that some
 * work takes. So a worker starts on another. */
static void start_elsewhere(worker *self, pthread_attr_t *attributes) {
    const int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof self->processors, &self->processors) != 0) return;
    cpu_set_t others = self->processors;
    CPU_CLR((size_t)here, &others);
    if (CPU_COUNT(&others) > 0) pthread_attr_setaffinity_np(attributes, sizeof others, &others);
}

static void move_freely(const worker *self) {
    if (CPU_COUNT(&self->processors) > 0) sched_setaffinity(0, sizeof self->processors, &self->processors);
}
#else
static void start_elsewhere(worker *self, pthread_attr_t *attributes) {
    (void)self, (void)attributes;
}

static void move_freely(const worker *self) {
    (void)self;
}
#endif

void platform_advise_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    madvise(block, size, MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}

static void *run_worker(void *argument) {
    const worker *const self = argument;
    move_freely(self);
    self->work(self->context, self->number);
    return NULL;
}

static bool start_worker(worker *self) {
    pthread_attr_t attributes;
    self->stack = mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (self->stack == MAP_FAILED) return false;
    bool has_started = false;
    if (mprotect(self->stack, GUARD_BYTES, PROT_NONE) == 0 && pthread_attr_init(&attributes) == 0) {
        start_elsewhere(self, &attributes);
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
