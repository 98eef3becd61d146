#include "input/engine.h"

#include "base/parallel.h"
#include "input/hangul.h"

engine engine_open(const invocation *call, length_range lengths) {
    return engine_open_for(call, lengths, FOR_SEARCHING);
}

static engine load_words(const invocation *call, length_range lengths, list_purpose purpose) {
    engine self = {.call = call,
                   .moves = call->summary->moves,
                   .threads = thread_count(call),
                   .builtin = call->summary->builtin};
    self.lengths = self.moves & WL_MOVE_RESIZE ? ALL_LENGTHS : lengths;
    self.lexicon = lists_load(call, self.lengths, purpose);
    return self;
}

static engine with_search(engine self) {
    must(wl_search_new(self.graph, &self.search));
    must(wl_search_set_threads(self.search, self.threads));
    return self;
}

engine engine_open_for(const invocation *call, length_range lengths, list_purpose purpose) {
    engine self = load_words(call, lengths, purpose);
    must(wl_graph_new(self.lexicon, self.moves, self.threads, &self.graph));
    return with_search(self);
}

static length_range operand_lengths(const invocation *call) {
    length_range lengths = ALL_LENGTHS;
    for (size_t i = 0; i < call->operands.count; i++)
        lengths = range_with(lengths, require_word(call->operands.items[i]));
    return lengths;
}

engine engine_for_operands(const invocation *call) {
    const engine self = engine_open(call, operand_lengths(call));
    note_on_hangul(&self, call->operands.items, call->operands.count);
    return self;
}

engine engine_between_operands(const invocation *call, unsigned flags) {
    engine self = load_words(call, operand_lengths(call), FOR_SEARCHING);
    note_on_hangul(&self, call->operands.items, call->operands.count);
    must(wl_graph_new_between(self.lexicon, self.moves, self.threads, call->operands.items[0],
                              call->operands.items[1], flags, &self.graph));
    return with_search(self);
}

static length_range wanted_lengths(const invocation *call) {
    if (has_option(call, OPT_LENGTH) && (call->summary->moves & WL_MOVE_RESIZE))
        fail("--length and --moves resize exclude one another: with resize, all lengths form one graph");
    return one_length(option_number(call, OPT_LENGTH, 0));
}

engine engine_for_graph(const invocation *call) {
    return engine_open(call, wanted_lengths(call));
}

engine engine_without_graph(const invocation *call) {
    return load_words(call, wanted_lengths(call), FOR_SEARCHING);
}

void engine_close(engine *self) {
    wl_search_free(self->search);
    wl_graph_free(self->graph);
    wl_lexicon_free(self->lexicon);
}

typedef struct {
    const wl_graph *graph;
    search_task run;
    void *context;
    wl_search *searches[MAX_WORKERS];
} task_runner;

static wl_status run_task(void *context, unsigned worker, size_t index) {
    task_runner *const self = context;
    if (!self->searches[worker]) TRY(wl_search_new(self->graph, &self->searches[worker]));
    return self->run(self->context, self->searches[worker], index);
}

void engine_run_tasks(const engine *self, size_t count, search_task run, void *context) {
    unsigned threads = self->threads;
    wl_status status;
    do {
        task_runner runner = {self->graph, run, context, {self->search}};
        status = parallel_for(threads, count, run_task, &runner);
        for (size_t worker = 1; worker < MAX_WORKERS; worker++)
            wl_search_free(runner.searches[worker]);
    } while (fewer_threads_may_help(status, &threads));
    must(status);
}
