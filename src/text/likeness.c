#include "text/likeness.h"

#include "base/array.h"

static uint64_t bit_of(uint64_t letter) {
    return UINT64_C(1) << letter % 61;
}

void likeness_init(likeness *self, const char *key, size_t most_edits) {
    self->length = 0;
    self->most_edits = most_edits;
    self->letter_bits = 0;
    for (; *key; key = key_after_letter(key)) {
        const uint64_t letter = letter_value(key_letter(key), 0);
        self->letters[self->length++] = letter;
        self->letter_bits |= bit_of(letter);
    }
}

/* The usual table of distances between prefixes. Only the cells within `most_edits` of the diagonal can
 * matter, and only the last three rows. */
static size_t edits_by_table(const likeness *self, const uint64_t *letters, size_t length) {
    const size_t most = self->most_edits, too_many = most + 1;
    size_t rows[3][WL_MAX_LETTERS + 2];
    for (size_t j = 0; j <= smaller(self->length, too_many); j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= length; i++) {
        size_t *const row = rows[i % 3];
        const size_t *const above = rows[(i + 2) % 3], *const two_above = rows[(i + 1) % 3];
        const size_t first = i > most ? i - most : 1, last = smaller(self->length, i + most);
        size_t least = row[first - 1] = smaller(i, too_many);
        for (size_t j = first; j <= last; j++) {
            const bool differs = letters[i - 1] != self->letters[j - 1];
            const bool is_swap = i > 1 && j > 1 && letters[i - 1] == self->letters[j - 2] &&
                                 letters[i - 2] == self->letters[j - 1];
            row[j] = smaller(above[j - 1] + differs, smaller(above[j], row[j - 1]) + 1);
            if (is_swap) row[j] = smaller(row[j], two_above[j - 2] + 1);
            least = smaller(least, row[j]);
        }
        if (least > most) return too_many;
        row[last + 1] = too_many;
    }
    return rows[length % 3][self->length];
}

size_t likeness_edits(const likeness *self, const char *key) {
    uint64_t letters[WL_MAX_LETTERS];
    size_t length = 0, foreign = 0;
    /* Each letter that the one word lacks takes an edit, which rules most words out without the table. */
    for (; *key && foreign <= self->most_edits; key = key_after_letter(key)) {
        const uint64_t letter = letter_value(key_letter(key), 0);
        letters[length++] = letter;
        foreign += !(self->letter_bits & bit_of(letter));
    }
    const size_t gap = larger(length, self->length) - smaller(length, self->length);
    if (foreign > self->most_edits || gap > self->most_edits) return self->most_edits + 1;
    return edits_by_table(self, letters, length);
}
