/* The languages that `stress` can test. Each is a row of this table and a file in drivers/.
 *
 * A driver runs in the folder that holds it and the solution. It reads a case a line from descriptor 3: the
 * count of words, begin, target and the words, with spaces between. It answers a line on descriptor 4: "="
 * and what the solution returned; "crash", after describing that on standard error; or "missing" if there is
 * no such function. A driver that serves many cases gives each fresh globals, and first says "ready"; if the
 * solution does not compile, it ends instead. */
#ifndef CLI_STRESS_LANGUAGES_H
#define CLI_STRESS_LANGUAGES_H

#include "base/span.h"
#include "judge/judges.h"

enum { MOST_ARGUMENTS = 12 };

typedef struct {
    const char *name, *extensions, *package;
    const char *solution_file, *driver_file;
    const char *driver_text;
    /* A last '%' in an argument stands for the function's name. `build` may be empty. */
    const char *build[MOST_ARGUMENTS], *run[MOST_ARGUMENTS];
    const char *line_comment;
    bool serves_many;
    bool manages_memory; /* the runtime enforces the limit by a flag, and needs some room beside it */
} language;

/* By the file's extension; ends the program if there is none. */
const language *language_of(const char *path);

/* Whether the source, outside its comments and strings, calls or defines a function of this name. */
bool source_mentions(const language *self, span source, const char *function);

#endif
