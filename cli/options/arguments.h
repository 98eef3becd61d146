/* Reading the command line. Anything wrong with it ends the program. */
#ifndef CLI_OPTIONS_ARGUMENTS_H
#define CLI_OPTIONS_ARGUMENTS_H

#include "options/values.h"

/* `commands` ends with NULL. */
void arguments_parse(const command *const *commands, int count, char **arguments, invocation *call);
void arguments_free(invocation *call);

#endif
