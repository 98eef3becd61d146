#include "engine.h"

unsigned chosen_moves(const invocation *call) {
    if (!has_option(call, OPT_MOVES)) return WL_MOVE_CHANGE;
    unsigned moves = 0;
    span rest = span_of(option_text(call, OPT_MOVES));
    span name = span_take_token(&rest, ",");
    do {
        if (span_is_named(name, "change"))
            moves |= WL_MOVE_CHANGE;
        else if (span_is_named(name, "resize"))
            moves |= WL_MOVE_RESIZE;
        else if (span_is_named(name, "swap"))
            moves |= WL_MOVE_SWAP;
        else
            fail("--moves does not know '%.*s'; it takes any of change,resize,swap", (int)name.size,
                 name.data);
    } while ((name = span_take_token(&rest, ",")).size > 0);
    return moves;
}

static engine engine_around(wl_lexicon *lexicon, unsigned moves, unsigned threads) {
    engine self = {.lexicon = lexicon, .moves = moves, .threads = threads};
    must(wl_graph_new(lexicon, moves, threads, &self.graph));
    must(wl_search_new(self.graph, &self.search));
    must(wl_search_set_threads(self.search, threads));
    return self;
}

engine engine_open(const invocation *call, length_range lengths) {
    const unsigned moves = chosen_moves(call);
    wl_lexicon *const lexicon = lists_load(call, moves & WL_MOVE_RESIZE ? ALL_LENGTHS : lengths, false);
    return engine_around(lexicon, moves, thread_count(call));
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

engine engine_from_words(const char *const *words, size_t count) {
    wl_builder *builder;
    wl_lexicon *lexicon;
    must(wl_builder_new(&builder));
    for (size_t i = 0; i < count; i++)
        must(wl_builder_add_word(builder, WL_LISTED, words[i], 0));
    must(wl_builder_finish(builder, 1, &lexicon));
    wl_builder_free(builder);
    return engine_around(lexicon, WL_MOVE_CHANGE, 1);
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

wl_entry engine_find(const engine *self, const char *word) {
    wl_entry entry;
    must(wl_lexicon_find(self->lexicon, word, &entry));
    return entry;
}

const char *engine_spelling(const engine *self, const char *word, char buffer[WL_WORD_SIZE]) {
    const char *const listed = engine_find(self, word).word;
    if (!listed) must(wl_word_normalize(word, buffer, NULL));
    return listed ? listed : buffer;
}

size_t engine_lengths(const engine *self, size_t lengths[WL_MAX_LETTERS]) {
    size_t count = 0;
    for (size_t length = 1; length <= WL_MAX_LETTERS; length++)
        if (wl_lexicon_size(self->lexicon, length) > 0) lengths[count++] = length;
    if (count == 0 || !(self->moves & WL_MOVE_RESIZE)) return count;
    lengths[0] = 0;
    return 1;
}
