#include "output/answers.h"

#include "console/progress.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"

enum {
    LINE_SIZE = 2 * WL_WORD_SIZE + 16,
    PAIRS_PER_SLICE = 1024,
    PAIRS_PER_TASK = 16,
    WORDS_PER_SLICE = 1 << 20
};

static char label[] = "answering";

static bool is_ascii(span text) {
    unsigned char all = 0;
    for (size_t i = 0; i < text.size; i++)
        all |= (unsigned char)text.data[i];
    return all < 0x80;
}

/* The list may spell a word otherwise, as with a final sigma or without its accents. */
static inline span end_as_printed(const engine *source, const pair_chunk *pairs, size_t index,
                                  char buffer[WL_WORD_SIZE]) {
    const span given = span_between(pairs->ends[index], pairs->ends[index + 1] - 1);
    return is_ascii(given) ? given : span_of(spelling_of(source->lexicon, given.data, buffer));
}

/* printf() would take longer than the search. */
static char *write_answer(char *out, const engine *source, const pair_chunk *pairs, size_t pair,
                          int32_t steps) {
    for (size_t index = 2 * pair; index < 2 * pair + 2; index++) {
        char buffer[WL_WORD_SIZE];
        const span word = end_as_printed(source, pairs, index, buffer);
        memcpy(out, word.data, word.size);
        out += word.size;
        *out++ = '\t';
    }
    if (steps < 0) *out++ = '-';
    uint32_t rest = (uint32_t)abs(steps);
    size_t digits = 1;
    for (uint32_t higher = rest / 10; higher > 0; higher /= 10)
        digits++;
    for (size_t i = digits; i-- > 0; rest /= 10)
        out[i] = (char)('0' + rest % 10);
    return out + digits;
}

static json_t *answer_json(const engine *source, const pair_chunk *pairs, size_t pair, int32_t steps) {
    char from[WL_WORD_SIZE], to[WL_WORD_SIZE];
    return json_pack("{s:s, s:s, s:o}", "from", end_as_printed(source, pairs, 2 * pair, from).data, "to",
                     end_as_printed(source, pairs, 2 * pair + 1, to).data, "steps", json_steps(steps));
}

static void print_steps(const engine *source, const pair_chunk *pairs, const int32_t *steps) {
    char block[BLOCK_SIZE + LINE_SIZE], *out = block;
    for (size_t pair = 0; pair < pairs->count; pair++) {
        out = write_answer(out, source, pairs, pair, steps[pair]);
        *out++ = '\n';
        if (out < block + BLOCK_SIZE && pair + 1 < pairs->count) continue;
        fwrite(block, 1, (size_t)(out - block), stdout);
        output_check();
        out = block;
    }
}

void answer_with_steps(const engine *source, const pair_chunk *pairs, bool as_json) {
    int32_t *const steps = must_have(allocate(pairs->count, sizeof *steps));
    must(wl_search_set_progress(source->search, progress_show, label));
    must(wl_search_many(source->search, pairs->ends, pairs->count, steps));
    progress_clear();
    for (size_t pair = 0; as_json && pair < pairs->count; pair++)
        print_json(answer_json(source, pairs, pair, steps[pair]));
    if (!as_json) print_steps(source, pairs, steps);
    free(steps);
}

/* Ladders are found a slice at a time, in parallel, and then printed. */
typedef struct {
    engine *source;
    const pair_chunk *pairs;
    size_t first, count;
    text_list ladders[PAIRS_PER_SLICE];
} slice;

static wl_status find_ladders(void *context, unsigned worker, size_t task) {
    slice *const self = context;
    wl_search *search;
    TRY(engine_search_for(self->source, worker, &search));
    for (size_t i = task * PAIRS_PER_TASK; i < smaller(self->count, (task + 1) * PAIRS_PER_TASK); i++) {
        const char *const *const ends = self->pairs->ends + 2 * (self->first + i);
        const wl_ladder *ladder;
        TRY(wl_search_solve(search, ends[0], ends[1], 0, &ladder));
        /* Only the first word may be unlisted and so not outlive the search. It is filled in later. */
        for (size_t word = 0; word < ladder_size(ladder); word++)
            TRY(ARRAY_PUSH(self->ladders[i], ladder->words[word]));
    }
    return WL_OK;
}

static void print_ladder_answer(const slice *self, size_t pair, text_list ladder, bool as_json) {
    const int32_t steps = (int32_t)ladder.count - 1;
    char from[WL_WORD_SIZE];
    if (ladder.count > 0) ladder.items[0] = end_as_printed(self->source, self->pairs, 2 * pair, from).data;
    if (as_json) {
        json_t *const answer = answer_json(self->source, self->pairs, pair, steps);
        json_object_set_new(answer, "ladder", json_words(ladder.items, ladder.count));
        print_json(answer);
    } else {
        char line[LINE_SIZE];
        printf("%.*s\t", (int)(write_answer(line, self->source, self->pairs, pair, steps) - line), line);
        print_ladder_line(ladder.items, ladder.count);
        putchar('\n');
        output_check();
    }
    if (steps > 0) note_words(self->source, ladder.items + 1, (size_t)steps);
}

void answer_with_ladders(engine *source, const pair_chunk *pairs, bool as_json) {
    slice self = {.source = source, .pairs = pairs};
    for (size_t size = PAIRS_PER_TASK; self.first < pairs->count; self.first += self.count) {
        self.count = smaller(size, pairs->count - self.first);
        must(parallel_for(source->threads, tasks_for(self.count, PAIRS_PER_TASK), find_ladders, &self));
        size_t words = 0;
        for (size_t i = 0; i < self.count; i++) {
            print_ladder_answer(&self, self.first + i, self.ladders[i], as_json);
            words += self.ladders[i].count;
            free(self.ladders[i].items);
            self.ladders[i] = (text_list){0};
        }
        /* Slices grow only while ladders are short, so that very long ones cannot fill memory. */
        if (words < WORDS_PER_SLICE) size = smaller(2 * size, PAIRS_PER_SLICE);
        if (!output_is_terminal()) progress_show(label, self.first, pairs->count);
    }
}

void answer_bad_line(const pair_chunk *pairs, bool as_json) {
    if (as_json)
        print_json(
            json_pack("{s:I, s:s}", "line", (json_int_t)pairs->input->line, "error", pairs->bad_line.text));
    else
        printf("# line %zu: %s\n", pairs->input->line, pairs->bad_line.text);
}
