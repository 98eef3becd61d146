/* Pairing every word with what dropping a letter, or swapping two, makes of it.
 *
 * Nearly all such edits are no words, and spelling each out to look it up would take most of the time. So
 * only its hash is made, and tried against a Bloom filter that fits in the cache. With the factors A, B and
 * C:
 *
 *     "cat" without c    aA + tB
 *           without a    cA + tB    the last, plus (c - a)A
 *           without t    cA + aB    the last, plus (a - t)B
 *
 * Words go in batches, so that the processor need not wait for one thing at a time: their letters are read
 * side by side, and the edits that pass are looked up together. */
#include "graph/buckets.h"

enum { WORDS_PER_BLOCK = 4 }; /* 16 bits a word, which lets about one stranger in 50 pass */
enum { WORDS_PER_BATCH = 16 };

typedef struct {
    uint64_t *blocks;
    size_t count;
} word_filter;

typedef struct {
    const char *key;
    uint32_t values[WL_MAX_LETTERS];
    uint16_t offsets[WL_MAX_LETTERS + 1]; /* of each letter in the key, and of its end */
} spelled_word;

/* An edit that has passed its filter. */
typedef struct {
    uint32_t id;
    size_t length;      /* of what it makes */
    size_t start, size; /* of that in `candidate_keys` */
} candidate;

typedef struct {
    const wl_lexicon *lexicon;
    size_t length;
    word_filter shorter, equal; /* of the words that a drop and a swap can make; empty without that move */
    uint64_t factors[WL_MAX_LETTERS];
    spelled_word batch[WORDS_PER_BATCH];
    ARRAY(candidate) candidates;
    byte_list candidate_keys;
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

/* Reads the batch that starts at the word `first`, and gives its size. */
static size_t spell_batch(edit_job *job, size_t length, size_t first) {
    const word_set *const words = lexicon_words(job->lexicon, length);
    const size_t count = smaller(WORDS_PER_BATCH, word_set_size(words) - first);
    const uint64_t seed = job->lexicon->seed;
    for (size_t i = 0; i < count; i++)
        job->batch[i].key = word_set_key(words, first + i);
    for (size_t position = 0; position < length; position++) {
        for (spelled_word *spelled = job->batch; spelled < job->batch + count; spelled++) {
            const span letter = key_letter(spelled->key + spelled->offsets[position]);
            spelled->values[position] = (uint32_t)letter_value(letter, seed);
            spelled->offsets[position + 1] = (uint16_t)(spelled->offsets[position] + letter.size);
        }
    }
    return count;
}

static inline span letter_at(const spelled_word *spelled, size_t position) {
    return span_between(spelled->key + spelled->offsets[position],
                        spelled->key + spelled->offsets[position + 1]);
}

static inline uint64_t hash_of(const edit_job *job, const uint32_t *values, size_t count) {
    uint64_t sum = 0;
    for (size_t position = 0; position < count; position++)
        sum += values[position] * job->factors[position];
    return sum;
}

static wl_status fill_filter(edit_job *job, size_t length, word_filter *filter) {
    const size_t words = word_set_size(lexicon_words(job->lexicon, length));
    filter->count = words / WORDS_PER_BLOCK + 1;
    filter->blocks = allocate_zeroed(filter->count, sizeof *filter->blocks);
    if (!filter->blocks) return WL_ERROR_MEMORY;
    for (size_t first = 0; first < words; first += WORDS_PER_BATCH) {
        for (size_t i = 0, count = spell_batch(job, length, first); i < count; i++) {
            const uint64_t hash = hash_of(job, job->batch[i].values, length);
            *block_of(*filter, hash) |= bits_of(hash);
        }
    }
    return WL_OK;
}

/* Drops the letter at `position`, or swaps it with the one before. Equal letters side by side are passed
 * over: either "o" of "book" drops to "bok", and swapping them is no step. */
static wl_status add_candidate(edit_job *job, uint32_t id, const spelled_word *spelled, size_t position,
                               bool swaps) {
    const span nothing = {"", 0}, key = {spelled->key, spelled->offsets[job->length]};
    const span letter = letter_at(spelled, position);
    const span previous = position > 0 ? letter_at(spelled, position - 1) : nothing;
    if (letter.size == previous.size && equal_padded(letter.data, previous.data, letter.size)) return WL_OK;
    byte_list *const keys = &job->candidate_keys;
    TRY(ARRAY_RESERVE(*keys, keys->count + KEY_CAPACITY));
    char *const place = keys->items + keys->count;
    const span edited =
        swaps ? key_edit(key, span_between(previous.data, span_end(letter)), letter, previous, place)
              : key_edit(key, letter, nothing, nothing, place);
    const candidate edit = {id, swaps ? job->length : job->length - 1, keys->count, edited.size};
    keys->count += edited.size + 1;
    return ARRAY_PUSH(job->candidates, edit);
}

static wl_status filter_edits(edit_job *job, uint32_t id, const spelled_word *spelled) {
    const word_filter shorter = job->shorter, equal = job->equal;
    const uint32_t *const values = spelled->values;
    const uint64_t whole = equal.count > 0 ? hash_of(job, values, job->length) : 0;
    uint64_t dropped = hash_of(job, values + 1, job->length - 1);
    if (may_hold(shorter, dropped)) TRY(add_candidate(job, id, spelled, 0, false));
    for (size_t position = 1; position < job->length; position++) {
        const uint64_t difference = (uint64_t)values[position - 1] - values[position];
        const uint64_t swapped = whole + difference * (job->factors[position] - job->factors[position - 1]);
        dropped += difference * job->factors[position - 1];
        if (may_hold(shorter, dropped)) TRY(add_candidate(job, id, spelled, position, false));
        if (may_hold(equal, swapped)) TRY(add_candidate(job, id, spelled, position, true));
    }
    return WL_OK;
}

static inline span key_of(const edit_job *job, candidate edit) {
    return (span){job->candidate_keys.items + edit.start, edit.size};
}

/* A swap is found from both of its words, and shorter words have lower ids. */
static wl_status pair_candidates(edit_job *job) {
    const candidate *const edits = job->candidates.items;
    for (size_t i = 0; i < job->candidates.count; i++)
        word_set_prefetch(lexicon_words(job->lexicon, edits[i].length), key_of(job, edits[i]));
    for (size_t i = 0; i < job->candidates.count; i++) {
        const uint32_t other = lexicon_find(job->lexicon, key_of(job, edits[i]), edits[i].length);
        if (other < edits[i].id) TRY(bucket_list_add_pair(job->out, other, edits[i].id));
    }
    job->candidates.count = job->candidate_keys.count = 0;
    return WL_OK;
}

static wl_status pair_words(edit_job *job, unsigned moves) {
    for (size_t position = 0; position < job->length; position++)
        job->factors[position] = position_factor(job->lexicon->seed, position);
    if (moves & WL_MOVE_RESIZE) TRY(fill_filter(job, job->length - 1, &job->shorter));
    if (moves & WL_MOVE_SWAP) TRY(fill_filter(job, job->length, &job->equal));
    const id_range ids = lexicon_range(job->lexicon, job->length);
    for (uint32_t first = ids.first; first < ids.end; first += WORDS_PER_BATCH) {
        const size_t count = spell_batch(job, job->length, first - ids.first);
        for (uint32_t i = 0; i < count; i++)
            TRY(filter_edits(job, first + i, &job->batch[i]));
        TRY(pair_candidates(job));
    }
    return WL_OK;
}

wl_status buckets_for_edits(const wl_lexicon *lexicon, size_t length, unsigned moves, bucket_list *out) {
    if (word_set_size(lexicon_words(lexicon, length)) == 0) return WL_OK;
    edit_job job = {.lexicon = lexicon, .length = length, .out = out};
    const wl_status status = pair_words(&job, moves);
    free(job.shorter.blocks);
    free(job.equal.blocks);
    free(job.candidates.items);
    free(job.candidate_keys.items);
    return status;
}
