/* A parallel loop whose threads start and end within the call, so that a caller may fork. */
#ifndef WL_BASE_PARALLEL_H
#define WL_BASE_PARALLEL_H

#include "base/platform.h"
#include "wordladder.h"

/* `worker` is below MAX_WORKERS and picks the thread's scratch memory. Worker 0 is the calling thread. */
typedef wl_status (*task_fn)(void *context, unsigned worker, size_t task);

/* Hands out tasks 0 .. count - 1 in order, and stops at the first failure. If a thread cannot start, the
 * others do its share. */
wl_status parallel_for(unsigned threads, size_t count, task_fn run, void *context);

/* Threads need stacks and scratch memory. Halves their number if `status` says that it is worth trying again.
 */
static inline bool fewer_threads_may_help(wl_status status, unsigned *threads) {
    if (status != WL_ERROR_MEMORY || *threads <= 1) return false;
    *threads = (*threads < MAX_WORKERS ? *threads : MAX_WORKERS) / 2;
    return true;
}

/* How many tasks of `size` items cover `count` items. */
static inline size_t tasks_for(size_t count, size_t size) {
    return (count + size - 1) / size;
}

#endif
