/* Standard output: styles, layout, and noticing that a write has failed. */
#ifndef CLI_CONSOLE_TERMINAL_H
#define CLI_CONSOLE_TERMINAL_H

#include <stdio.h>

#include "console/messages.h"

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_CHANGED, STYLE_GOOD, STYLE_BAD } text_style;

/* `color` is the value of --color, or NULL. */
void output_start(const char *color);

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

#endif
