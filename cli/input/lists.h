/* Making the word list that the options describe. */
#ifndef CLI_INPUT_LISTS_H
#define CLI_INPUT_LISTS_H

#include "options/values.h"

/* The lengths to load. Both are 0 for all. */
typedef struct {
    size_t least, most;
} length_range;

#define ALL_LENGTHS ((length_range){0, 0})

static inline length_range one_length(size_t length) {
    return (length_range){length, length};
}

/* Widens a range, which starts as ALL_LENGTHS, to take in a length. */
static inline length_range range_with(length_range range, size_t length) {
    return (length_range){range.least ? smaller(range.least, length) : length, larger(range.most, length)};
}

typedef enum {
    FOR_SEARCHING,
    FOR_LISTING,   /* says how each file was read and what was left out */
    FOR_GENERATING /* par is to hold on both built-in lists */
} list_purpose;

wl_lexicon *lists_load(const invocation *call, length_range lengths, list_purpose purpose);

/* Other lengths of a list that has been loaded, without its notes. NULL if it cannot be read again, as from a
 * pipe. */
wl_lexicon *lists_reload(const invocation *call, length_range lengths);

/* Whether all the words are on the command line. */
bool lists_are_inline(const invocation *call);

wl_lexicon *lists_load_ends(const invocation *call);

/* Fails if a list is to come from standard input, which the command needs for `purpose`. */
void lists_leave_standard_input(const invocation *call, const char *purpose);

/* Says that the list has no words of a length, or none at all for 0, and returns EXIT_NO. */
int report_no_words(size_t length);

#endif
