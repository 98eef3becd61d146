#include "stress/workplace.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "report.h"
#include "stress/family.h"

enum { FIRST_PRIVATE_DESCRIPTOR = 10, OPEN_FOLDERS = 16 };

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static char folder[PATH_MAX];
static int alarm_pipe[2];
static volatile sig_atomic_t interruption;

void open_pipe(int ends[2]) {
    int made[2];
    if (pipe(made) != 0) fail("cannot make a pipe: %s", strerror(errno));
    for (size_t i = 0; i < 2; i++) {
        ends[i] = fcntl(made[i], F_DUPFD_CLOEXEC, FIRST_PRIVATE_DESCRIPTOR);
        if (ends[i] < 0) fail("cannot make a pipe: %s", strerror(errno));
        close(made[i]);
    }
}

static void on_signal(int number) {
    const int saved = errno;
    if (number != SIGCHLD) interruption = number;
    /* If the pipe is full, the alarm is already ringing. */
    const ssize_t ignored = write(alarm_pipe[1], "", 1);
    (void)ignored;
    errno = saved;
}

static void set_handlers(void (*handler)(int)) {
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        /* Under nohup, a hang-up stays ignored. */
        struct sigaction before;
        sigaction(ending_signals[i], NULL, &before);
        if (ending_signals[i] != SIGHUP || before.sa_handler != SIG_IGN)
            sigaction(ending_signals[i], &action, NULL);
    }
    sigaction(SIGCHLD, &action, NULL);
}

void workplace_open(void) {
    open_pipe(alarm_pipe);
    fcntl(alarm_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(alarm_pipe[1], F_SETFL, O_NONBLOCK);
    set_handlers(on_signal);
    /* A solution need not read its input. */
    signal(SIGPIPE, SIG_IGN);
    family_adopt_orphans();

    const char *const given = getenv("TMPDIR"), *const parent = given && *given ? given : "/tmp";
    char pattern[PATH_MAX], base[PATH_MAX];
    const bool fits =
        realpath(parent, base) && snprintf(pattern, sizeof pattern, "%s/wordladder-XXXXXX", base) < PATH_MAX;
    if (!fits || !mkdtemp(pattern))
        fail("cannot make a folder in %s: %s; set TMPDIR to another", parent, strerror(errno));
    memcpy(folder, pattern, sizeof folder);
    atexit(workplace_close);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void workplace_close(void) {
    if (!folder[0]) return;
    family_end_all();
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    folder[0] = '\0';
    progress_clear();
    set_handlers(SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    if (interruption) raise(interruption);
}

const char *workplace_folder(void) {
    return folder;
}

void workplace_write(const char *name, span content) {
    char path[PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *const file = fopen(path, "wb");
    const bool written = file && fwrite(content.data, 1, content.size, file) == content.size;
    if (!file || fclose(file) != 0 || !written)
        fail("cannot write %s: %s; set TMPDIR to another folder", path, strerror(errno));
}

int workplace_alarm(void) {
    return alarm_pipe[0];
}

void workplace_check_alarm(void) {
    char rings[64];
    while (read(alarm_pipe[0], rings, sizeof rings) > 0) {
    }
    if (interruption) workplace_close();
}
