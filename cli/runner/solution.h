/* The program under test, made ready to run: a solution behind its driver, or any command. One that cannot be
 * run ends our own program. */
#ifndef CLI_RUNNER_SOLUTION_H
#define CLI_RUNNER_SOLUTION_H

#include "runner/child.h"
#include "runner/languages.h"
#include "wordladder_practice.h"

/* Set the first three fields and zero the rest. */
typedef struct {
    const char *name;
    wl_judge judge; /* WL_NO_JUDGE lets the file, or the default, choose */
    bool shows_prints;
    const language *language; /* NULL for a command */
    byte_list source;
    bool is_sanitized;
    owned_texts arguments;
    child process;
} solution;

/* Either settles the judge. */
void solution_from_file(solution *self);
void solution_from_command(solution *self, const char *const *arguments, size_t count);

/* Needs the temporary folder. */
void solution_build(solution *self);

/* Sees to it that its process is running; with `fresh`, that it has new globals too. */
void solution_start(solution *self, bool fresh);

/* Ends the program if a driver's reply says that the solution cannot be tested. */
void solution_check_reply(const solution *self, span reply);

/* Appends what the process wrote as errors, with the user's name for the file in place of our copy's. */
void solution_append_errors(const solution *self, byte_list *out);

void solution_free(solution *self);

#endif
