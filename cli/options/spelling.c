#include "options/spelling.h"

#include "base/array.h"

enum { LONGEST_NAME = 24 };

/* Counts changed, added, dropped and swapped characters. */
static size_t edit_distance(span a, span b) {
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            const bool differs = (a.data[i - 1] | 0x20) != (b.data[j - 1] | 0x20);
            cost[i][j] = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size][b.size];
}

suggestion suggestion_for(span typed) {
    const char *const value = memchr(typed.data, '=', typed.size);
    if (value) typed = span_between(typed.data, value);
    return (suggestion){.typed = typed, .distance = typed.size > 4 ? 3 : 2};
}

void suggestion_consider(suggestion *self, const char *name) {
    const span known = span_of(name);
    if (self->typed.size > LONGEST_NAME || known.size > LONGEST_NAME) return;
    const bool abbreviates = self->typed.size >= 3 && strncmp(name, self->typed.data, self->typed.size) == 0;
    const size_t distance = smaller(edit_distance(self->typed, known), abbreviates ? 1 : SIZE_MAX);
    if (distance < self->distance) *self = (suggestion){self->typed, name, distance};
}
