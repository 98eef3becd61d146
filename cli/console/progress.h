/* A progress bar on standard error. */
#ifndef CLI_CONSOLE_PROGRESS_H
#define CLI_CONSOLE_PROGRESS_H

#include <stddef.h>

/* Draws it on a terminal once work has lasted half a second. The context is a label; this is a
 * wl_progress_fn. */
void progress_show(void *label, size_t done, size_t total);
void progress_clear(void);

#endif
