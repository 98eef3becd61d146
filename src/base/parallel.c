#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/array.h"

/* Tasks do not recurse, and small stacks leave room under a cap on address space. */
enum { STACK_BYTES = 1 << 20 };

typedef struct {
    task_fn run;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_int status;
} loop;

typedef struct {
    loop *loop;
    unsigned number;
    pthread_t thread;
} worker;

static void *work(void *argument) {
    const worker *const self = argument;
    loop *const shared = self->loop;
    for (size_t task; shared->status == WL_OK && (task = shared->next++) < shared->count;) {
        const wl_status status = shared->run(shared->context, self->number, task);
        if (status != WL_OK) shared->status = (int)status;
    }
    return NULL;
}

/* Returns how many workers there are, the caller included. */
static unsigned start_helpers(loop *shared, worker *workers, size_t wanted) {
    unsigned started = 1;
    pthread_attr_t attributes;
    if (wanted < 2 || pthread_attr_init(&attributes) != 0) return started;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (; started < wanted; started++) {
        workers[started] = (worker){.loop = shared, .number = started};
        if (pthread_create(&workers[started].thread, &attributes, work, &workers[started]) != 0) break;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

wl_status parallel_for(unsigned threads, size_t count, task_fn run, void *context) {
    loop shared = {.run = run, .context = context, .count = count};
    worker workers[MAX_WORKERS];
    workers[0] = (worker){.loop = &shared};
    const unsigned started = start_helpers(&shared, workers, smaller(smaller(threads, MAX_WORKERS), count));
    work(&workers[0]);
    for (unsigned i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    return (wl_status)shared.status;
}
