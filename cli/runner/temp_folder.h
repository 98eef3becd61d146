/* The temporary folder in which a solution is built and run. */
#ifndef CLI_RUNNER_TEMP_FOLDER_H
#define CLI_RUNNER_TEMP_FOLDER_H

#include "base/span.h"

void temp_folder_make(void);
const char *temp_folder_path(void);
void temp_folder_write(const char *name, span content);

/* With all that it holds, whatever the solution has made of its permissions. Does nothing if there is none.
 */
void temp_folder_remove(void);

#endif
