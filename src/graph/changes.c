/* A word's hash is a sum with one term a letter, so taking one term out gives the hash of the pattern "h_t"
 * in constant time. Most patterns match one word only. A bit filter that fits in the cache finds those
 * without a branch, and only the rest go into a hash table, where matches are confirmed on the letters. */
#include "base/hash.h"
#include "graph/buckets.h"

enum { FILTER_BITS_PER_WORD = 10, LOOK_AHEAD = 16 };

typedef struct {
    uint64_t once, twice;
} filter_block;

/* A word whose pattern may match another's. */
typedef struct {
    uint32_t number, pattern;
    uint32_t leader; /* the first candidate with the same pattern */
    uint32_t size;   /* at a leader: of its group; later, where the group's next member goes */
} candidate;

typedef struct {
    const word_set *words;
    size_t count;
    uint64_t *sums;
    uint32_t *letter_start, *letter_end; /* in the set's text, at the current position */
    uint32_t *patterns;
    filter_block *filter;
    size_t filter_blocks;
    candidate *candidates;
    size_t candidate_count;
    uint32_t *slots;
} grouping;

static inline uint64_t position_factor(uint64_t seed, size_t position) {
    return mix(seed + GOLDEN_RATIO * (position + 1)) | 1;
}

/* The inner loop is over words, not letters: a letter's offset depends on the size of the one before, while
 * different words can be processed in parallel by the CPU. */
static void sum_letters(grouping *self, size_t length, size_t first_position) {
    enum { WORDS_IN_TURN = 256 };
    const char *const text = self->words->text.items;
    const uint64_t seed = self->words->seed;
    uint64_t *const sums = memset(self->sums, 0, self->count * sizeof *sums);
    for (size_t first = 0; first < self->count; first += WORDS_IN_TURN) {
        const size_t count = smaller(WORDS_IN_TURN, self->count - first);
        uint32_t next[WORDS_IN_TURN];
        memcpy(next, self->words->starts.items + first, count * sizeof *next);
        for (size_t position = 0; position < length; position++) {
            const uint64_t factor = position_factor(seed, position);
            if (position == first_position) memcpy(self->letter_end + first, next, count * sizeof *next);
            for (size_t i = 0; i < count; i++) {
                const span letter = key_letter(text + next[i]);
                sums[first + i] += letter_value(letter, seed) * factor;
                next[i] += (uint32_t)letter.size;
            }
        }
    }
}

static void hash_patterns(grouping *self, size_t position) {
    uint32_t *const starts = self->letter_end, *const ends = self->letter_start,
                    *const patterns = self->patterns;
    const char *const text = self->words->text.items;
    const uint64_t seed = self->words->seed,
                   factor = position_factor(seed, position), *const sums = self->sums;
    for (size_t number = 0, count = self->count; number < count; number++) {
        const span letter = key_letter(text + starts[number]);
        patterns[number] = (uint32_t)((sums[number] - letter_value(letter, seed) * factor) >> 32);
        ends[number] = starts[number] + (uint32_t)letter.size;
    }
    self->letter_start = starts;
    self->letter_end = ends;
}

static void fill_filter(const grouping *self) {
    const size_t count = self->count, blocks = self->filter_blocks;
    const uint32_t *const patterns = self->patterns;
    filter_block *const filter = memset(self->filter, 0, blocks * sizeof *filter);
    for (size_t number = 0; number < count; number++) {
        __builtin_prefetch(&filter[scale_hash(patterns[smaller(number + LOOK_AHEAD, count - 1)], blocks)]);
        filter_block *const block = &filter[scale_hash(patterns[number], blocks)];
        const uint64_t bit = UINT64_C(1) << (patterns[number] % 64);
        block->twice |= block->once & bit;
        block->once |= bit;
    }
}

static void pick_candidates(grouping *self) {
    const size_t count = self->count, blocks = self->filter_blocks;
    const uint32_t *const patterns = self->patterns;
    const filter_block *const filter = self->filter;
    candidate *next = self->candidates;
    for (size_t first = 0; first < count; first += 64) {
        uint64_t picked = 0;
        for (size_t number = smaller(count, first + 64); number-- > first;)
            picked = 2 * picked +
                     (filter[scale_hash(patterns[number], blocks)].twice >> (patterns[number] % 64) & 1);
        for (; picked; picked &= picked - 1) {
            const uint32_t number = (uint32_t)first + (uint32_t)__builtin_ctzll(picked);
            *next++ = (candidate){.number = number, .pattern = patterns[number]};
        }
    }
    self->candidate_count = (size_t)(next - self->candidates);
}

static inline bool same_pattern(const grouping *self, const candidate *a, const candidate *b) {
    if (a->pattern != b->pattern) return false;
    const char *const text = self->words->text.items, *const key = word_set_key(self->words, b->number);
    /* Equal bytes from the start are equal letters, so both open letters lie at the same offset. */
    const char *const other = word_set_key(self->words, a->number);
    const size_t before = (size_t)(text + self->letter_start[b->number] - key);
    return equal_padded(key, other, before) &&
           strcmp(text + self->letter_end[b->number], key_after_letter(other + before)) == 0;
}

static void group_candidates(grouping *self) {
    candidate *const candidates = self->candidates;
    const size_t count = self->candidate_count, slot_count = smaller(4 * count, 2 * self->count);
    uint32_t *const slots = memset(self->slots, 0, slot_count * sizeof *slots);
    for (uint32_t i = 0; i < count; i++) {
        __builtin_prefetch(
            &slots[scale_hash(candidates[smaller(i + LOOK_AHEAD, count - 1)].pattern, slot_count)]);
        size_t at = scale_hash(candidates[i].pattern, slot_count);
        while (slots[at] && !same_pattern(self, &candidates[slots[at] - 1], &candidates[i]))
            at = at + 1 < slot_count ? at + 1 : 0;
        if (!slots[at]) slots[at] = i + 1;
        candidates[i].leader = slots[at] - 1;
        candidates[slots[at] - 1].size++;
    }
}

static wl_status emit_groups(grouping *self, uint32_t first_id, bucket_list *out) {
    if (out->members.count + self->candidate_count >= UINT32_MAX) return WL_ERROR_LIMIT;
    TRY(ARRAY_RESERVE(out->members, out->members.count + self->candidate_count));
    TRY(ARRAY_RESERVE(out->ends, out->ends.count + self->candidate_count / 2));
    for (uint32_t i = 0; i < self->candidate_count; i++) {
        candidate *const leader = &self->candidates[self->candidates[i].leader];
        if (leader == &self->candidates[i]) {
            if (leader->size == 1) continue;
            const uint32_t start = (uint32_t)out->members.count;
            out->members.count += leader->size;
            out->ends.items[out->ends.count++] = (uint32_t)out->members.count;
            leader->size = start;
        }
        out->members.items[leader->size++] = first_id + self->candidates[i].number;
    }
    return WL_OK;
}

/* One block for all the scratch memory, the most strictly aligned parts first. */
static void *carve_scratch(grouping *self) {
    const size_t count = self->count;
    const size_t per_word = sizeof(uint64_t) + 5 * sizeof(uint32_t) + sizeof(candidate);
    if (count > SIZE_MAX / 2 / per_word) return NULL;
    self->filter_blocks = count * FILTER_BITS_PER_WORD / 64 + 1;
    self->filter = allocate(self->filter_blocks * sizeof(filter_block) + count * per_word, 1);
    if (!self->filter) return NULL;
    self->sums = (uint64_t *)(self->filter + self->filter_blocks);
    self->letter_start = (uint32_t *)(self->sums + count);
    self->letter_end = self->letter_start + count;
    self->patterns = self->letter_end + count;
    self->slots = self->patterns + count;
    self->candidates = (candidate *)(self->slots + 2 * count);
    return self->filter;
}

wl_status buckets_for_changes(const wl_lexicon *lexicon, size_t length, size_t first_position,
                              size_t end_position, bucket_list *out) {
    grouping self = {.words = lexicon_words(lexicon, length)};
    self.count = word_set_size(self.words);
    if (self.count < 2 || first_position == end_position) return WL_OK;
    void *const scratch = carve_scratch(&self);
    if (!scratch) return WL_ERROR_MEMORY;
    sum_letters(&self, length, first_position);
    wl_status status = WL_OK;
    for (size_t position = first_position; position < end_position && status == WL_OK; position++) {
        hash_patterns(&self, position);
        fill_filter(&self);
        pick_candidates(&self);
        group_candidates(&self);
        status = emit_groups(&self, lexicon_range(lexicon, length).first, out);
    }
    free(scratch);
    return status;
}
