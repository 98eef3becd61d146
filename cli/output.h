/* Standard output: styles, JSON, and noticing that a write has failed. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <jansson.h>

#include "arguments.h"

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_CHANGED, STYLE_GOOD, STYLE_BAD } text_style;

void output_start(const invocation *call);

/* Whether a person is reading. */
bool output_is_terminal(void);

/* Columns; 80 where there is no terminal. */
size_t output_width(void);

/* The escape sequence, or "" without colour. */
const char *style(text_style kind);

/* Both end the program if a write has failed. Long listings call the first for each line. */
void output_check(void);
void output_flush(void);

/* Prints words from `column` on, and keeps to that column on further lines. */
void print_wrapped(const char *text, size_t column, size_t width);

/* With thousands grouped. */
typedef struct {
    char text[32];
} grouped_number;

grouped_number grouped(uint64_t number);

/* Prints the value on one line and releases it. */
void print_json(json_t *value);

json_t *json_words(const char *const *words, size_t count);

/* null for WL_NO_LADDER. */
json_t *json_steps(int32_t steps);

#endif
