/* The built-in words and clues, which JavaScript hands over. The linker then drops the library's own copy. */
#include "base/array.h"
#include "clues/builtin.h"
#include "lexicon/builtin.h"
#include "values.h"

static byte_list word_lines[TABLE_COUNT], clue_lines[WL_SOURCE_WORDNET + 1];

span builtin_table(word_table table) {
    return word_lines[table].items ? bytes_span(&word_lines[table]) : span_of("");
}

/* Takes whole lengths of data/english.txt or of data/korean.txt, in their order. */
EXPORTED(wl_status supply_words(bool is_korean, const char *text, size_t size)) {
    return bytes_set(&word_lines[is_korean ? TABLE_KOREAN : TABLE_ENGLISH], (span){text, size});
}

span builtin_clue_table(wl_clue_source source) {
    return clue_lines[source].items ? bytes_span(&clue_lines[source]) : span_of("");
}

/* Takes lines of data/clues.txt or of data/definitions.txt, in their order. */
EXPORTED(wl_status supply_clues(wl_clue_source source, const char *text, size_t size)) {
    return source <= WL_SOURCE_WORDNET ? bytes_set(&clue_lines[source], (span){text, size})
                                       : WL_ERROR_ARGUMENT;
}
