#include "lexicon/word_set.h"

enum { WORDS_PER_BATCH = 64 };

static wl_status add_weight(word_set *self, double weight) {
    TRY(ARRAY_RESERVE(self->weights, word_set_size(self) + 1));
    while (self->weights.count < word_set_size(self))
        self->weights.items[self->weights.count++] = 0;
    self->weights.items[self->weights.count++] = weight;
    return WL_OK;
}

wl_status word_set_add(word_set *self, const word *entry, unsigned marks, double weight) {
    const size_t start = self->text.count, key_bytes = entry->key_size + 1;
    const size_t spelling_bytes = entry->spelling_size ? entry->spelling_size + 1 : 0;
    const size_t end = start + key_bytes + spelling_bytes;
    if (end >= UINT32_MAX) return WL_ERROR_LIMIT;
    TRY(ARRAY_RESERVE(self->text, end + HASH_PADDING));
    TRY(ARRAY_RESERVE(self->starts, word_set_size(self) + 1));
    TRY(ARRAY_RESERVE(self->marks, word_set_size(self) + 1));
    if (weight > 0 || self->weights.count > 0) TRY(add_weight(self, weight));

    char *const text = self->text.items + start;
    copy_padded(text, entry->key, key_bytes);
    if (spelling_bytes) memcpy(text + key_bytes, entry->spelling, spelling_bytes);
    self->text.count = end;
    self->starts.items[self->starts.count++] = (uint32_t)start;
    marks |= (spelling_bytes ? MARK_SPELLED : 0U) | (entry->has_capital ? 0U : MARK_LOWER_CASE);
    self->marks.items[self->marks.count++] = (uint8_t)marks;
    return WL_OK;
}

static inline size_t stored_size(const word_set *self, size_t number) {
    const size_t end = number + 1 < word_set_size(self) ? self->starts.items[number + 1] : self->text.count;
    return end - self->starts.items[number];
}

static inline span stored_key(const word_set *self, size_t number) {
    const char *const key = word_set_key(self, number);
    return (span){key,
                  self->marks.items[number] & MARK_SPELLED ? strlen(key) : stored_size(self, number) - 1};
}

static inline size_t home_slot(const word_set *self, uint64_t hash) {
    return scale_hash((uint32_t)(hash >> 32), self->slot_count);
}

/* A slot has the word's number + 1 in the bits of `number_mask`, and the word's hash in the others, which
 * spares most comparisons of keys. */
static inline uint32_t slot_value(const word_set *self, size_t number, uint64_t hash) {
    return ((uint32_t)hash & ~self->number_mask) | (uint32_t)(number + 1);
}

/* An empty slot gives 0 - 1, which is NO_WORD. */
static inline uint32_t number_in(const word_set *self, uint32_t slot) {
    return (slot & self->number_mask) - 1;
}

/* The slot that holds the key, or the empty one where it belongs. */
static inline uint32_t *probe(const word_set *self, span key, uint64_t hash) {
    for (size_t at = home_slot(self, hash);; at = at + 1 < self->slot_count ? at + 1 : 0) {
        const uint32_t slot = self->slots[at];
        if (slot == 0) return &self->slots[at];
        const bool hash_agrees = ((slot ^ (uint32_t)hash) & ~self->number_mask) == 0;
        if (hash_agrees && equal_padded(key.data, word_set_key(self, number_in(self, slot)), key.size + 1))
            return &self->slots[at];
    }
}

uint32_t word_set_find(const word_set *self, span key) {
    if (self->slot_count == 0) return NO_WORD;
    return number_in(self, *probe(self, key, hash_padded(key.data, key.size, self->seed)));
}

void word_set_prefetch(const word_set *self, span key) {
    if (self->slot_count > 0)
        __builtin_prefetch(&self->slots[home_slot(self, hash_padded(key.data, key.size, self->seed))]);
}

static wl_status make_table(word_set *self) {
    /* A sparse table seldom probes twice. A large one is kept denser, since there the cache matters more. */
    enum { MOST_EXTRA_SLOTS = 1 << 16 };
    const size_t count = word_set_size(self), extra_slots = smaller(3 * count, MOST_EXTRA_SLOTS);
    const size_t slot_count = smaller(count + count / 2 + extra_slots, UINT32_MAX);
    uint32_t *const slots = allocate(slot_count, sizeof *slots);
    if (!slots) return WL_ERROR_MEMORY;
    free(self->slots);
    /* Not calloc(): a fresh page that is read before it is written faults twice. */
    self->slots = memset(slots, 0, slot_count * sizeof *slots);
    self->slot_count = slot_count;
    for (self->number_mask = 1; self->number_mask < word_set_size(self);)
        self->number_mask = 2 * self->number_mask + 1;
    return WL_OK;
}

static void merge(word_set *self, size_t kept, size_t repeat) {
    self->marks.items[kept] |= self->marks.items[repeat] & (uint8_t)~MARK_SPELLED;
    if (word_set_weight(self, repeat) > word_set_weight(self, kept))
        self->weights.items[kept] = self->weights.items[repeat];
}

static inline void move_word(word_set *self, size_t from, size_t to, size_t text_start) {
    char *const place = self->text.items + text_start;
    const bool padding_may_overlap = text_start + HASH_PADDING > self->starts.items[from];
    if (padding_may_overlap)
        memmove(place, word_set_key(self, from), stored_size(self, from));
    else
        copy_padded(place, word_set_key(self, from), stored_size(self, from));
    self->starts.items[to] = (uint32_t)text_start;
    self->marks.items[to] = self->marks.items[from];
    if (self->weights.count > 0) self->weights.items[to] = self->weights.items[from];
}

/* Hashes a batch of words, and has their slots fetched while it does. */
static inline void hash_batch(const word_set *self, size_t first, uint64_t hashes[WORDS_PER_BATCH]) {
    for (size_t i = 0, count = smaller(WORDS_PER_BATCH, word_set_size(self) - first); i < count; i++) {
        const span key = stored_key(self, first + i);
        hashes[i] = hash_padded(key.data, key.size, self->seed);
        __builtin_prefetch(&self->slots[home_slot(self, hashes[i])]);
    }
}

wl_status word_set_compact(word_set *self, uint64_t seed) {
    if (word_set_size(self) == 0) return WL_OK;
    TRY(make_table(self));
    self->seed = seed;
    word_set set = *self; /* a copy can stay in registers while the text is written */
    uint64_t hashes[WORDS_PER_BATCH];
    size_t kept = 0, text_size = 0;
    for (size_t number = 0; number < word_set_size(&set); number++) {
        if (number % WORDS_PER_BATCH == 0) hash_batch(&set, number, hashes);
        if (set.marks.items[number] & MARK_DROPPED) continue;
        const uint64_t hash = hashes[number % WORDS_PER_BATCH];
        uint32_t *const slot = probe(&set, stored_key(&set, number), hash);
        if (*slot) {
            merge(&set, number_in(&set, *slot), number);
            continue;
        }
        const size_t size = stored_size(&set, number);
        if (kept < number) move_word(&set, number, kept, text_size);
        text_size += size;
        *slot = slot_value(&set, kept, hash);
        kept++;
    }
    self->text.count = text_size;
    self->starts.count = self->marks.count = kept;
    if (self->weights.count > 0) self->weights.count = kept;
    return WL_OK;
}

void word_set_drop_index(word_set *self) {
    free(self->slots);
    self->slots = NULL;
    self->slot_count = 0;
}

void word_set_free(word_set *self) {
    free(self->text.items);
    free(self->starts.items);
    free(self->marks.items);
    free(self->weights.items);
    free(self->slots);
    *self = (word_set){0};
}
