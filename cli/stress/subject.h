/* The program under test: a solution behind its driver, or any command. */
#ifndef CLI_STRESS_SUBJECT_H
#define CLI_STRESS_SUBJECT_H

#include "stress/child.h"
#include "stress/languages.h"
#include "stress/trial.h"

typedef enum { VERDICT_PASS, VERDICT_WRONG, VERDICT_CRASH, VERDICT_TIMEOUT } verdict;

/* What a run came to. Starts as {0}, and can be reused. */
typedef struct {
    verdict verdict;
    bool is_number;
    int64_t number;
    byte_list answer; /* as text */
    byte_list errors; /* of a crash: the solution's own text, and how it ended */
} outcome;

void outcome_free(outcome *self);

typedef struct {
    const judge *judge;
    const char *name;
    double seconds;
    const language *language; /* NULL for a command */
    owned_texts arguments;
    child process;
    byte_list request;
} subject;

/* Both need an open workplace. `named` is NULL to let the file, or the default, pick the judge. A solution
 * that cannot be run ends the program. */
subject subject_from_file(const char *path, const judge *named, double seconds);
subject subject_from_command(const char *const *arguments, size_t count, const judge *named, double seconds);

void subject_run(subject *self, const trial *test, outcome *result);
void subject_free(subject *self);

#endif
