/* A bar chart of how many words have how many neighbours. */
#ifndef CLI_OUTPUT_BARS_H
#define CLI_OUTPUT_BARS_H

#include <stddef.h>
#include <stdint.h>

/* Some word is counted. */
void print_bars(const uint64_t *words_by_neighbors, size_t count);

#endif
