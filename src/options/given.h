/* What a front end has set, and what the check made of it. */
#ifndef WL_OPTIONS_GIVEN_H
#define WL_OPTIONS_GIVEN_H

#include "base/array.h"
#include "base/problem.h"
#include "options/table.h"
#include "text/number.h"

typedef struct {
    byte_list label;
    owned_texts values;
    /* Filled in by the check. A flag is the number 1, a choice is its index, and a number is a range of one.
     */
    number_range range;
} option_value;

struct wl_options {
    option_value *given; /* by row */
    bool is_checked;
    ARRAY(number_range) pars;
    byte_list kept_letters;
    problem why;
    wl_options_summary summary;
};

/* These take the name of a row. */

static inline const option_value *option_named(const wl_options *self, const char *name) {
    return &self->given[option_index(name)];
}

/* NULL if it was not given. */
static inline const char *option_value_text(const wl_options *self, const char *name) {
    const owned_texts *const values = &option_named(self, name)->values;
    return values->count > 0 ? values->items[values->count - 1] : NULL;
}

#endif
