#include "graph/grouping.h"

enum { VALUES_PER_PART = 1024, SLOTS_PER_VALUE = 4, BLOCK = 64 };

/* One allocation holds all the arrays. */
wl_status grouping_init(grouping *self, size_t count, uint64_t seed) {
    /* A value is in `values`, `split` and `waiting`, has an index in the last two, and has two slots. */
    const size_t per_value = 3 * sizeof(uint64_t) + 4 * sizeof(uint32_t) + sizeof(follower);
    const size_t blocks = count / BLOCK + 1;
    *self = (grouping){.count = count,
                       .random = {mix(seed)},
                       .part_count = smaller(MOST_PARTS, count / VALUES_PER_PART + 1)};
    if (count > SIZE_MAX / 2 / per_value) return WL_ERROR_MEMORY;
    self->bits = allocate(blocks * sizeof(uint64_t) + count * per_value, 1);
    if (!self->bits) return WL_ERROR_MEMORY;
    memset(self->bits, 0, blocks * sizeof(uint64_t));
    self->values = self->bits + blocks;
    self->split.values = self->values + count;
    self->split.indexes = (uint32_t *)(self->split.values + count);
    self->slots = self->split.indexes + count;
    self->waiting.indexes = self->slots + 2 * count;
    self->waiting.values = (uint64_t *)(self->waiting.indexes + count);
    self->followers = (follower *)(self->waiting.values + count);
    return WL_OK;
}

void grouping_free(grouping *self) {
    free(self->bits);
}

static inline size_t lowest_bit(uint64_t bits) {
    return (size_t)__builtin_ctzll(bits);
}

static inline uint64_t without_lowest_bit(uint64_t bits) {
    return bits & (bits - 1);
}

/* Multiplying by a random odd factor hashes into the top bits. */
static inline uint32_t hash_into(uint64_t value, uint64_t factor, size_t range) {
    return scale_hash((uint32_t)(value * factor >> 32), range);
}

/* A counting sort, which keeps each part in the order of the indexes. Part n is counted in starts[n + 2], so
 * that after the sums starts[n + 1] is where it starts. Placing its values moves that on to where part n + 1
 * starts. */
void grouping_split(grouping *self, uint64_t mask) {
    const uint64_t *const values = self->values, factor = random_next(&self->random) | 1;
    const size_t count = self->count, parts = self->part_count;
    const indexed_values out = self->split;
    uint32_t *const starts = memset(self->part_starts, 0, (parts + 2) * sizeof *starts);
    for (size_t i = 0; i < count; i++)
        starts[hash_into(values[i] & mask, factor, parts) + 2]++;
    for (size_t part = 0; part < parts; part++)
        starts[part + 2] += starts[part + 1];
    for (size_t i = 0; i < count; i++) {
        const uint32_t place = starts[hash_into(values[i] & mask, factor, parts) + 1]++;
        out.values[place] = values[i];
        out.indexes[place] = (uint32_t)i;
    }
}

/* Notes the followers, and sets the bits of those that must wait. */
static void meet_leaders(grouping *self, indexed_values in, uint64_t mask) {
    const uint64_t factor = random_next(&self->random) | 1;
    const size_t range = smaller(SLOTS_PER_VALUE * in.count, 2 * self->count);
    uint32_t *const slots = self->slots;
    for (size_t i = in.count; i-- > 0;)
        slots[hash_into(in.values[i] & mask, factor, range)] = (uint32_t)i;
    follower *next = self->followers + self->follower_count;
    for (size_t first = 0; first < in.count; first += BLOCK) {
        uint32_t leaders[BLOCK];
        /* A bit for each value of the block: its slot holds an earlier value; and that is not its equal. */
        uint64_t is_led = 0, waits = 0;
        for (size_t i = smaller(in.count, first + BLOCK); i-- > first;) {
            leaders[i - first] = slots[hash_into(in.values[i] & mask, factor, range)];
            is_led = 2 * is_led + (leaders[i - first] < i);
        }
        for (; is_led; is_led = without_lowest_bit(is_led)) {
            const size_t i = first + lowest_bit(is_led), leader = leaders[i - first];
            *next = (follower){in.indexes[i], in.indexes[leader]};
            bool follows = ((in.values[i] ^ in.values[leader]) & mask) == 0;
            if (self->confirm && follows) follows = self->confirm(self->context, next->index, next->leader);
            next += follows; /* keeps what was written, without a branch */
            waits |= (uint64_t)!follows << (i - first);
        }
        self->bits[first / BLOCK] = waits;
    }
    self->follower_count = (size_t)(next - self->followers);
}

static indexed_values keep_waiting(grouping *self, indexed_values in) {
    indexed_values kept = self->waiting;
    for (size_t first = 0; first < in.count; first += BLOCK) {
        for (uint64_t bits = self->bits[first / BLOCK]; bits; bits = without_lowest_bit(bits)) {
            const size_t i = first + lowest_bit(bits);
            kept.values[kept.count] = in.values[i];
            kept.indexes[kept.count] = in.indexes[i];
            kept.count++;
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
        for (uint64_t bits = self->bits[block]; bits; bits = without_lowest_bit(bits)) {
            const uint32_t leader = (uint32_t)(BLOCK * block + lowest_bit(bits));
            const uint32_t start = (uint32_t)out->members.count;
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
    self->follower_count = 0;
    for (const uint32_t *start = self->part_starts; start < self->part_starts + self->part_count; start++) {
        indexed_values part = {self->split.values + *start, self->split.indexes + *start,
                               start[1] - start[0]};
        for (; part.count > 1; part = keep_waiting(self, part))
            meet_leaders(self, part, mask);
    }
    return write_buckets(self, first_id, out);
}
