#include "read/blocks.h"

#include <stdatomic.h>

#include "base/parallel.h"

/* Blocks start STRIDE bytes apart and overlap, so that each can find the end of its last line. They are read
 * in rounds, to bound the memory. */
enum { STRIDE = BLOCK_SIZE - BLOCK_SIZE / 32, FEWEST_BLOCKS = 16, BLOCKS_PER_ROUND = 256 };

/* More would only wait for the calling thread. */
enum { MOST_THREADS = 4 };

typedef struct {
    atomic_bool is_ready;  /* it stays false if the block failed */
    uint64_t start, end;   /* in the file */
    scanned_block scanned; /* `kept` is its own allocation, with the text behind it */
} file_block;

typedef struct {
    char text[BLOCK_SIZE + HASH_PADDING];
    scanned_line kept[SCAN_CAPACITY];
} workspace;

typedef struct {
    line_reader *lines;
    byte_source *source;
    size_t min_length, max_length;
    uint64_t first_offset; /* of the round's first block, before it is cut */
    size_t count, taken;
    uint64_t offset; /* of the first line that has not been taken */
    size_t line;
    file_block blocks[BLOCKS_PER_ROUND];
    workspace *workspaces[MOST_THREADS];
} block_reader;

static bool copy_kept(scanned_block *block) {
    const size_t count = block->found.kept;
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        size += block->kept[i].size;
    scanned_line *const kept = allocate(count * sizeof *kept + size + HASH_PADDING, 1);
    if (!kept) return false;
    char *const text = (char *)(kept + count);
    for (size_t i = 0, start = 0; i < count; i++) {
        kept[i] = (scanned_line){(uint16_t)start, block->kept[i].size, block->kept[i].line};
        copy_padded(text + start, block->text + block->kept[i].start, kept[i].size);
        start += kept[i].size;
    }
    block->text = text;
    block->kept = kept;
    return true;
}

static bool scan_one(block_reader *self, workspace *own, size_t index) {
    /* The byte before shows whether a line starts at the offset itself. */
    const uint64_t offset = self->first_offset + (uint64_t)index * STRIDE - 1;
    if (!source_read_at(self->source, offset, own->text, BLOCK_SIZE)) return false;
    own->text[BLOCK_SIZE] = '\0';
    const char *const first = memchr(own->text, '\n', BLOCK_SIZE - STRIDE);
    const char *const last = memchr(own->text + STRIDE, '\n', BLOCK_SIZE - STRIDE);
    if (!first || !last) return false;
    file_block *const block = &self->blocks[index];
    block->start = offset + (uint64_t)(first + 1 - own->text);
    block->end = offset + (uint64_t)(last + 1 - own->text);
    block->scanned =
        scan_block(span_between(first + 1, last + 1), self->min_length, self->max_length, own->kept);
    return copy_kept(&block->scanned);
}

static wl_status take_ready_blocks(block_reader *self) {
    for (; self->taken < self->count; self->taken++) {
        file_block *const block = &self->blocks[self->taken];
        if (!block->is_ready || block->start != self->offset) break;
        TRY(lines_take_scanned(self->lines, &block->scanned, &self->line));
        self->offset = block->end;
        block->is_ready = false;
        free(block->scanned.kept);
    }
    return source_check_interrupt(self->source);
}

static wl_status run_task(void *context, unsigned worker, size_t index) {
    block_reader *const self = context;
    if (!self->workspaces[worker]) self->workspaces[worker] = allocate(1, sizeof(workspace));
    if (self->workspaces[worker])
        self->blocks[index].is_ready = scan_one(self, self->workspaces[worker], index);
    return worker == 0 ? take_ready_blocks(self) : WL_OK;
}

/* Stops after a round in which some block could not be taken. */
static wl_status read_rounds(block_reader *self, size_t count, unsigned threads) {
    for (; count > 0 && self->taken == self->count; count -= self->count) {
        self->first_offset += (uint64_t)self->count * STRIDE;
        self->count = smaller(count, BLOCKS_PER_ROUND);
        self->taken = 0;
        TRY(parallel_for((unsigned)smaller(threads, MOST_THREADS), self->count, run_task, self));
        TRY(take_ready_blocks(self));
    }
    TRY(source_skip_to(self->source, self->offset));
    window *const input = self->lines->input;
    return window_advance(input, input->text.size, self->line - input->line);
}

wl_status blocks_read(line_reader *lines, unsigned threads) {
    const window *const input = lines->input;
    byte_source *const source = stream_bare_source(input->stream);
    uint64_t offset = 0;
    const uint64_t rest = source && !input->is_last ? source_rest_of_file(source, &offset) : 0;
    if (rest / STRIDE < FEWEST_BLOCKS || lines->entries->words_seen == 0) return WL_OK;
    offset -= input->text.size;
    block_reader self = {lines,
                         source,
                         lines->entries->min_length,
                         lines->entries->max_length,
                         .first_offset = offset,
                         .offset = offset,
                         .line = input->line};
    const wl_status status = read_rounds(&self, (size_t)(rest / STRIDE), threads);
    for (size_t i = 0; i < self.count; i++)
        if (self.blocks[i].is_ready) free(self.blocks[i].scanned.kept);
    for (size_t worker = 0; worker < MOST_THREADS; worker++)
        free(self.workspaces[worker]);
    return status;
}
