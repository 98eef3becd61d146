#include "read/cells.h"

#include "text/fields.h"

static bool ends_cell(char c, char delimiter) {
    return c == delimiter || is_line_break(c) || (delimiter == ' ' && c == '\t');
}

static size_t spaces_at(span text, bool tabs_too) {
    size_t count = 0;
    while (count < text.size && (text.data[count] == ' ' || (tabs_too && text.data[count] == '\t')))
        count++;
    return count;
}

/* Whether the quoted cell at the start may go on past a line end. In a list of the words counted in a text,
 * a lone quote may be an entry, and then the rows below are no part of it. */
static bool may_span_lines(span text, char delimiter, bool is_word) {
    if (delimiter == ' ') return false;
    if (!is_word) return true;
    return is_one_of(delimiter, ",;") && text.size > 1 && text.data[1] != delimiter;
}

/* The size of the well-formed quoted cell at the start, or 0. */
static size_t quoted_size(span text, char delimiter, bool is_word, row *out) {
    if (!span_starts(text, "\"")) return 0;
    const bool may_break = may_span_lines(text, delimiter, is_word);
    for (size_t i = 1; i < text.size; i++) {
        if (is_line_break(text.data[i]) && !may_break) return 0;
        if (text.data[i] != '"') continue;
        i++;
        if (span_starts(span_after(text, i), "\"")) continue; /* a doubled quote closes nothing */
        if (delimiter != ' ') i += spaces_at(span_after(text, i), false);
        return i == text.size || ends_cell(text.data[i], delimiter) ? i : 0;
    }
    out->is_open = true;
    return 0;
}

span cell_take(span *rest, char delimiter, bool *is_quoted) {
    row unused;
    *rest = span_after(*rest, spaces_at(*rest, false));
    size_t size = quoted_size(*rest, delimiter, false, &unused);
    *is_quoted = size > 0;
    while (size < rest->size && !ends_cell(rest->data[size], delimiter))
        size++;
    const span cell = span_trim((span){rest->data, size});
    *rest = span_after(*rest, size);
    return *is_quoted ? (span){cell.data + 1, cell.size - 2} : cell;
}

void row_take(span *rest, char delimiter, size_t word_column, row *out) {
    const bool spaced = delimiter == ' ';
    out->count = 0;
    out->is_open = false;
    for (size_t column = 0;; column++) {
        *rest = span_after(*rest, spaces_at(*rest, spaced));
        size_t size = quoted_size(*rest, delimiter, column == word_column, out);
        while (size < rest->size && !ends_cell(rest->data[size], delimiter))
            size++;
        const span cell = span_unquote(span_trim((span){rest->data, size}));
        if (out->count < MAX_CELLS && !(spaced && cell.size == 0)) out->cells[out->count++] = cell;
        *rest = span_after(*rest, size);
        if (rest->size == 0 || is_line_break(rest->data[0])) break;
        *rest = span_after(*rest, 1);
    }
    span_take_line(rest);
}

span row_cell(const row *cells, size_t column) {
    return column < cells->count ? cells->cells[column] : span_of("");
}

size_t column_named(const row *cells, const char *names) {
    for (size_t column = 0; column < cells->count; column++)
        if (span_is_named(cells->cells[column], names)) return column;
    return NO_COLUMN;
}

size_t column_best_named(const row *cells, const char *const *ranks, size_t count) {
    size_t column = NO_COLUMN;
    for (size_t rank = 0; rank < count && column == NO_COLUMN; rank++)
        column = column_named(cells, ranks[rank]);
    return column;
}

span bare_line(span line) {
    for (;;) {
        line = span_trim(line);
        if (line.size > 0 && is_one_of(line.data[line.size - 1], ",;|"))
            line.size--;
        else if (line.size > 0 && is_one_of(line.data[0], ",;|"))
            line = span_after(line, 1);
        else
            return line;
    }
}

bool is_comment(span line) {
    if (line.size == 0 || is_ascii_letter(line.data[0])) return false;
    /* The heading of a column of ranks, or a spreadsheet's error. */
    const bool is_cell = span_is_named(line, "#,*|#;*|#\t*|#n/a*|#value!*|#div/0!*|#ref!*");
    return !is_cell && (starts_comment(line) || span_is_named(line, "/**|% *|-- *|;; *"));
}

text_kind classify_text(span text) {
    word parsed;
    if (text.size == 0) return TEXT_EMPTY;
    if (entry_parse(text, &parsed) == WL_OK) return parsed.is_digits ? TEXT_DIGITS : TEXT_WORD;
    for (const char *c = text.data; c < span_end(text); c++)
        if ((unsigned char)*c < 0x80 && !is_ascii_letter(*c) && !is_digit(*c) && !is_one_of(*c, "'-.&_"))
            return TEXT_OTHER;
    /* A lone dash is a bullet, not a word that we cannot use. */
    return text.size > 1 ? TEXT_NEAR_WORD : TEXT_OTHER;
}

bool is_row_of_words(span line, size_t least) {
    enum { WORDS_PER_STRAY = 10 };
    size_t tokens[TEXT_OTHER + 1] = {0};
    for (span token; (token = span_take_token(&line, WORD_SEPARATORS)).size > 0;)
        tokens[classify_text(span_unquote(token))]++;
    const size_t words = tokens[TEXT_WORD] ? tokens[TEXT_WORD] : tokens[TEXT_DIGITS];
    /* Digits are strays among words of letters. Near words count for neither side. */
    const size_t strays = tokens[TEXT_OTHER] + (tokens[TEXT_WORD] ? tokens[TEXT_DIGITS] : 0);
    return words >= least && WORDS_PER_STRAY * strays <= words;
}

size_t shared_length(span line) {
    size_t shared = 0;
    word parsed;
    for (span token; (token = span_take_token(&line, WORD_SEPARATORS)).size > 0;) {
        if (word_parse(span_unquote(token), &parsed) != WL_OK) continue;
        if (shared && parsed.length != shared) return 0;
        shared = parsed.length;
    }
    return shared;
}

bool graphbase_entry(span line, span *text, double *weight) {
    /* The GraphBase's default weights: for the classes "*" and "+", and for each source's count. */
    static const double common = 100, advanced = 10, per_count[] = {4, 2, 2, 1, 1, 1, 1};
    size_t at = 0;
    while (at < line.size && !is_one_of(line.data[at], "*+ "))
        at++;
    *text = (span){line.data, at};
    *weight = 0;
    if (at < line.size && line.data[at] == '*') *weight = common;
    if (at < line.size && line.data[at] == '+') *weight = advanced;
    size_t source = 0;
    double count = 0;
    for (at++; at <= line.size; at++) {
        if (source == COUNT_OF(per_count)) return false;
        if (at < line.size && is_digit(line.data[at]) && count < 1e15) {
            count = count * 10 + (line.data[at] - '0');
        } else if (at == line.size || line.data[at] == ',') {
            *weight += count * per_count[source++];
            count = 0;
        } else {
            return false;
        }
    }
    return true;
}
