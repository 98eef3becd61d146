/* A line is "cold 7c": a word, its weight as a power of two, and "c" if it is common or "-" if not. Shorter
 * words come first. */
#include "lexicon/builtin.h"

extern const char english_text[];
extern const size_t english_size;

enum { SUFFIX_SIZE = sizeof " 7c" - 1 };

static const char *first_longer_than(size_t length) {
    const char *low = english_text, *high = english_text + english_size;
    while (low < high) {
        const char *line = low + (high - low) / 2;
        while (line > low && line[-1] != '\n')
            line--;
        const size_t letters = strcspn(line, " ");
        if (letters > length)
            high = line;
        else
            low = line + letters + SUFFIX_SIZE + 1;
    }
    return low;
}

span builtin_lines(size_t min_length, size_t max_length) {
    return span_between(first_longer_than(min_length - 1), first_longer_than(max_length));
}

builtin_entry builtin_take(span *lines) {
    const span line = span_take_line(lines);
    const char *const suffix = span_end(line) - SUFFIX_SIZE;
    return (builtin_entry){span_between(line.data, suffix), 1 << (suffix[1] - '0'), suffix[2] == 'c'};
}
