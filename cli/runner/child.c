#include "runner/child.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "console/messages.h"
#include "runner/descendants.h"
#include "runner/interruption.h"

enum {
    KEPT_ERRORS = 4096,
    KEPT_OUTPUT = 4 << 20, /* holds any answer within a judge's limits */
    OUTPUT_LIMIT = 64 << 20,
    WATCH_MILLISECONDS = 20,
};

static void close_once(int *descriptor) {
    if (*descriptor >= 0) close(*descriptor);
    *descriptor = -1;
}

static void close_pipes(child *self) {
    close_once(&self->keeper.input);
    close_once(&self->keeper.output);
    close_once(&self->keeper.errors);
}

int child_start(child *self, launch plan) {
    self->memory = plan.memory;
    const int cause = keeper_start(&self->keeper, plan);
    if (cause != 0) child_stop(self);
    return cause;
}

void child_stop(child *self) {
    if (!self->keeper.id) return;
    keeper_stop(&self->keeper);
    close_pipes(self);
}

void child_free(child *self) {
    child_stop(self);
    free(self->said.items);
    free(self->complained.items);
}

/* Reads what is waiting, a pipe's worth at most, and returns how much that was. A text that grows too long
 * is cut to its first and last `kept` bytes. */
static size_t collect(int *descriptor, byte_list *text, size_t kept) {
    static const char gap[] = "\n[...]\n";
    char block[1 << 16];
    const ssize_t size = *descriptor < 0 ? -1 : read(*descriptor, block, sizeof block);
    if (size == 0) close_once(descriptor);
    if (size <= 0) return 0;
    must(bytes_append(text, block, (size_t)size));
    if (text->count > 3 * kept) {
        memcpy(text->items + kept, gap, strlen(gap));
        memmove(text->items + kept + strlen(gap), text->items + text->count - kept, kept + 1);
        text->count = 2 * kept + strlen(gap);
    }
    return (size_t)size;
}

static size_t collect_both(child *self) {
    const size_t said = collect(&self->keeper.output, &self->said, KEPT_OUTPUT);
    return said + collect(&self->keeper.errors, &self->complained, KEPT_ERRORS);
}

static void send_some(child *self, span *request, bool closes) {
    const ssize_t sent = request->size > 0 ? write(self->keeper.input, request->data, request->size) : 0;
    if (sent > 0) *request = span_after(*request, (size_t)sent);
    if (sent < 0 && errno != EAGAIN) request->size = 0;
    if (request->size == 0 && closes) close_once(&self->keeper.input);
}

/* Processor time comes from listing the processes, which is slow, and most cases end before the first look.
 * So the time until that look is taken to be WATCH_MILLISECONDS, and only the rest is measured. */
typedef struct {
    double start, next_look;
    bool has_looked;
    double offset; /* from the processes' total time to this exchange's */
} stopwatch;

/* Updates the time used, and returns the memory in use. */
static uint64_t look_at_processes(child *self, stopwatch *watch) {
    const double period = (double)WATCH_MILLISECONDS / 1000, now = seconds_now();
    const process_info usage = descendants_usage(self->keeper.id);
    if (!watch->has_looked) watch->offset = period - usage.seconds;
    watch->has_looked = true;
    /* Where looking is slow it is done less often, so that it takes under a tenth of the time. */
    const double look_seconds = seconds_now() - now;
    watch->next_look = seconds_now() + period + 10 * look_seconds;
    if (usage.seconds + watch->offset > self->seconds) self->seconds = usage.seconds + watch->offset;
    return usage.memory;
}

static child_event await(child *self, span request, bool awaits_line, double seconds) {
    stopwatch watch = {.start = seconds_now()};
    watch.next_look = watch.start + (double)WATCH_MILLISECONDS / 1000;
    for (uint64_t volume = 0;;) {
        send_some(self, &request, !awaits_line);
        struct pollfd events[] = {{interruption_descriptor(), POLLIN, 0},
                                  {self->keeper.reports, POLLIN, 0},
                                  {self->keeper.output, POLLIN, 0},
                                  {self->keeper.errors, POLLIN, 0},
                                  {request.size > 0 ? self->keeper.input : -1, POLLOUT, 0}};
        poll(events, COUNT_OF(events), WATCH_MILLISECONDS);
        if (events[0].revents) exit(EXIT_TROUBLE);
        volume += collect_both(self);
        if (awaits_line && self->said.count > 0 && self->said.items[self->said.count - 1] == '\n')
            return CHILD_REPLIED;
        if (events[1].revents) return CHILD_ENDED;
        /* What a solution prints is ignored, and a driver's time limit bounds it. */
        if (!awaits_line && volume > OUTPUT_LIMIT) return CHILD_FLOODED;
        const double now = seconds_now();
        if (now >= watch.next_look) {
            const uint64_t memory = look_at_processes(self, &watch);
            if (self->memory && memory > self->memory) return CHILD_OUT_OF_MEMORY;
        }
        /* A process that sleeps or waits uses no processor time, so the clock sets a looser limit. */
        const double clock_limit = 2 * seconds + 1;
        if (self->seconds > seconds || now - watch.start > clock_limit) return CHILD_TIMED_OUT;
    }
}

/* The rounds are limited, since a process may still be writing. */
static void collect_rest(child *self) {
    enum { MOST_ROUNDS = 16 };
    for (size_t round = 0; round < MOST_ROUNDS; round++)
        if (collect_both(self) == 0) return;
}

child_event child_exchange(child *self, span request, bool awaits_line, double seconds) {
    must(bytes_set(&self->said, span_of("")));
    must(bytes_set(&self->complained, span_of("")));
    self->seconds = 0;
    const child_event event = await(self, request, awaits_line, seconds);
    if (event == CHILD_REPLIED) {
        collect_rest(self);
        return event;
    }
    const program_end end = keeper_stop(&self->keeper);
    collect_rest(self);
    close_pipes(self);
    self->exit_status = end.status;
    if (event != CHILD_ENDED) return event;
    if (!awaits_line) self->seconds = end.seconds;
    if (self->memory && end.peak_memory > self->memory) return CHILD_OUT_OF_MEMORY;
    return awaits_line && strchr(self->said.items, '\n') ? CHILD_REPLIED : CHILD_ENDED;
}
