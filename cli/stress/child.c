#include "stress/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "stress/family.h"
#include "stress/workplace.h"

enum {
    REQUEST_DESCRIPTOR = 3,
    REPLY_DESCRIPTOR = 4,
    KEPT_BYTES = 4096,
    OUTPUT_LIMIT = 64 << 20,
    WATCH_MILLISECONDS = 40,
};

static void set_limit(int resource, uint64_t value) {
    setrlimit(resource, &(struct rlimit){value, value});
}

/* Runs in the new process. Tells `report` why, if the program cannot start. */
static _Noreturn void become(launch plan, int input, int output, int errors, int report) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(plan.is_driver ? nothing : input, STDIN_FILENO);
    dup2(plan.is_driver ? nothing : output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    if (plan.is_driver) {
        dup2(input, REQUEST_DESCRIPTOR);
        dup2(output, REPLY_DESCRIPTOR);
    }
    setenv("TMPDIR", workplace_folder(), 1);
    /* So that a set is walked in the same order each time, and a failure repeats. */
    setenv("PYTHONHASHSEED", "0", 0);
    set_limit(RLIMIT_CORE, 0);
    if (plan.memory) set_limit(RLIMIT_FSIZE, plan.memory);
    if (plan.caps_data) set_limit(RLIMIT_DATA, plan.memory);
    char *const *arguments;
    memcpy(&arguments, &plan.arguments, sizeof arguments); /* exec only promises not to write to them */
    if (!plan.in_workplace || chdir(workplace_folder()) == 0) execvp(arguments[0], arguments);
    const int cause = errno;
    _exit(write(report, &cause, sizeof cause) < 0);
}

int child_start(child *self, launch plan) {
    int input[2], output[2], errors[2], report[2];
    open_pipe(input);
    open_pipe(output);
    open_pipe(errors);
    open_pipe(report);
    self->id = fork();
    if (self->id < 0) fail("cannot start a process: %s", strerror(errno));
    if (self->id == 0) become(plan, input[0], output[1], errors[1], report[1]);
    const int theirs[] = {input[0], output[1], errors[1], report[1]},
              ours[] = {input[1], output[0], errors[0]};
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        close(theirs[i]);
    for (size_t i = 0; i < COUNT_OF(ours); i++)
        fcntl(ours[i], F_SETFL, O_NONBLOCK);
    self->input = input[1];
    self->output = output[0];
    self->errors = errors[0];
    self->memory = plan.memory;

    int cause = 0;
    if (read(report[0], &cause, sizeof cause) > 0) child_stop(self);
    close(report[0]);
    return cause;
}

static void close_once(int *descriptor) {
    if (*descriptor >= 0) close(*descriptor);
    *descriptor = -1;
}

/* Returns the most memory that the child held. */
static uint64_t reap(child *self) {
    struct rusage usage = {0};
    kill(-self->id, SIGKILL);
    kill(self->id, SIGKILL);
    wait4(self->id, &self->exit_status, 0, &usage);
    family_end_all();
    self->id = 0;
    return (uint64_t)usage.ru_maxrss * 1024;
}

static void close_pipes(child *self) {
    close_once(&self->input);
    close_once(&self->output);
    close_once(&self->errors);
}

void child_stop(child *self) {
    if (!self->id) return;
    reap(self);
    close_pipes(self);
}

void child_free(child *self) {
    child_stop(self);
    free(self->said.items);
    free(self->complained.items);
}

/* Reads what is waiting, a pipe's worth at most, and returns how much that was. */
static size_t collect(int *descriptor, byte_list *text) {
    static const char gap[] = "\n[...]\n";
    char block[1 << 16];
    const ssize_t size = *descriptor < 0 ? -1 : read(*descriptor, block, sizeof block);
    if (size == 0) close_once(descriptor);
    if (size <= 0) return 0;
    must(bytes_append(text, block, (size_t)size));
    if (text->count > (size_t)3 * KEPT_BYTES) {
        memcpy(block, text->items + text->count - KEPT_BYTES, KEPT_BYTES);
        text->count = KEPT_BYTES;
        append_text(text, gap);
        must(bytes_append(text, block, KEPT_BYTES));
    }
    return (size_t)size;
}

static size_t collect_both(child *self) {
    const size_t said = collect(&self->output, &self->said);
    return said + collect(&self->errors, &self->complained);
}

static void send_some(child *self, span *request, bool closes) {
    const ssize_t sent = request->size > 0 ? write(self->input, request->data, request->size) : 0;
    if (sent > 0) *request = span_after(*request, (size_t)sent);
    if (sent < 0 && errno != EAGAIN) request->size = 0;
    if (request->size == 0 && closes) close_once(&self->input);
}

/* Leaves it unreaped, so that its process group is still ours to kill. */
static bool has_ended(const child *self) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)self->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static child_event watch(child *self, span request, bool awaits_line, double seconds) {
    const double start = seconds_now();
    double next_weighing = start + WATCH_MILLISECONDS / 1000.0;
    for (uint64_t volume = 0;;) {
        send_some(self, &request, !awaits_line);
        struct pollfd events[] = {{workplace_alarm(), POLLIN, 0},
                                  {self->output, POLLIN, 0},
                                  {self->errors, POLLIN, 0},
                                  {request.size > 0 ? self->input : -1, POLLOUT, 0}};
        poll(events, COUNT_OF(events), WATCH_MILLISECONDS);
        workplace_check_alarm();
        volume += collect_both(self);
        if (awaits_line && memchr(self->said.items, '\n', self->said.count)) return CHILD_REPLIED;
        if (has_ended(self)) return CHILD_ENDED;
        /* What a solution prints is ignored, and a driver's time limit bounds it. */
        if (!awaits_line && volume > OUTPUT_LIMIT) return CHILD_FLOODED;
        const double now = seconds_now();
        if (self->memory && now >= next_weighing) {
            if (family_memory() > self->memory) return CHILD_OUT_OF_MEMORY;
            next_weighing = seconds_now() + WATCH_MILLISECONDS / 1000.0;
        }
        if (now - start > seconds) return CHILD_TIMED_OUT;
    }
}

child_event child_exchange(child *self, span request, bool awaits_line, double seconds) {
    self->said.count = self->complained.count = 0;
    append_text(&self->said, "");
    append_text(&self->complained, "");
    const child_event event = watch(self, request, awaits_line, seconds);
    if (event == CHILD_REPLIED) return event;
    const uint64_t peak = reap(self);
    for (size_t rounds = 0; rounds < 16 && collect_both(self) > 0;)
        rounds++;
    close_pipes(self);
    if (event != CHILD_ENDED) return event;
    if (self->memory && peak > self->memory) return CHILD_OUT_OF_MEMORY;
    return awaits_line && strchr(self->said.items, '\n') ? CHILD_REPLIED : CHILD_ENDED;
}
