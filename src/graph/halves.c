#include "graph/halves.h"

#include "base/parallel.h"
#include "graph/packing.h"

enum { WORDS_PER_SLOT = 8, WORDS_WORTH_THREADS = 50000 };

/* Bytes 0, 4, 2 and 6 of the word, or bytes 1, 5, 3 and 7. */
static inline uint32_t half_of(uint64_t packed, size_t half) {
    const uint64_t spread = packed >> 8 * half & UINT64_C(0x00FF00FF00FF00FF);
    return (uint32_t)(spread | spread >> 24);
}

static inline size_t slot_of(uint32_t half, size_t slot_count) {
    return scale_hash((uint32_t)(half * GOLDEN_RATIO >> 32), slot_count);
}

/* A counting sort. Slot n is counted at n + 2, so that after the sums n + 1 holds where it starts. Placing
 * its words moves that on to where slot n + 1 starts. */
static wl_status file_half(void *context, unsigned worker, size_t half) {
    (void)worker;
    const halves_index self = *(const halves_index *)context;
    uint32_t *const first = memset(self.first[half], 0, (self.slot_count + 2) * sizeof *first);
    for (size_t number = 0; number < self.count; number++)
        first[slot_of(half_of(self.words[number], half), self.slot_count) + 2]++;
    for (size_t slot = 0; slot < self.slot_count; slot++)
        first[slot + 2] += first[slot + 1];
    for (uint32_t number = 0; number < self.count; number++) {
        const uint64_t packed = self.words[number];
        const uint32_t place = first[slot_of(half_of(packed, half), self.slot_count) + 1]++;
        self.filed[half][place] = (filed_word){half_of(packed, !half), number};
    }
    return WL_OK;
}

wl_status halves_file(halves_index *self, const wl_lexicon *lexicon, size_t length, unsigned threads) {
    if (length > LETTERS_PER_NUMBER) return WL_OK;
    const word_set *const words = lexicon_words(lexicon, length);
    const size_t count = word_set_size(words);
    self->words = allocate(count, sizeof *self->words);
    if (!self->words) return WL_ERROR_MEMORY;
    if (!pack_words(words, length, self->words)) return WL_OK;
    self->first_id = lexicon_range(lexicon, length).first;
    self->count = count;
    self->slot_count = count / WORDS_PER_SLOT + 1;
    /* One block holds these four arrays. */
    self->filed[0] = allocate(2 * count + self->slot_count + 2, sizeof(filed_word));
    if (!self->filed[0]) return WL_ERROR_MEMORY;
    self->filed[1] = self->filed[0] + count;
    self->first[0] = (uint32_t *)(self->filed[1] + count);
    self->first[1] = self->first[0] + self->slot_count + 2;
    return parallel_for(count < WORDS_WORTH_THREADS ? 1 : threads, 2, file_half, self);
}

void halves_free(halves_index *self) {
    free(self->words);
    free(self->filed[0]);
}

/* A quick first test: some bits are set, and none is eight or more places above the lowest. */
static inline bool may_be_one_byte(uint64_t bits) {
    const uint64_t lowest = bits & -bits;
    return bits < lowest << 8;
}

/* Some bits must be set. */
static inline bool is_one_byte(uint64_t bits) {
    const int lowest_byte = __builtin_ctzll(bits) / 8;
    return bits >> 8 * lowest_byte <= UINT8_MAX;
}

wl_status halves_find_neighbors(halves_index *self, uint32_t id, id_list *out) {
    const uint64_t packed = self->words[id - self->first_id];
    self->look_ups++;
    for (size_t half = 0; half < 2; half++) {
        const uint32_t *const first = self->first[half] + slot_of(half_of(packed, half), self->slot_count);
        const uint32_t other_half = half_of(packed, !half);
        const filed_word *const end = self->filed[half] + first[1];
        self->comparisons += first[1] - first[0];
        for (const filed_word *near = self->filed[half] + first[0]; near < end; near++)
            if (may_be_one_byte(near->other_half ^ other_half) &&
                is_one_byte(self->words[near->number] ^ packed))
                TRY(ARRAY_PUSH(*out, self->first_id + near->number));
    }
    return WL_OK;
}
