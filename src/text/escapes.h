/* The escapes of JSON and of most languages' strings. Jansson is not used for them because it does not report
 * every failed allocation, and an entry would then be lost silently. */
#ifndef WL_TEXT_ESCAPES_H
#define WL_TEXT_ESCAPES_H

#include <stddef.h>

/* Decodes \uXXXX, \t, \n, \r and a backslash that continues a line, in place, and returns the new size. Any
 * other escape cannot be part of a word, and stays as it is. */
size_t escapes_decode(char *text, size_t size);

#endif
