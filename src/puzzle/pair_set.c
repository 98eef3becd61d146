#include "puzzle/pair_set.h"

#include "base/array.h"
#include "base/hash.h"

static uint64_t pack(uint32_t a, uint32_t b) {
    return a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
}

static uint64_t *slot_for(const pair_set *self, uint64_t pair) {
    for (size_t at = (size_t)mix(pair ^ self->seed);; at++) {
        uint64_t *const slot = &self->slots[at & (self->slot_count - 1)];
        if (*slot == 0 || *slot == pair) return slot;
    }
}

bool pair_set_has(const pair_set *self, uint32_t a, uint32_t b) {
    return self->count > 0 && *slot_for(self, pack(a, b)) != 0;
}

static wl_status grow(pair_set *self) {
    pair_set grown = {
        .count = self->count, .slot_count = larger(64, 2 * self->slot_count), .seed = self->seed};
    grown.slots = allocate_zeroed(grown.slot_count, sizeof *grown.slots);
    if (!grown.slots) return WL_ERROR_MEMORY;
    for (size_t i = 0; i < self->slot_count; i++)
        if (self->slots[i]) *slot_for(&grown, self->slots[i]) = self->slots[i];
    free(self->slots);
    *self = grown;
    return WL_OK;
}

wl_status pair_set_add(pair_set *self, uint32_t a, uint32_t b) {
    if (2 * self->count >= self->slot_count) TRY(grow(self));
    uint64_t *const slot = slot_for(self, pack(a, b));
    if (*slot == 0) self->count++;
    *slot = pack(a, b);
    return WL_OK;
}
