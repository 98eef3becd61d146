/* Grouping words by their pattern at a position, such as "h_t".
 *
 * A pattern is a number. For packed words it is the word without one letter's bits, and equal numbers are
 * equal patterns. For others it is a hash: a sum with one term a letter, so that moving the blank takes
 * constant time. A match is then confirmed on the letters. */
#include "graph/grouping.h"
#include "graph/packing.h"

typedef struct {
    const word_set *words;
    uint64_t *sums;
    uint32_t *blank; /* of each word, in the set's text */
} hashed_patterns;

static inline uint64_t position_factor(uint64_t seed, size_t position) {
    return mix(seed + GOLDEN_RATIO * (position + 1)) | 1;
}

/* The inner loop is over words, not letters: a letter's offset depends on the size of the one before, while
 * different words can be processed in parallel by the CPU. */
static void sum_letters(const hashed_patterns *self, size_t length, size_t blank_position) {
    enum { WORDS_IN_TURN = 256 };
    const char *const text = self->words->text.items;
    const uint64_t seed = self->words->seed;
    uint64_t *const sums = memset(self->sums, 0, word_set_size(self->words) * sizeof *sums);
    for (size_t first = 0; first < word_set_size(self->words); first += WORDS_IN_TURN) {
        const size_t count = smaller(WORDS_IN_TURN, word_set_size(self->words) - first);
        uint32_t next[WORDS_IN_TURN];
        memcpy(next, self->words->starts.items + first, count * sizeof *next);
        for (size_t position = 0; position < length; position++) {
            const uint64_t factor = position == blank_position ? 0 : position_factor(seed, position);
            if (position == blank_position) memcpy(self->blank + first, next, count * sizeof *next);
            for (size_t i = 0; i < count; i++) {
                const span letter = key_letter(text + next[i]);
                sums[first + i] += letter_value(letter, seed) * factor;
                next[i] += (uint32_t)letter.size;
            }
        }
    }
}

static void move_blank_to(const hashed_patterns *self, size_t position) {
    const char *const text = self->words->text.items;
    const uint64_t seed = self->words->seed, old_factor = position_factor(seed, position - 1),
                   new_factor = position_factor(seed, position);
    for (size_t number = 0, count = word_set_size(self->words); number < count; number++) {
        const span old = key_letter(text + self->blank[number]), next = key_letter(span_end(old));
        self->sums[number] += letter_value(old, seed) * old_factor - letter_value(next, seed) * new_factor;
        self->blank[number] += (uint32_t)old.size;
    }
}

static bool have_same_pattern(const void *context, uint32_t a, uint32_t b) {
    const hashed_patterns *const self = context;
    const char *const first = word_set_key(self->words, a), *const second = word_set_key(self->words, b);
    /* Equal bytes from the start are equal letters, so both blanks lie at the same offset. */
    const size_t before = self->blank[a] - self->words->starts.items[a];
    return equal_padded(first, second, before) &&
           strcmp(key_after_letter(first + before), key_after_letter(second + before)) == 0;
}

wl_status buckets_for_changes(const wl_lexicon *lexicon, size_t length, size_t first_position,
                              size_t end_position, bucket_list *out) {
    const word_set *const words = lexicon_words(lexicon, length);
    if (word_set_size(words) < 2 || first_position == end_position) return WL_OK;
    grouping groups;
    TRY(grouping_init(&groups, word_set_size(words), lexicon->seed));
    hashed_patterns hashed = {words, groups.values, NULL};
    const bool is_packed = pack_words(words, length, groups.values);
    wl_status status = WL_OK;
    if (!is_packed) {
        hashed.blank = allocate(word_set_size(words), sizeof *hashed.blank);
        groups.confirm = have_same_pattern;
        groups.context = &hashed;
        if (hashed.blank)
            sum_letters(&hashed, length, first_position);
        else
            status = WL_ERROR_MEMORY;
    }
    for (size_t position = first_position; position < end_position && status == WL_OK; position++) {
        if (!is_packed && position > first_position) move_blank_to(&hashed, position);
        status = grouping_run(&groups, is_packed ? pack_mask_without(position) : UINT64_MAX,
                              lexicon_range(lexicon, length).first, out);
    }
    free(hashed.blank);
    grouping_free(&groups);
    return status;
}
