#include "base/parallel.h"

#include <stdatomic.h>

#include "base/array.h"

typedef struct {
    task_fn run;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_int status;
} loop;

static void take_tasks(void *context, unsigned worker) {
    loop *const shared = context;
    for (size_t task; shared->status == WL_OK && (task = shared->next++) < shared->count;) {
        const wl_status status = shared->run(shared->context, worker, task);
        if (status != WL_OK) shared->status = (int)status;
    }
}

wl_status parallel_for(unsigned threads, size_t count, task_fn run, void *context) {
    loop shared = {.run = run, .context = context, .count = count};
    platform_run_threads((unsigned)smaller(smaller(threads, MAX_WORKERS), count), take_tasks, &shared);
    return (wl_status)shared.status;
}
