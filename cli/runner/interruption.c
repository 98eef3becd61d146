#include "runner/interruption.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "runner/keeper.h"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static int signal_pipe[2];
static volatile sig_atomic_t caught;

static void on_signal(int number) {
    const int saved = errno;
    caught = number;
    /* If the pipe is full, it is readable already. */
    const ssize_t ignored = write(signal_pipe[1], "", 1);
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
}

void interruptions_catch(void) {
    open_pipe(signal_pipe);
    fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
    set_handlers(on_signal);
    /* A solution need not read its input. */
    signal(SIGPIPE, SIG_IGN);
}

int interruption_descriptor(void) {
    return signal_pipe[0];
}

void interruptions_release(void) {
    set_handlers(SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    if (caught) raise(caught);
}
