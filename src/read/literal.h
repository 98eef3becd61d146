/* Lists written as a literal: a JSON array or object, or an array in source code. One streaming lexer reads
 * them all, because programs' arrays are not JSON (single quotes, comments, a last comma) and because a
 * document tree would take many times the list's size. */
#ifndef WL_READ_LITERAL_H
#define WL_READ_LITERAL_H

#include "read/layout.h"
#include "read/sink.h"
#include "read/window.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define QUOTES "\"'`"

/* Whether a list opens in `line`, which is a part of `sample`. */
bool literal_find(span sample, span line, literal_start *out);

/* Whether the list that `text` starts with has no letters, as far as it is in view. */
bool literal_has_only_digits(span text);

/* Reads to the end of the input. In source code, later arrays that are assigned to a name count too. */
wl_status literal_read(window *input, literal_start start, entry_sink *entries);

#endif
