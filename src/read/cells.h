/* The parts of a line, shared by the code that decides a layout and the code that reads it. */
#ifndef WL_READ_CELLS_H
#define WL_READ_CELLS_H

#include "read/sink.h"

enum { MAX_CELLS = 256 };
enum { MOST_BARE_HEADER_CELLS = 4 }; /* a longer line needs more evidence than its names */

#define NO_COLUMN SIZE_MAX
#define WORD_SEPARATORS ",;|[]{}()"

/* The headings of a table's columns, and the fields of a record. */
#define WORD_NAMES "word|words"
#define OTHER_WORD_NAMES                                                                                     \
    "term|lemma|token|entry|answer|wort|mot|palabra|kelime|słowo|слово|Слово|단어|어휘|표제어|単語"
#define WEIGHT_NAMES "count|counts|count *|count_*|freq*|weight*|score*|빈도*"
#define RANK_NAMES "rank*|순위"
#define NUMBER_NAMES WEIGHT_NAMES "|" RANK_NAMES "|id|#|no.|nr|index"
#define TEXT_NAMES "meaning*|definition*|clue|hint|type|pos|note|notes"

typedef struct {
    span cells[MAX_CELLS]; /* without padding or quotes */
    size_t count;
    bool is_open; /* a quote is not closed before the end of the text */
} row;

/* Removes a row and its line end from `rest`. The delimiter ' ' stands for any run of spaces and tabs. */
void row_take(span *rest, char delimiter, size_t word_column, row *out);

/* Removes one cell of prose, up to its delimiter or line end. It loses its quotes only if RFC 4180 says so;
 * those inside it are then still doubled. */
span cell_take(span *rest, char delimiter, bool *is_quoted);

/* Empty where the row has no such cell. */
span row_cell(const row *cells, size_t column);

/* The first that has one of `names`, or NO_COLUMN. */
size_t column_named(const row *cells, const char *names);

/* The same for several such lists of names, the likeliest first. */
size_t column_best_named(const row *cells, const char *const *ranks, size_t count);

/* A line without its padding and the separators that empty cells leave around it. */
span bare_line(span line);

/* A quick test for the usual line, which is not blank, padded, quoted or a comment. */
static inline bool is_bare_line(span line) {
    return line.size > 0 && is_ascii_letter(line.data[0]) && is_ascii_letter(line.data[line.size - 1]);
}

/* The line as a single cell. */
static inline span line_entry(span line) {
    return is_bare_line(line) ? line : span_unquote(bare_line(line));
}

/* Takes a line without padding. Lists come from many programs, and so have more kinds than other input. */
bool is_comment(span line);

/* A near word is one token that a dictionary might hold, but no word: "AA's", "x-ray". */
typedef enum { TEXT_EMPTY, TEXT_WORD, TEXT_DIGITS, TEXT_NEAR_WORD, TEXT_OTHER } text_kind;

text_kind classify_text(span text);

/* Whether the line has `least` words or more, and next to nothing else. */
bool is_row_of_words(span line, size_t least);

/* The length that all the words of a line share; 0 if they differ or there is none. */
size_t shared_length(span line);

/* Reads a line of the Stanford GraphBase's words.dat: a word, a class and up to seven counts. */
bool graphbase_entry(span line, span *text, double *weight);

#endif
