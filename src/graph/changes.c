/* Grouping words by their pattern at a position, such as "h_t". Each pattern is made a number, in one of
 * three ways, and equal numbers are grouped. Where a number is only a hash, a match is confirmed on the
 * letters. */
#include "graph/grouping.h"
#include "graph/packing.h"

typedef struct {
    const word_set *words;
    size_t length, first_position, end_position;
    uint32_t first_id;
    grouping groups;
    bucket_list *out;
} change_job;

/* ---- Short packed words: the pattern is the word without one byte ---- */

static wl_status group_short_words(change_job *job) {
    const size_t middle = job->length / 2;
    const uint64_t second_half = UINT64_MAX << 8 * middle;
    for (size_t position = job->first_position; position < job->end_position; position++) {
        /* Words with a pattern in common agree in the half without the blank, so one split serves each half.
         */
        if (position == job->first_position || position == middle)
            grouping_split(&job->groups, position < middle ? second_half : ~second_half);
        TRY(grouping_run(&job->groups, packed_mask_without(position), job->first_id, job->out));
    }
    return WL_OK;
}

/* ---- Long packed words: the four letters around the blank, below a hash of all the others ---- */

enum { PIECE = 4 };

typedef struct {
    const uint64_t *packed;
    size_t size, position;
} packed_rows;

/* Gives each word a value: in the low 32 bits the piece that holds the blank, and in the high 32 a hash of
 * its other letters. For a blank at the "d" of "wordladder", that is "word" and a hash of "ladder". */
static void take_piece(const packed_rows *rows, size_t count, uint64_t seed, uint64_t *values) {
    const size_t column = rows->position / LETTERS_PER_NUMBER;
    const size_t first_letter = rows->position % LETTERS_PER_NUMBER / PIECE * PIECE; /* within the column */
    const size_t shift = 8 * first_letter;
    const uint64_t piece = (uint64_t)UINT32_MAX << shift;
    const uint64_t *row = rows->packed;
    for (size_t number = 0; number < count; number++, row += rows->size) {
        uint64_t others = seed;
        for (size_t i = 0; i < rows->size; i++)
            others = mix(others ^ (i == column ? row[i] & ~piece : row[i]));
        values[number] = others << 32 | (row[column] & piece) >> shift;
    }
}

static bool rows_agree(const void *context, uint32_t a, uint32_t b) {
    const packed_rows *const rows = context;
    const uint64_t *const first = rows->packed + a * rows->size, *const second =
                                                                     rows->packed + b * rows->size;
    const size_t blank_column = rows->position / LETTERS_PER_NUMBER;
    uint64_t differences = 0;
    for (size_t i = 0; i < rows->size; i++) {
        const uint64_t compared = i == blank_column ? packed_mask_without(rows->position) : UINT64_MAX;
        differences |= (first[i] ^ second[i]) & compared;
    }
    return differences == 0;
}

static wl_status group_long_words(change_job *job, packed_rows *rows) {
    job->groups.confirm = rows_agree;
    job->groups.context = rows;
    for (rows->position = job->first_position; rows->position < job->end_position; rows->position++) {
        if (rows->position == job->first_position || rows->position % PIECE == 0) {
            take_piece(rows, job->groups.count, job->words->seed, job->groups.values);
            grouping_split(&job->groups, UINT64_MAX << 32);
        }
        TRY(grouping_run(&job->groups, packed_mask_without(rows->position % PIECE), job->first_id, job->out));
    }
    return WL_OK;
}

/* ---- Any words: a sum with one term a letter, so that moving the blank takes constant time ---- */

typedef struct {
    const word_set *words;
    uint64_t *sums;
    uint32_t *blank; /* of each word, in the set's text */
} hashed_patterns;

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

static wl_status group_any_words(change_job *job) {
    const hashed_patterns patterns = {job->words, job->groups.values,
                                      allocate(job->groups.count, sizeof *patterns.blank)};
    if (!patterns.blank) return WL_ERROR_MEMORY;
    job->groups.confirm = have_same_pattern;
    job->groups.context = &patterns;
    sum_letters(&patterns, job->length, job->first_position);
    wl_status status = WL_OK;
    for (size_t position = job->first_position; position < job->end_position && status == WL_OK; position++) {
        if (position > job->first_position) move_blank_to(&patterns, position);
        grouping_split(&job->groups, UINT64_MAX);
        status = grouping_run(&job->groups, UINT64_MAX, job->first_id, job->out);
    }
    job->groups.context = NULL;
    free(patterns.blank);
    return status;
}

static wl_status group_words(change_job *job) {
    if (job->length <= LETTERS_PER_NUMBER)
        return pack_words(job->words, job->length, job->groups.values) ? group_short_words(job)
                                                                       : group_any_words(job);
    uint64_t *const packed = allocate(job->groups.count, packed_size(job->length) * sizeof *packed);
    if (!packed) return WL_ERROR_MEMORY;
    const wl_status status = pack_words(job->words, job->length, packed)
                                 ? group_long_words(job, &(packed_rows){packed, packed_size(job->length), 0})
                                 : group_any_words(job);
    job->groups.context = NULL;
    free(packed);
    return status;
}

wl_status buckets_for_changes(const wl_lexicon *lexicon, size_t length, size_t first_position,
                              size_t end_position, bucket_list *out) {
    change_job job = {lexicon_words(lexicon, length),       length,    first_position, end_position,
                      lexicon_range(lexicon, length).first, .out = out};
    if (word_set_size(job.words) < 2 || first_position == end_position) return WL_OK;
    TRY(grouping_init(&job.groups, word_set_size(job.words), lexicon->seed));
    const wl_status status = group_words(&job);
    grouping_free(&job.groups);
    return status;
}
