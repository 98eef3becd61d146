#include "input/engine.h"

engine engine_open(const invocation *call, length_range lengths) {
    return engine_open_for(call, lengths, FOR_SEARCHING);
}

engine engine_open_for(const invocation *call, length_range lengths, list_purpose purpose) {
    engine self = {
        .moves = chosen_moves(call), .threads = thread_count(call), .builtin = chosen_builtin(call)};
    self.lexicon = lists_load(call, self.moves & WL_MOVE_RESIZE ? ALL_LENGTHS : lengths, purpose);
    must(wl_graph_new(self.lexicon, self.moves, self.threads, &self.graph));
    must(wl_search_new(self.graph, &self.search));
    must(wl_search_set_threads(self.search, self.threads));
    return self;
}

engine engine_for_operands(const invocation *call) {
    length_range lengths = ALL_LENGTHS;
    for (size_t i = 0; i < call->operands.count; i++)
        lengths = range_with(lengths, require_word(call->operands.items[i]));
    return engine_open(call, lengths);
}

engine engine_for_graph(const invocation *call) {
    if (has_option(call, OPT_LENGTH) && (chosen_moves(call) & WL_MOVE_RESIZE))
        fail("--length and --moves resize exclude one another: with resize, all lengths form one graph");
    return engine_open(call, one_length(option_number(call, OPT_LENGTH, 0)));
}

void engine_close(engine *self) {
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        wl_search_free(self->helpers[worker]);
    wl_search_free(self->search);
    wl_graph_free(self->graph);
    wl_lexicon_free(self->lexicon);
}

wl_status engine_search_for(engine *self, unsigned worker, wl_search **search) {
    if (worker > 0 && !self->helpers[worker]) TRY(wl_search_new(self->graph, &self->helpers[worker]));
    *search = worker > 0 ? self->helpers[worker] : self->search;
    return WL_OK;
}
