/* The built-in clues: data/clues.txt and data/definitions.txt, compiled in. */
#ifndef WL_CLUES_BUILTIN_H
#define WL_CLUES_BUILTIN_H

#include "base/array.h"

/* The clue's text is kept in `storage`, and is NULL if the word has none. */
wl_status builtin_clue(span key, byte_list *storage, wl_word_clue *clue);

/* All the lines of one source. The WebAssembly module replaces this, so that a page can fetch only some. */
span builtin_clue_table(wl_clue_source source);

#endif
