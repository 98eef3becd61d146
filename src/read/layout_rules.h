/* Deciding a layout. Each layout has one rule that says whether the sample of a file fits it, and the first
 * that fits wins. If none does, the file is refused rather than guessed at. */
#ifndef WL_READ_LAYOUT_RULES_H
#define WL_READ_LAYOUT_RULES_H

#include "read/layout.h"

/* The kind for one of WL_LAYOUTS, or LAYOUT_EMPTY. */
layout_kind layout_named(const char *name);

void layout_describe(const layout *self, problem *out);

/* `sample` is well-formed and starts in `line`. */
wl_status layout_decide(span sample, size_t line, layout_request wanted, layout *out, problem *why);

#endif
