/* Pasted cases, from a file or standard input. Text that cannot be read ends the program. */
#ifndef CLI_INPUT_PASTE_H
#define CLI_INPUT_PASTE_H

#include "wordladder_practice.h"

wl_paste *paste_read(const char *path, wl_judge judge);

/* Warns of a case outside its judge's limits. */
const wl_pasted_case *paste_case(wl_paste *paste, size_t index, const char *path);

#endif
