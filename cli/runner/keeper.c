#include "runner/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "console/messages.h"
#include "runner/descendants.h"
#include "runner/temp_folder.h"

enum { REQUEST_DESCRIPTOR = 3, REPLY_DESCRIPTOR = 4, FIRST_PRIVATE_DESCRIPTOR = 10 };
enum { INPUT, OUTPUT, ERRORS, START_ERROR, ORDERS, REPORTS, PIPES };

void open_pipe(int ends[2]) {
    int made[2];
    if (pipe(made) != 0) fail("cannot make a pipe: %s", strerror(errno));
    for (size_t i = 0; i < 2; i++) {
        ends[i] = fcntl(made[i], F_DUPFD_CLOEXEC, FIRST_PRIVATE_DESCRIPTOR);
        if (ends[i] < 0) fail("cannot make a pipe: %s", strerror(errno));
        close(made[i]);
    }
}

static void set_limit(int resource, uint64_t value) {
    setrlimit(resource, &(struct rlimit){value, value});
}

static void report_start_error(const int *ends) {
    const int cause = errno;
    const ssize_t written = write(ends[START_ERROR], &cause, sizeof cause);
    _exit(written < 0 ? 1 : 0);
}

/* Runs in the program's process. */
static void execute(launch plan, const int *ends, const sigset_t *signal_mask) {
    setpgid(0, 0);
    end_with_parent();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, signal_mask, NULL);
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(plan.is_driver ? nothing : ends[INPUT], STDIN_FILENO);
    const int prints = plan.shows_prints ? ends[ERRORS] : nothing;
    dup2(plan.is_driver ? prints : ends[OUTPUT], STDOUT_FILENO);
    dup2(ends[ERRORS], STDERR_FILENO);
    if (plan.is_driver) {
        dup2(ends[INPUT], REQUEST_DESCRIPTOR);
        dup2(ends[OUTPUT], REPLY_DESCRIPTOR);
        setenv("WORDLADDER_PRINTS", plan.shows_prints ? "1" : "", 1);
    }
    setenv("TMPDIR", temp_folder_path(), 1);
    if (plan.in_temp_folder)
        setenv("ASAN_OPTIONS", "detect_leaks=0:allocator_may_return_null=1:color=never", 1);
    /* So that a set is walked in the same order each time, and a failure repeats. */
    setenv("PYTHONHASHSEED", "0", 0);
    set_limit(RLIMIT_CORE, 0);
    if (plan.memory) set_limit(RLIMIT_FSIZE, plan.memory);
    if (plan.caps_data) set_limit(RLIMIT_DATA, plan.memory);
    char *const *arguments;
    memcpy(&arguments, &plan.arguments, sizeof arguments); /* exec only promises not to write to them */
    if (!plan.in_temp_folder || chdir(temp_folder_path()) == 0) execvp(arguments[0], arguments);
    report_start_error(ends);
}

static void wake(int number) {
    (void)number;
}

/* Waits for an order, or for the program to end. The program is left unreaped, so that the id of its group
 * cannot be reused before the group is killed. */
static void await_end(pid_t program, int orders) {
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    for (;;) {
        siginfo_t info = {0};
        if (waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0) return;
        fd_set readable = {0};
        FD_SET((unsigned)orders, &readable);
        if (pselect(orders + 1, &readable, NULL, NULL, NULL, &all_but_child) >= 0 || errno != EINTR) return;
    }
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

/* Runs in the keeper's process. That has a group of its own and blocks signals, so that it outlives a signal
 * that ends its parent. */
static _Noreturn void keep(launch plan, const int *ends) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setpgid(0, 0);
    become_keeper();
    const pid_t program = fork();
    if (program < 0) report_start_error(ends);
    if (program == 0) execute(plan, ends, &before);
    for (size_t i = INPUT; i <= START_ERROR; i++)
        close(ends[i]);

    await_end(program, ends[ORDERS]);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    struct rusage usage = {0};
    program_end end = {0};
    wait4(program, &end.status, 0, &usage);
    descendants_end();
    end.peak_memory = peak_memory(&usage);
    end.seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    /* If no order comes, the parent has died and cannot remove the folder itself. */
    char order;
    if (write(ends[REPORTS], &end, sizeof end) < 0 || read(ends[ORDERS], &order, 1) != 1)
        temp_folder_remove();
    _exit(0);
}

int keeper_start(keeper *self, launch plan) {
    int ours[PIPES], theirs[PIPES];
    for (size_t i = 0; i < PIPES; i++) {
        const bool we_write = i == INPUT || i == ORDERS;
        int ends[2];
        open_pipe(ends);
        const int read_end = ends[0], write_end = ends[1];
        ours[i] = we_write ? write_end : read_end;
        theirs[i] = we_write ? read_end : write_end;
    }
    const pid_t id = fork();
    if (id < 0) fail("cannot start a process: %s", strerror(errno));
    for (size_t i = 0; i < PIPES; i++)
        close(id == 0 ? ours[i] : theirs[i]);
    if (id == 0) keep(plan, theirs);

    *self = (keeper){id, ours[INPUT], ours[OUTPUT], ours[ERRORS], ours[ORDERS], ours[REPORTS]};
    for (size_t i = INPUT; i <= ERRORS; i++)
        fcntl(ours[i], F_SETFL, O_NONBLOCK);
    int cause = 0;
    if (read(ours[START_ERROR], &cause, sizeof cause) != sizeof cause) cause = 0;
    close(ours[START_ERROR]);
    return cause;
}

program_end keeper_stop(keeper *self) {
    program_end end;
    /* A keeper that is gone was killed, and its program with it. */
    if (write(self->orders, "", 1) != 1 || read(self->reports, &end, sizeof end) != sizeof end)
        end = (program_end){.status = SIGKILL};
    close(self->orders);
    close(self->reports);
    waitpid(self->id, NULL, 0);
    self->id = 0;
    return end;
}
