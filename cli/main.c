#include <signal.h>

#include "commands/commands.h"
#include "console/json.h"
#include "input/load_notes.h"
#include "options/arguments.h"
#include "options/help.h"
#include "options/shared.h"
#include "system/platform.h"

static int run_command(invocation *call) {
    if (call->command->options & LIST_OPTIONS) shared_options_check(call);
    return call->command->run(call);
}

int main(int argc, char **argv) {
    /* A closed pipe ends us quietly, whatever our parent set. A full file is a failed write. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    static char error_buffer[BUFSIZ];
    setvbuf(stderr, error_buffer, _IOLBF, sizeof error_buffer);

    heap_share_between_threads();

    static invocation call;
    arguments_parse(wordladder_program.commands, argc, argv, &call);
    output_start(option_text(&call, OPT_COLOR));
    json_start();
    int status = EXIT_YES;
    if (has_option(&call, OPT_HELP))
        help_print(&wordladder_program, call.command);
    else if (has_option(&call, OPT_VERSION))
        printf("wordladder %s\n", wl_version());
    else
        status = run_command(&call);
    if (status == EXIT_NO) load_notes_explain_absence();
    output_flush();
    arguments_free(&call);
    return status;
}
