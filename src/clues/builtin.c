/* Both files have a word, a tab and its clue on each line, in the order of their bytes. They are searched
 * where they lie, so a program that asks for no clue never pages them in.
 *
 * A form of a word can refer to the line of its base, which has the same first letter:
 *
 *     corm     A solid underground stem
 *     corms    =corm plural                  which gives "A solid underground stem (plural)"
 */
#include "clues/builtin.h"

extern const char clues_text[], definitions_text[];
extern const size_t clues_size, definitions_size;

__attribute__((weak)) span builtin_clue_table(wl_clue_source source) {
    if (source == WL_SOURCE_WRITTEN) return (span){clues_text, clues_size};
    return (span){definitions_text, definitions_size};
}

/* What follows the key's tab; empty if no line has the key. */
static span look_up(span table, span key) {
    const char *low = table.data, *high = span_end(table);
    while (low < high) {
        const char *start = low + (high - low) / 2;
        while (start > low && start[-1] != '\n')
            start--;
        span rest = span_between(start, high);
        span line = span_take_line(&rest);
        const span listed = span_take_token(&line, "");
        if (span_equal(listed, key)) return span_trim(line);
        const int order = memcmp(listed.data, key.data, smaller(listed.size, key.size));
        if (order < 0 || (order == 0 && listed.size < key.size))
            low = rest.data;
        else
            high = start;
    }
    return span_of("");
}

static wl_status follow_reference(span table, span reference, byte_list *out) {
    TRY(bytes_set(out, look_up(table, span_take_token(&reference, "="))));
    const span form = span_trim(reference);
    TRY(bytes_append_text(out, " ("));
    TRY(bytes_append(out, form.data, form.size));
    return bytes_append_text(out, ")");
}

wl_status builtin_clue(span key, byte_list *storage, wl_word_clue *clue) {
    *clue = (wl_word_clue){0};
    for (wl_clue_source source = WL_SOURCE_WRITTEN; source <= WL_SOURCE_WORDNET; source++) {
        const span table = builtin_clue_table(source), text = look_up(table, key);
        if (text.size == 0) continue;
        TRY(span_starts(text, "=") ? follow_reference(table, text, storage) : bytes_set(storage, text));
        *clue = (wl_word_clue){storage->items, source};
        break;
    }
    return WL_OK;
}
