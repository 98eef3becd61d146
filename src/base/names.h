/* The fixed names of the public constants, as wl_name() gives them. */
#ifndef WL_BASE_NAMES_H
#define WL_BASE_NAMES_H

#include "base/span.h"

/* The other way round. False if the enumeration has no such name. */
bool name_value(const char *enumeration, span name, unsigned *value);

/* A few names, with spaces between. */
typedef struct {
    char text[256];
} name_list;

void name_list_add(name_list *self, const char *name);
name_list names_of(const char *enumeration);

#endif
