/* An answer to a case: a whole number, or a set of ladders. Equal answers have equal text. Starts as {0}. */
#ifndef WL_PRACTICE_ANSWER_H
#define WL_PRACTICE_ANSWER_H

#include "base/array.h"

typedef struct {
    enum { ANSWER_OTHER, ANSWER_NUMBER, ANSWER_LADDERS } form;
    byte_list text; /* compact JSON; for ANSWER_OTHER, anything */
    double number;
    owned_texts ladders; /* each as JSON, sorted */
} answer;

wl_status answer_set_number(answer *self, int64_t number);

/* Sorts the ladders that were pushed, and writes the text. */
wl_status answer_close_ladders(answer *self);

/* Reads any text. Judges compare numbers, so 4.0 is 4. */
wl_status answer_read(answer *self, span text);

/* Leaves it ready for use. */
void answer_free(answer *self);

/* Appends a JSON array. Words need no escapes. */
wl_status append_word_array(byte_list *out, const char *const *words, size_t count, const char *separator);

#endif
