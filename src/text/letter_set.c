#include "text/letter_set.h"

static uint32_t *slot_for(const letter_set *self, span letter) {
    for (size_t at = (size_t)hash_padded(letter.data, letter.size, self->seed);; at++) {
        uint32_t *const slot = &self->slots[at & (self->slot_count - 1)];
        if (*slot == 0) return slot;
        const span known = self->letters.items[*slot - 1];
        if (known.size == letter.size && equal_padded(known.data, letter.data, letter.size)) return slot;
    }
}

static wl_status grow(letter_set *self) {
    const size_t slot_count = larger(512, 4 * self->slot_count);
    uint32_t *const slots = allocate_zeroed(slot_count, sizeof *slots);
    if (!slots) return WL_ERROR_MEMORY;
    free(self->slots);
    self->slots = slots;
    self->slot_count = slot_count;
    for (uint32_t i = 0; i < self->letters.count; i++)
        if (self->letters.items[i].size > 1) *slot_for(self, self->letters.items[i]) = i + 1;
    return WL_OK;
}

wl_status letter_set_add(letter_set *self, span letter) {
    if (letter.size == 1) {
        bool *const is_known = &self->has_ascii[(unsigned char)*letter.data];
        if (!*is_known) TRY(ARRAY_PUSH(self->letters, letter));
        *is_known = true;
        return WL_OK;
    }
    if (2 * self->letters.count >= self->slot_count) TRY(grow(self));
    uint32_t *const slot = slot_for(self, letter);
    if (*slot) return WL_OK;
    TRY(ARRAY_PUSH(self->letters, letter));
    *slot = (uint32_t)self->letters.count;
    return WL_OK;
}

wl_status letter_set_add_key(letter_set *self, const char *key) {
    while (*key) {
        const bool is_known = (unsigned char)*key < 0x80 && self->has_ascii[(unsigned char)*key];
        if (!is_known) TRY(letter_set_add(self, key_letter(key)));
        key = is_known ? key + 1 : key_after_letter(key);
    }
    return WL_OK;
}

void letter_set_free(letter_set *self) {
    free(self->letters.items);
    free(self->slots);
    *self = (letter_set){.seed = self->seed};
}
