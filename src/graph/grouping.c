#include "graph/grouping.h"

enum { FILTER_BITS_PER_VALUE = 8, SLOTS_PER_VALUE = 2, BLOCK = 64, DENSE = 4 };

static size_t filter_blocks(size_t count) {
    return count * FILTER_BITS_PER_VALUE / 64 + 1;
}

/* One allocation holds all the arrays, the most strictly aligned first. */
wl_status grouping_init(grouping *self, size_t count, uint64_t seed) {
    const size_t per_value =
        2 * sizeof(uint64_t) + (1 + SLOTS_PER_VALUE) * sizeof(uint32_t) + sizeof(follower);
    const size_t bit_blocks = count / BLOCK + 1;
    *self = (grouping){.count = count, .random = {mix(seed)}};
    if (count > SIZE_MAX / 2 / per_value) return WL_ERROR_MEMORY;
    self->filter =
        allocate((2 * filter_blocks(count) + bit_blocks) * sizeof(uint64_t) + count * per_value, 1);
    if (!self->filter) return WL_ERROR_MEMORY;
    self->bits = memset(self->filter + 2 * filter_blocks(count), 0, bit_blocks * sizeof(uint64_t));
    self->values = self->bits + bit_blocks;
    self->waiting = self->values + count;
    self->indexes = (uint32_t *)(self->waiting + count);
    self->slots = self->indexes + count;
    self->followers = (follower *)(self->slots + SLOTS_PER_VALUE * count);
    return WL_OK;
}

void grouping_free(grouping *self) {
    free(self->filter);
}

static inline size_t lowest_bit(uint64_t bits) {
    return (size_t)__builtin_ctzll(bits);
}

/* Multiplying by a random odd factor hashes into the top bits. */
static inline uint32_t hash_into(uint64_t value, uint64_t factor, size_t range) {
    return scale_hash((uint32_t)(value * factor >> 32), range);
}

/* Makes the values that may occur twice wait, and counts them. */
static size_t filter_values(grouping *self, uint64_t mask) {
    const uint64_t *const values = self->values, factor = random_next(&self->random) | 1;
    const size_t count = self->count, blocks = filter_blocks(count), range = smaller(64 * blocks, UINT32_MAX);
    uint64_t *const once = memset(self->filter, 0, 2 * blocks * sizeof *once), *const twice = once + blocks;
    for (size_t i = 0; i < count; i++) {
        const uint32_t hash = hash_into(values[i] & mask, factor, range);
        const uint64_t bit = UINT64_C(1) << (hash % 64), before = once[hash / 64];
        once[hash / 64] = before | bit;
        twice[hash / 64] |= before & bit;
    }
    size_t waiting = 0;
    for (size_t first = 0; first < count; first += BLOCK) {
        uint64_t picked = 0;
        for (size_t i = smaller(count, first + BLOCK); i-- > first;) {
            const uint32_t hash = hash_into(values[i] & mask, factor, range);
            picked = 2 * picked + (twice[hash / 64] >> (hash % 64) & 1);
        }
        for (; picked; picked &= picked - 1, waiting++) {
            self->waiting[waiting] = values[first + lowest_bit(picked)] & mask;
            self->indexes[waiting] = (uint32_t)(first + lowest_bit(picked));
        }
    }
    return waiting;
}

static size_t take_all_values(grouping *self, uint64_t mask) {
    const size_t count = self->count;
    for (size_t i = 0; i < count; i++)
        self->waiting[i] = self->values[i] & mask;
    for (size_t i = 0; i < count; i++)
        self->indexes[i] = (uint32_t)i;
    return count;
}

/* Notes the followers, and sets the bits of those that must wait. */
static void meet_leaders(grouping *self, size_t count) {
    const uint64_t *const values = self->waiting, factor = random_next(&self->random) | 1;
    const size_t range = SLOTS_PER_VALUE * count;
    uint32_t *const slots = self->slots;
    for (size_t i = count; i-- > 0;)
        slots[hash_into(values[i], factor, range)] = (uint32_t)i;
    follower *next = self->followers + self->follower_count;
    for (size_t first = 0; first < count; first += BLOCK) {
        uint32_t leaders[BLOCK];
        uint64_t is_led = 0, waits = 0;
        for (size_t i = smaller(count, first + BLOCK); i-- > first;) {
            const uint32_t leader = leaders[i - first] = slots[hash_into(values[i], factor, range)];
            is_led = 2 * is_led + (leader != i);
            waits = 2 * waits + (values[leader] != values[i]);
        }
        for (uint64_t follows = is_led & ~waits; follows; follows &= follows - 1) {
            const size_t i = lowest_bit(follows);
            *next = (follower){self->indexes[first + i], self->indexes[leaders[i]]};
            if (!self->confirm || self->confirm(self->context, next->index, next->leader))
                next++;
            else
                waits |= UINT64_C(1) << i;
        }
        self->bits[first / BLOCK] = waits;
    }
    self->follower_count = (size_t)(next - self->followers);
}

static size_t keep_waiting(grouping *self, size_t count) {
    size_t kept = 0;
    for (size_t first = 0; first < count; first += BLOCK) {
        for (uint64_t bits = self->bits[first / BLOCK]; bits; bits &= bits - 1, kept++) {
            self->waiting[kept] = self->waiting[first + lowest_bit(bits)];
            self->indexes[kept] = self->indexes[first + lowest_bit(bits)];
        }
        self->bits[first / BLOCK] = 0;
    }
    return kept;
}

static wl_status write_buckets(const grouping *self, uint32_t first_id, bucket_list *out) {
    const follower *const first = self->followers, *const end = first + self->follower_count;
    const size_t most_members = smaller(2 * self->follower_count, self->count);
    if (out->members.count + most_members >= UINT32_MAX) return WL_ERROR_LIMIT;
    TRY(ARRAY_RESERVE(out->members, out->members.count + most_members));
    TRY(ARRAY_RESERVE(out->ends, out->ends.count + most_members / 2));
    /* At a leader: its followers' count, and then where the next of them goes. */
    uint32_t *const place = memset(self->slots, 0, self->count * sizeof *place);
    for (const follower *one = first; one < end; one++) {
        self->bits[one->leader / BLOCK] |= UINT64_C(1) << (one->leader % BLOCK);
        place[one->leader]++;
    }
    for (size_t block = 0; block <= self->count / BLOCK; block++) {
        for (uint64_t bits = self->bits[block]; bits; bits &= bits - 1) {
            const uint32_t leader = (uint32_t)(BLOCK * block + lowest_bit(bits)),
                           start = (uint32_t)out->members.count;
            out->members.items[start] = first_id + leader;
            out->members.count += 1 + place[leader];
            out->ends.items[out->ends.count++] = (uint32_t)out->members.count;
            place[leader] = start + 1;
        }
        self->bits[block] = 0;
    }
    for (const follower *one = first; one < end; one++)
        out->members.items[place[one->leader]++] = first_id + one->index;
    return WL_OK;
}

wl_status grouping_run(grouping *self, uint64_t mask, uint32_t first_id, bucket_list *out) {
    /* If many values were in groups last time, the filter would set too few aside to pay for itself. */
    size_t waiting =
        self->follower_count > self->count / DENSE ? take_all_values(self, mask) : filter_values(self, mask);
    self->follower_count = 0;
    for (; waiting > 1; waiting = keep_waiting(self, waiting))
        meet_leaders(self, waiting);
    return write_buckets(self, first_id, out);
}
