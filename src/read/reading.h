/* One way of reading a file's head as a table, and the layout that follows from it. */
#ifndef WL_READ_READING_H
#define WL_READ_READING_H

#include "read/cells.h"
#include "read/head.h"
#include "read/layout.h"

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
    const head_lines *lines;
    size_t style; /* of delimiter; the lower, the likelier */
    size_t word_column, width;
    size_t header, first;
} reading;

reading reading_with(const head_lines *lines, size_t style);

char reading_delimiter(const reading *table);
bool reading_is_spaced(const reading *table);
void reading_split(const reading *table, size_t index, row *out);
span reading_cell(const reading *table, size_t index, size_t column);

/* Those of the word column, from a line on. */
peers reading_words(const reading *table, size_t first);

/* The first column with one of the names, or NO_COLUMN. */
size_t row_find_named(const row *cells, const char *names);

/* Finds the weights and fills in the layout. Returns true, so that a rule can end with it. */
bool reading_adopt(const reading *table, layout *out);

#endif
