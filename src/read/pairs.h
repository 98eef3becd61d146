/* Reading a file of pairs or a schedule a line at a time, so that `batch` can stream what the others read
 * whole.
 *
 *     Club pairs            a title: it does not look like a pair, and a header follows
 *     no,to,from,note       a header, which may put the columns in any order
 *     1,warm,cold,easy      cold to warm
 *
 * Without a header the first two fields are the pair (see pair_row.h). */
#ifndef WL_READ_PAIRS_H
#define WL_READ_PAIRS_H

#include "text/pair_row.h"

/* Two names alone could be a pair of words, so whether they are a header depends on these. */
enum {
    PAIRS_HAVE_HEADER = 1,      /* the user says so; the first row is then never a pair */
    PAIRS_SKIP_USUAL_HEADER = 2 /* "from,to" is one, wherever it stands */
};

enum { PAIR_FROM, PAIR_TO, PAIR_PAR, PAIR_DATE, PAIR_COLUMNS };

typedef struct {
    unsigned flags;
    size_t rows, titles;
    bool has_header;
    bool is_below_top; /* a header has come, or a row that cannot be a title */
    char delimiter;    /* of a header with more than the two usual columns; else 0 */
    size_t columns[PAIR_COLUMNS];
    size_t open_cell_line; /* where a quoted cell began that goes on; else 0 */
} pair_reader;

/* `start` is as much of the text as is at hand. Titles are found in it. */
pair_reader pair_reader_for(span start, unsigned flags);

typedef enum { ROW_PASSED_OVER, ROW_PAIR, ROW_BAD } row_kind;

/* A pair's words are not checked. */
row_kind pair_reader_take(pair_reader *self, span line, size_t number, pair_row *out);

/* Whether a line of just two words would be taken as they stand. */
static inline bool pair_reader_is_plain(const pair_reader *self) {
    return self->is_below_top && !self->delimiter && !self->open_cell_line;
}

/* Whether a line has the names of the two ends, though they may be a pair as well. */
bool resembles_pair_header(span line);

#endif
