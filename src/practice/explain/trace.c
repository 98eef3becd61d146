/* A plain breadth-first search that keeps a record of itself. */
#include "practice/explain/methods.h"
#include "search/search.h"

typedef struct {
    wl_trace trace;    /* first, so that wl_trace_free() finds the rest */
    wl_search *search; /* holds the ends */
    neighbor_finder method;
    wl_alphabet alphabets[WL_MAX_LETTERS];
    owned_texts letters[WL_MAX_LETTERS]; /* of the alphabets */
    ARRAY(wl_visit) queue;
    id_list ids, parents; /* of the words in the queue */
    id_list found;
    bool *is_seen; /* by id */
    text_list words;
    wl_ladder ladder;
} tracer;

static wl_status enqueue(tracer *self, uint32_t id, const char *text, size_t level, size_t parent) {
    if (id != NO_WORD) self->is_seen[id] = true;
    TRY(ARRAY_PUSH(self->ids, id));
    TRY(ARRAY_PUSH(self->parents, (uint32_t)parent));
    return ARRAY_PUSH(self->queue, (wl_visit){.word = text, .level = level});
}

static wl_status follow_parents(tracer *self, size_t index) {
    const size_t steps = self->queue.items[index].level;
    TRY(ARRAY_RESERVE(self->words, steps + 1));
    for (self->words.count = 0; self->words.count <= steps; index = self->parents.items[index])
        self->words.items[steps - self->words.count++] = self->queue.items[index].word;
    self->ladder.words = self->words.items;
    return WL_OK;
}

static wl_status expand(tracer *self, size_t index) {
    const wl_lexicon *const lexicon = self->method.lexicon;
    const ladder_ends *const ends = &self->search->ends;
    wl_visit visit = self->queue.items[index];
    self->found.count = 0;
    TRY(method_expand(&self->method,
                      index == 0 ? ends->from.word.key : lexicon_key(lexicon, self->ids.items[index]),
                      &self->found, &visit.tried));
    visit.first_found = self->queue.count;
    for (size_t i = 0; i < self->found.count; i++) {
        const uint32_t id = self->found.items[i];
        if (self->is_seen[id]) continue;
        TRY(enqueue(self, id, lexicon_text(lexicon, id), visit.level + 1, index));
        if (id == ends->to.id) TRY(follow_parents(self, self->queue.count - 1));
    }
    visit.found_count = self->queue.count - visit.first_found;
    self->queue.items[index] = visit;
    return WL_OK;
}

static wl_status show_alphabets(tracer *self) {
    for (size_t position = 0; position < self->method.length; position++) {
        const letter_set *const own = &self->method.letters[position];
        for (size_t i = 0; i < own->letters.count; i++)
            TRY(owned_texts_push(&self->letters[position], key_letter_text(own->letters.items[i])));
        const owned_texts *const shown =
            &self->letters[method_letters(&self->method, position) - self->method.letters];
        self->alphabets[position] = (wl_alphabet){owned_texts_view(shown), shown->count};
    }
    return WL_OK;
}

static wl_status run(tracer *self, const wl_graph *graph, const char *from, const char *to) {
    const wl_ladder *solved;
    TRY(wl_search_new(graph, &self->search));
    TRY(wl_search_solve(self->search, from, to, 0, &solved));
    self->ladder = *solved;
    if (solved->steps == 0) self->ladder.to = solved->from;
    self->method.lexicon = graph->lexicon;
    self->method.length = self->search->ends.from.word.length;
    TRY(method_prepare(&self->method));
    self->is_seen = allocate_zeroed(graph->word_count, sizeof *self->is_seen);
    if (!self->is_seen) return WL_ERROR_MEMORY;

    TRY(enqueue(self, self->search->ends.from.id, solved->from, 0, 0));
    if (solved->steps == 0) TRY(follow_parents(self, 0));
    size_t expanded = 0;
    for (; self->words.count == 0 && expanded < self->queue.count; expanded++)
        TRY(expand(self, expanded));
    TRY(show_alphabets(self));
    self->trace = (wl_trace){self->method.kind, self->method.length, self->method.distinct_patterns,
                             self->alphabets,   self->queue.items,   self->queue.count,
                             expanded,          &self->ladder};
    return WL_OK;
}

wl_status wl_trace_new(const wl_graph *graph, wl_method method, const char *from, const char *to,
                       wl_trace **trace) {
    if (!trace) return WL_ERROR_ARGUMENT;
    *trace = NULL;
    if (!graph || graph->moves != WL_MOVE_CHANGE || (size_t)method > WL_METHOD_SEEN_LETTERS)
        return WL_ERROR_ARGUMENT;
    tracer *const made = allocate_zeroed(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    made->method.kind = method;
    const wl_status status = run(made, graph, from, to);
    if (status == WL_OK)
        *trace = &made->trace;
    else
        wl_trace_free(&made->trace);
    return status;
}

void wl_trace_free(wl_trace *trace) {
    tracer *const self = (tracer *)trace;
    if (!self) return;
    wl_search_free(self->search);
    method_free(&self->method);
    for (size_t position = 0; position < self->method.length; position++)
        owned_texts_free(&self->letters[position]);
    void *const blocks[] = {self->queue.items,
                            self->ids.items,
                            self->parents.items,
                            self->found.items,
                            self->is_seen,
                            self->words.items,
                            self};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}
