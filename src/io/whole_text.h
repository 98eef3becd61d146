/* Text that is read all at once: a schedule, a paste, a solution. */
#ifndef WL_IO_WHOLE_TEXT_H
#define WL_IO_WHOLE_TEXT_H

#include "io/stream.h"

enum { WHOLE_TEXT_LIMIT = 256 << 20 };

/* Appends it as checked UTF-8, with a NUL after it. It may be in gzip, or in UTF-16 with a byte-order mark.
 * Free `out` even after a failure. */
wl_status whole_text_read(origin from, byte_list *out, problem *why);

#endif
