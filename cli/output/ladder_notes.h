/* Notes on standard error about a ladder, or about why there is none. */
#ifndef CLI_OUTPUT_LADDER_NOTES_H
#define CLI_OUTPUT_LADDER_NOTES_H

#include "input/engine.h"

/* Says, once a run, that a printed ladder passes through a name. */
void note_names(const engine *source, const char *const *words, size_t count);

/* Explains on standard error, and returns EXIT_NO. */
int report_no_ladder(const engine *source, const char *from, const char *to, wl_reason reason);

#endif
