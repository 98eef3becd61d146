/* Words in JSON and code. They come from the collections of strings: an array, a list or a set; a map's keys
 * or values; one field of many records; or one long string. Each has a name and a rank, and those of the best
 * rank are read. */
#ifndef WL_READ_CODE_COLLECTIONS_H
#define WL_READ_CODE_COLLECTIONS_H

#include "base/problem.h"
#include "read/sink.h"

/* The names by which the user picks collections. */
typedef struct {
    char *name;
    bool was_found;
} wanted_key;

typedef ARRAY(wanted_key) key_list;

typedef struct {
    size_t collection_line; /* of the first, or 0 */
    bool is_json, is_program;
} code_signs;

/* Looks for code in the sample of a file. */
wl_status collections_probe(span sample, size_t line, code_signs *out);

/* `text` is all the rest of the file, from `line` on. If `needs_key`, named collections are read only by key,
 * provided that there are keys. */
wl_status collections_read(span text, size_t line, key_list keys, bool needs_key, entry_sink *entries,
                           problem *why);

#endif
