/* A guess at a table's delimiter, header and columns, and the layout that follows from it. */
#ifndef WL_READ_TABLE_GUESS_H
#define WL_READ_TABLE_GUESS_H

#include "read/cells.h"
#include "read/layout.h"
#include "read/sample.h"

#define WORD_NAMES "word|words"
#define OTHER_WORD_NAMES "term|lemma|token|entry|wort|mot|palabra|słowo|слово|단어|単語"
#define WEIGHT_NAMES "count|counts|count *|count_*|freq*|weight*|score*|빈도*"
#define RANK_NAMES "rank*|id|#|no.|nr|index|순위"
#define TEXT_NAMES "meaning|definition|clue|hint|type|pos|note|notes"
#define PLACEHOLDERS "na|nan|null|none|nil|inf|infinity|unknown"

enum { DELIMITER_STYLES = 6 };

#define NO_HEADER SIZE_MAX

/* `header` and `first` index the lines. */
typedef struct {
    const sample_lines *lines;
    size_t style; /* of delimiter; the lower, the likelier */
    size_t word_column, width;
    size_t header, first;
} table_guess;

table_guess guess_with_delimiter(const sample_lines *lines, size_t style);

char guess_delimiter(const table_guess *table);
bool guess_is_spaced(const table_guess *table);
void guess_split(const table_guess *table, size_t index, row *out);
span guess_cell(const table_guess *table, size_t index, size_t column);

/* Those of the word column, from a line on. */
word_traits guess_words(const table_guess *table, size_t first);

/* The first column with one of the names, or NO_COLUMN. */
size_t row_find_named(const row *cells, const char *names);

/* Finds the weights and fills in the layout. Returns true, so that a rule can end with it. */
bool guess_adopt(const table_guess *table, layout *out);

#endif
