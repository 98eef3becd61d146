#include "lexicon/alphabets.h"

typedef struct {
    letter_list *letters;
    uint32_t *slots; /* open addressing: 0, or a letter's index + 1 */
    size_t slot_count;
} letter_set;

static uint32_t *slot_for(const letter_set *self, span letter) {
    const uint64_t value = letter_value(letter);
    for (size_t at = (size_t)(value * GOLDEN_RATIO >> 32);; at++) {
        uint32_t *const slot = &self->slots[at & (self->slot_count - 1)];
        if (*slot == 0) return slot;
        const span known = self->letters->items[*slot - 1];
        if (known.size == letter.size && equal_padded(known.data, letter.data, letter.size)) return slot;
    }
}

static wl_status grow(letter_set *self) {
    free(self->slots);
    self->slot_count = larger(512, 4 * self->slot_count);
    self->slots = allocate_zeroed(self->slot_count, sizeof *self->slots);
    if (!self->slots) return WL_ERROR_MEMORY;
    for (uint32_t i = 0; i < self->letters->count; i++)
        *slot_for(self, self->letters->items[i]) = i + 1;
    return WL_OK;
}

static wl_status collect(letter_set *self, const word_set *words) {
    TRY(grow(self));
    for (size_t number = 0; number < word_set_size(words); number++) {
        for (const char *at = word_set_key(words, number); *at; at = key_after_letter(at)) {
            uint32_t *const slot = slot_for(self, key_letter(at));
            if (*slot) continue;
            TRY(ARRAY_PUSH(*self->letters, key_letter(at)));
            *slot = (uint32_t)self->letters->count;
            if (2 * self->letters->count >= self->slot_count) TRY(grow(self));
        }
    }
    return WL_OK;
}

wl_status alphabets_get(alphabets *self, const wl_lexicon *lexicon, size_t length, const letter_list **out) {
    while (self->count <= length)
        TRY(ARRAY_PUSH(*self, (letter_list){0}));
    letter_set set = {.letters = &self->items[length]};
    *out = set.letters;
    if (set.letters->count > 0) return WL_OK;
    const wl_status status = collect(&set, lexicon_words(lexicon, length));
    free(set.slots);
    if (status != WL_OK) set.letters->count = 0;
    return status;
}

void alphabets_free(alphabets *self) {
    for (size_t length = 0; length < self->count; length++)
        free(self->items[length].items);
    free(self->items);
}
