/* A line is "cold 7c": a word, its weight as a power of two, and its kind. Shorter words come first.
 *
 *     In both lists                                       In one, or in neither
 *     k   common, and a child reads it                    g   in the game list alone
 *     c   common                                          x   offensive, in the standard list alone
 *     d   common, but too grim for a pleasant puzzle      o   offensive, in neither
 *     u   uncommon
 *
 * The kind is a capital if the word is not a base form. The Korean table has one list, and the kinds c, u
 * and o. */
#include "lexicon/builtin.h"

#include "text/hangul.h"

extern const char english_text[], korean_text[];
extern const size_t english_size, korean_size;

enum { SUFFIX_SIZE = sizeof " 7c" - 1, BOTH_LISTS = WL_BUILTIN_STANDARD | WL_BUILTIN_GAME };

__attribute__((weak)) span builtin_table(word_table table) {
    return table == TABLE_KOREAN ? (span){korean_text, korean_size} : (span){english_text, english_size};
}

static const char *first_longer_than(word_table table, size_t length) {
    const char *low = builtin_table(table).data, *high = span_end(builtin_table(table));
    const size_t letter_size = table == TABLE_KOREAN ? HANGUL_SIZE : 1;
    while (low < high) {
        const char *line = low + (high - low) / 2;
        while (line > low && line[-1] != '\n')
            line--;
        const size_t size = strcspn(line, " ");
        if (size / letter_size > length)
            high = line;
        else
            low = line + size + SUFFIX_SIZE + 1;
    }
    return low;
}

span builtin_lines(word_table table, size_t min_length, size_t max_length) {
    return span_between(first_longer_than(table, min_length - 1), first_longer_than(table, max_length));
}

static const builtin_entry by_kind['z' + 1] = {
    ['k'] = {.lists = BOTH_LISTS, .marks = MARK_COMMON_BY_DEFAULT, .is_for_children = true},
    ['c'] = {.lists = BOTH_LISTS, .marks = MARK_COMMON_BY_DEFAULT},
    ['d'] = {.lists = BOTH_LISTS, .marks = MARK_COMMON_BY_DEFAULT, .is_grim = true},
    ['u'] = {.lists = BOTH_LISTS},
    ['g'] = {.lists = WL_BUILTIN_GAME},
    ['x'] = {.lists = WL_BUILTIN_STANDARD, .marks = MARK_OFFENSIVE},
    ['o'] = {.marks = MARK_OFFENSIVE},
};

builtin_entry builtin_take(span *lines) {
    const span line = span_take_line(lines);
    const char *const suffix = span_end(line) - SUFFIX_SIZE;
    const int kind = suffix[2] | 0x20; /* in lower case */
    builtin_entry entry = by_kind[kind];
    entry.text = span_between(line.data, suffix);
    entry.weight = 1 << (suffix[1] - '0');
    if (kind != suffix[2]) entry.marks |= MARK_INFLECTED;
    return entry;
}

/* All zero if there is none. */
static builtin_entry entry_of(word_table table, const word *parsed) {
    for (span rest = builtin_lines(table, parsed->length, parsed->length); rest.size > 0;) {
        const builtin_entry entry = builtin_take(&rest);
        if (span_equal(entry.text, word_key(parsed))) return entry;
    }
    return (builtin_entry){0};
}

unsigned wl_builtin_lists_with(const char *text) {
    word parsed;
    return word_from_argument(text, &parsed) == WL_OK ? entry_of(TABLE_ENGLISH, &parsed).lists : 0;
}

bool wl_builtin_leaves_out(const char *text) {
    word parsed;
    if (word_from_argument(text, &parsed) != WL_OK) return false;
    return entry_of(key_has_hangul(parsed.key) ? TABLE_KOREAN : TABLE_ENGLISH, &parsed).marks &
           MARK_OFFENSIVE;
}
