/* Reading a line at a terminal, with editing and history if libedit is there. It is loaded only when it is
 * needed, since linking it would slow the start of every other command. */
#ifndef CLI_INPUT_LINE_EDITOR_H
#define CLI_INPUT_LINE_EDITOR_H

#include <stdbool.h>

/* False if there is no editor. */
bool line_editor_start(void);

/* The caller frees the line. NULL at the end of the input. */
char *line_editor_read(const char *prompt);

#endif
