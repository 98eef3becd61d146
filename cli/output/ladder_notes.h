/* Notes on standard error about a ladder, or about why there is none. */
#ifndef CLI_OUTPUT_LADDER_NOTES_H
#define CLI_OUTPUT_LADDER_NOTES_H

#include "input/engine.h"

/* Say, once a run, that printed words include an offensive one; the first also one that has only a capital.
 */
void note_words(const engine *source, const char *const *words, size_t count);
void note_offensive(const engine *source, const char *const *words, size_t count);

/* For a word that has just been refused as not listed. The last says what the other two find. */
bool is_left_out(const engine *source, const char *word);
void note_if_in_game_list(const engine *source, const char *word);
void note_why_unlisted(const engine *source, const char *word);

/* Explains on standard error, with what to try instead, and returns EXIT_NO. */
int report_no_ladder(const engine *source, const char *from, const char *to, const wl_ladder *outcome);

#endif
