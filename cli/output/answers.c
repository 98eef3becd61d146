#include "output/answers.h"

#include "console/progress.h"
#include "input/load_notes.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"

enum { LINE_SIZE = 4 * WL_WORD_SIZE, NOTED_SLOTS = 1 << 15 };

static char label[] = "answering";

/* The list may spell a word otherwise, as with a final sigma or without its accents. */
static inline span end_as_printed(const engine *source, const pair_chunk *pairs, size_t index,
                                  char buffer[WL_WORD_SIZE]) {
    const span given = span_between(pairs->ends[index], pairs->ends[index + 1] - 1);
    return span_is_ascii(given) ? given : span_of(spelling_of(source->lexicon, given.data, buffer));
}

/* printf() or Jansson would take longer than the search, so answers are written into a block. A word is only
 * letters or digits, which JSON does not escape. */
typedef struct {
    const engine *source;
    bool as_json, lacks_ladder;
    char *end; /* at most BLOCK_SIZE into the block between lines, and between the words of a ladder */
    char block[BLOCK_SIZE + LINE_SIZE];
} answer_writer;

static void writer_start(answer_writer *self, const engine *source, bool as_json) {
    self->source = source;
    self->as_json = as_json;
    self->lacks_ladder = false;
    self->end = self->block;
}

static inline void put(answer_writer *self, span text) {
    memcpy(self->end, text.data, text.size);
    self->end += text.size;
}

static inline void put_either(answer_writer *self, const char *in_json, const char *in_text) {
    if (self->as_json)
        put(self, span_of(in_json));
    else
        put(self, span_of(in_text));
}

static void flush_block(answer_writer *self) {
    progress_clear();
    fwrite(self->block, 1, (size_t)(self->end - self->block), stdout);
    output_check();
    if (self->lacks_ladder) load_notes_explain_absence();
    self->end = self->block;
}

static inline void flush_if_full(answer_writer *self) {
    if (self->end > self->block + BLOCK_SIZE) flush_block(self);
}

static inline void put_answer(answer_writer *self, span from, span to, int32_t steps) {
    put_either(self, "{\"from\":\"", "");
    put(self, from);
    put_either(self, "\",\"to\":\"", "\t");
    put(self, to);
    put_either(self, "\",\"steps\":", "\t");
    if (steps == WL_NO_LADDER) {
        put_either(self, "null", "-1");
        self->lacks_ladder = true;
        return;
    }
    size_t digits = 1;
    for (int32_t higher = steps / 10; higher > 0; higher /= 10)
        digits++;
    for (size_t i = digits; i-- > 0; steps /= 10)
        self->end[i] = (char)('0' + steps % 10);
    self->end += digits;
}

void answer_with_steps(const engine *source, const pair_chunk *pairs, bool as_json) {
    int32_t *const steps = must_have(allocate(pairs->count, sizeof *steps));
    must(wl_search_set_progress(source->search, progress_show, label));
    must(wl_search_many(source->search, pairs->ends, pairs->count, steps));
    answer_writer out;
    writer_start(&out, source, as_json);
    for (size_t pair = 0; pair < pairs->count; pair++) {
        char from[WL_WORD_SIZE], to[WL_WORD_SIZE];
        put_answer(&out, end_as_printed(source, pairs, 2 * pair, from),
                   end_as_printed(source, pairs, 2 * pair + 1, to), steps[pair]);
        put_either(&out, "}\n", "\n");
        flush_if_full(&out);
    }
    flush_block(&out);
    free(steps);
}

/* A listed word keeps its address, so a cache of addresses spares most look-ups of words already noted. An
 * address is divided by the size of a short word, so that all slots are used. */
static void note_new_words(const engine *source, const wl_ladder *ladder) {
    enum { SHORT_WORD_SIZE = 4 };
    static const char *noted[NOTED_SLOTS];
    bool has_new = false;
    for (int32_t i = 1; i <= ladder->steps; i++) {
        const char **const slot = &noted[(uintptr_t)ladder->words[i] / SHORT_WORD_SIZE % NOTED_SLOTS];
        has_new |= *slot != ladder->words[i];
        *slot = ladder->words[i];
    }
    if (has_new) note_words(source, ladder->words + 1, (size_t)ladder->steps);
}

static bool put_ladder(void *context, const wl_ladder *ladder) {
    answer_writer *const self = context;
    put_answer(self, span_of(ladder->from), span_of(ladder->to), ladder->steps);
    put_either(self, ",\"ladder\":[", "\t");
    if (!self->as_json && *style(STYLE_CHANGED)) {
        flush_block(self);
        print_ladder_line(ladder->words, ladder_size(ladder));
    } else {
        for (size_t i = 0; i < ladder_size(ladder); i++) {
            if (i > 0) put_either(self, ",", " ");
            put_either(self, "\"", "");
            put(self, span_of(ladder->words[i]));
            put_either(self, "\"", "");
            flush_if_full(self);
        }
    }
    put_either(self, "]}\n", "\n");
    /* On a terminal a note must follow its ladder. */
    if (output_is_terminal()) flush_block(self);
    flush_if_full(self);
    note_new_words(self->source, ladder);
    return true;
}

void answer_with_ladders(const engine *source, const pair_chunk *pairs, bool as_json) {
    answer_writer out;
    writer_start(&out, source, as_json);
    must(wl_search_set_progress(source->search, progress_show, label));
    must(wl_search_solve_many(source->search, pairs->ends, pairs->count, put_ladder, &out));
    flush_block(&out);
}

void answer_bad_line(const pair_chunk *pairs, bool as_json) {
    if (as_json)
        print_json(json_pack("{s:I, s:s}", "line", (json_int_t)pairs->input->line, "error", pairs->bad_line));
    else
        printf("# line %zu: %s\n", pairs->input->line, pairs->bad_line);
}
