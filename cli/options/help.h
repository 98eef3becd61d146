/* --help. */
#ifndef CLI_OPTIONS_HELP_H
#define CLI_OPTIONS_HELP_H

#include "options/options.h"

/* Of a command, or of the program for NULL. */
void help_print(const program *whole, const command *topic);

#endif
