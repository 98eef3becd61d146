/* The one description of the options that every front end shares. */
#ifndef WL_OPTIONS_TABLE_H
#define WL_OPTIONS_TABLE_H

#include "wordladder_options.h"

typedef struct {
    wl_option about;
    uint64_t least, most; /* of a number */
    wl_setting setting;
    bool is_setting;   /* it is applied by passing its number, or 1, as `setting` */
    bool reads_files;  /* it says how, so it needs one */
    const char *needs; /* another option, or NULL */
} option_row;

typedef struct {
    const char *first, *second;
    const char *unless; /* the first has this value; or NULL */
} option_conflict;

extern const option_row option_rows[];
extern const option_conflict option_conflicts[];
extern const size_t option_row_count, option_conflict_count;

/* `option_row_count` if there is none. */
size_t option_index(const char *name);

#endif
