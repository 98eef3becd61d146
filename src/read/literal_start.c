/* Recognising where a literal opens. */
#include "read/literal.h"

#include "read/cells.h"

enum { END = -1 };

/* The next byte that is not blank or part of a comment. */
static int first_significant(span text) {
    for (;;) {
        text = span_trim(text);
        if (!is_comment(text)) return text.size > 0 ? (unsigned char)text.data[0] : END;
        span_take_line(&text);
    }
}

/* "[Animals]" is a title and "[hot, dot]" is neither JSON nor source, but "{hot: 5}" is an object. */
static bool opens_bare_list(int opener, int next) {
    if (opener == '{') return true;
    return opener == '[' && (next == END || is_digit(next) || is_one_of(next, QUOTES "[{]"));
}

/* Whether the bracket at `index` indexes or calls a name, as in require('fs'). List.of() and its kin do not.
 */
static bool is_use(span line, size_t index) {
    size_t start = index;
    while (start > 0 && is_ascii_letter(line.data[start - 1]))
        start--;
    const span name = {line.data + start, index - start};
    return name.size > 0 && line.data[index] != '{' &&
           !span_is_named(name, "of|aslist|listof|arrayof|setof|array");
}

bool literal_find(span sample, span line, literal_start *out) {
    line = span_trim(line);
    bool is_code = span_is_named(line, "export *|return *|const *|let *|var *");
    for (size_t i = 0; i < line.size && !is_one_of(line.data[i], QUOTES); i++) {
        const char c = line.data[i];
        is_code |= c == '=';
        if (!is_one_of(c, OPENERS)) continue;
        const size_t offset = (size_t)(line.data + i - sample.data);
        const int next = first_significant(span_after(sample, offset + 1));
        if (i == 0 ? opens_bare_list(c, next) : is_code && is_one_of(next, QUOTES) && !is_use(line, i)) {
            const span before = span_trim((span){sample.data, offset});
            *out = (literal_start){offset, i > 0 || (before.size > 0 && before.data[before.size - 1] == '=')};
            return true;
        }
    }
    return false;
}

bool literal_has_only_digits(span text) {
    for (size_t i = 0; i < text.size && !is_one_of(text.data[i], CLOSERS); i++)
        if (is_ascii_letter(text.data[i]) || (unsigned char)text.data[i] >= 0x80) return false;
    return true;
}
