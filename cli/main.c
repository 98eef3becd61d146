#include <signal.h>

#include "arguments.h"
#include "help.h"
#include "output.h"

int main(int argc, char **argv) {
    /* A closed pipe ends us quietly, even if our parent ignores that signal. A full file is a failed write.
     */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    static char error_buffer[BUFSIZ];
    setvbuf(stderr, error_buffer, _IOLBF, sizeof error_buffer);

    static invocation call;
    arguments_parse(argc, argv, &call);
    output_start(&call);
    int status = EXIT_YES;
    if (has_option(&call, OPT_HELP))
        help_print(call.command);
    else if (has_option(&call, OPT_VERSION))
        printf("wordladder %s\n", wl_version());
    else
        status = call.command->run(&call);
    output_flush();
    arguments_free(&call);
    return status;
}
