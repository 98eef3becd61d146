/* The built-in words, which JavaScript hands over. The linker then drops the library's own copy. */
#include "base/array.h"
#include "lexicon/builtin.h"
#include "values.h"

static byte_list lines;

span builtin_table(void) {
    return lines.items ? bytes_span(&lines) : span_of("");
}

/* Takes whole lengths of data/english.txt, in its order. */
EXPORTED(wl_status supply_words(const char *text, size_t size)) {
    return bytes_set(&lines, (span){text, size});
}
