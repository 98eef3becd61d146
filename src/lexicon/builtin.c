/* A line is "cold 7c": a word, its weight as a power of two, and its kind. Shorter words come first.
 *
 *     c   common, in both lists          x   offensive, in the standard list alone
 *     u   uncommon, in both lists        g   in the game list alone
 *
 * The kind is a capital if the word is not a base form. */
#include "lexicon/builtin.h"

extern const char english_text[];
extern const size_t english_size;

enum { SUFFIX_SIZE = sizeof " 7c" - 1 };

__attribute__((weak)) span builtin_table(void) {
    return (span){english_text, english_size};
}

static const char *first_longer_than(size_t length) {
    const char *low = builtin_table().data, *high = span_end(builtin_table());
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
    const int weight = 1 << (suffix[1] - '0');
    const char kind = (char)(suffix[2] | 0x20); /* in lower case */
    const bool is_capital = kind != suffix[2];
    const unsigned lists = (kind != 'g' ? WL_BUILTIN_STANDARD : 0U) | (kind != 'x' ? WL_BUILTIN_GAME : 0U);
    const unsigned marks = (kind == 'c' ? MARK_COMMON_BY_DEFAULT : 0U) | (kind == 'x' ? MARK_OFFENSIVE : 0U) |
                           (is_capital ? MARK_INFLECTED : 0U);
    return (builtin_entry){span_between(line.data, suffix), weight, lists, marks};
}

unsigned wl_builtin_lists_with(const char *text) {
    word parsed;
    if (word_from_argument(text, &parsed) != WL_OK) return 0;
    for (span rest = builtin_lines(parsed.length, parsed.length); rest.size > 0;) {
        const builtin_entry entry = builtin_take(&rest);
        if (span_equal(entry.text, word_key(&parsed))) return entry.lists;
    }
    return 0;
}
