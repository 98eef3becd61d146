/* The languages that `stress` can test. Each is a row of this table and a file in drivers/, whose README.md
 * gives the protocol. */
#ifndef CLI_RUNNER_LANGUAGES_H
#define CLI_RUNNER_LANGUAGES_H

#include "base/span.h"

/* Flags that model a judge, and are left out where this machine cannot build and run an empty program with
 * them. */
typedef struct {
    const char *flags;
    const char *if_missing; /* a note for the user */
} build_option;

typedef struct {
    const char *name, *extensions, *package;
    const char *solution_file, *driver_file;
    const char *driver_text;
    const char *helper_file, *helper_text; /* that the driver needs beside it, or NULL */
    /* Commands, with spaces between their arguments. '%' stands for the judge's function, and '@' for its
     * site. `build` may be NULL. */
    const char *build, *run;
    /* C and C++, whose driver goes with the harness and cannot reset. */
    const char *compiler, *programmers_flags;
    build_option leetcode_options[2]; /* the first is the sanitizer */
    const char *line_comment;
    bool manages_memory; /* the runtime enforces the limit by a flag, and needs some room beside it */
} language;

/* By the file's extension; ends the program if there is none. */
const language *language_of(const char *path);

#endif
