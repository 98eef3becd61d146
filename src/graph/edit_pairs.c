/* Pairing every word with what dropping a letter, or swapping two, makes of it.
 *
 * Nearly all such edits are no words, and spelling each out to look it up would take most of the time. So
 * only its hash is made, and tried against a Bloom filter that fits in the cache. With the factors A, B and
 * C:
 *
 *     "cat" without c    aA + tB
 *           without a    cA + tB    the last, plus (c - a)A
 *           without t    cA + aB    the last, plus (a - t)B
 */
#include "graph/buckets.h"

enum { WORDS_PER_BLOCK = 4 }; /* 16 bits a word, which lets about one stranger in 50 pass */

typedef struct {
    uint64_t *blocks;
    size_t count;
} word_filter;

typedef struct {
    const wl_lexicon *lexicon;
    size_t length;
    word_filter shorter, equal; /* of the words that a drop and a swap can make; empty without that move */
    uint64_t factors[WL_MAX_LETTERS];
    bucket_list *out;
} edit_job;

static inline uint64_t *block_of(word_filter filter, uint64_t hash) {
    return &filter.blocks[scale_hash((uint32_t)(hash >> 32), filter.count)];
}

/* Two bits of its block. */
static inline uint64_t bits_of(uint64_t hash) {
    return UINT64_C(1) << (hash >> 26 & 63) | UINT64_C(1) << (hash >> 20 & 63);
}

static inline bool may_hold(word_filter filter, uint64_t hash) {
    return filter.count > 0 && (*block_of(filter, hash) & bits_of(hash)) == bits_of(hash);
}

static inline uint64_t hash_of(const edit_job *job, const char *key) {
    uint64_t sum = 0;
    for (const uint64_t *factor = job->factors; *key; factor++) {
        const span letter = key_letter(key);
        sum += letter_value(letter, job->lexicon->seed) * *factor;
        key = span_end(letter);
    }
    return sum;
}

static wl_status fill_filter(const edit_job *job, size_t length, word_filter *filter) {
    const word_set *const words = lexicon_words(job->lexicon, length);
    filter->count = word_set_size(words) / WORDS_PER_BLOCK + 1;
    filter->blocks = allocate_zeroed(filter->count, sizeof *filter->blocks);
    if (!filter->blocks) return WL_ERROR_MEMORY;
    for (size_t number = 0; number < word_set_size(words); number++) {
        const uint64_t hash = hash_of(job, word_set_key(words, number));
        *block_of(*filter, hash) |= bits_of(hash);
    }
    return WL_OK;
}

/* Replaces `old` by `first` and `second`. A swap is found from both of its words, and shorter words have
 * lower ids.
 */
static wl_status try_edit(const edit_job *job, uint32_t id, const char *key, span old, span first,
                          span second) {
    char edited[KEY_CAPACITY];
    const size_t length = first.size > 0 ? job->length : job->length - 1;
    const uint32_t other =
        lexicon_find(job->lexicon, key_edit(span_of(key), old, first, second, edited), length);
    return other < id ? bucket_list_add_pair(job->out, other, id) : WL_OK;
}

/* Equal letters side by side are passed over: either "o" of "book" drops to "bok", and swapping them is no
 * step. */
static wl_status pair_word(const edit_job *job, uint32_t id, const char *key) {
    const span nothing = {"", 0};
    const uint64_t seed = job->lexicon->seed, whole = job->equal.count > 0 ? hash_of(job, key) : 0;
    span previous = key_letter(key);
    uint64_t dropped = hash_of(job, span_end(previous));
    if (may_hold(job->shorter, dropped)) TRY(try_edit(job, id, key, previous, nothing, nothing));
    for (size_t position = 1; position < job->length; position++) {
        const span letter = key_letter(span_end(previous)),
                   both = span_between(previous.data, span_end(letter));
        const uint64_t difference = letter_value(previous, seed) - letter_value(letter, seed);
        const uint64_t swapped = whole + difference * (job->factors[position] - job->factors[position - 1]);
        dropped += difference * job->factors[position - 1];
        if (may_hold(job->shorter, dropped) && !span_equal(letter, previous))
            TRY(try_edit(job, id, key, letter, nothing, nothing));
        if (may_hold(job->equal, swapped) && !span_equal(letter, previous))
            TRY(try_edit(job, id, key, both, letter, previous));
        previous = letter;
    }
    return WL_OK;
}

static wl_status pair_words(edit_job *job, unsigned moves) {
    for (size_t position = 0; position < job->length; position++)
        job->factors[position] = position_factor(job->lexicon->seed, position);
    if (moves & WL_MOVE_RESIZE) TRY(fill_filter(job, job->length - 1, &job->shorter));
    if (moves & WL_MOVE_SWAP) TRY(fill_filter(job, job->length, &job->equal));
    const word_set *const words = lexicon_words(job->lexicon, job->length);
    const uint32_t first_id = lexicon_range(job->lexicon, job->length).first;
    for (uint32_t number = 0; number < word_set_size(words); number++)
        TRY(pair_word(job, first_id + number, word_set_key(words, number)));
    return WL_OK;
}

wl_status buckets_for_edits(const wl_lexicon *lexicon, size_t length, unsigned moves, bucket_list *out) {
    if (word_set_size(lexicon_words(lexicon, length)) == 0) return WL_OK;
    edit_job job = {.lexicon = lexicon, .length = length, .out = out};
    const wl_status status = pair_words(&job, moves);
    free(job.shorter.blocks);
    free(job.equal.blocks);
    return status;
}
