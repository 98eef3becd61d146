/* --help. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "options.h"

/* Of a command, or of the program for NULL. */
void help_print(const command *topic);

#endif
