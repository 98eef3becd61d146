#include "puzzle/subset.h"

typedef struct {
    unsigned mark;
    bool is_wanted; /* whether a word must have the mark, or must lack it */
    uint32_t from, to;
} word_filter;

static bool keeps(word_filter filter, const wl_lexicon *lexicon, uint32_t id) {
    return id == filter.from || id == filter.to ||
           lexicon_has_mark(lexicon, id, filter.mark) == filter.is_wanted;
}

static wl_status filter_buckets(const wl_graph *whole, word_filter filter, bucket_list *out) {
    for (uint32_t bucket = 0; bucket < whole->bucket_count; bucket++) {
        const size_t start = out->members.count;
        const id_span members = graph_members(whole, bucket);
        for (const uint32_t *id = members.first; id < members.end; id++)
            if (keeps(filter, whole->lexicon, *id)) TRY(ARRAY_PUSH(out->members, *id));
        if (out->members.count < start + 2)
            out->members.count = start;
        else
            TRY(ARRAY_PUSH(out->ends, (uint32_t)out->members.count));
    }
    return WL_OK;
}

static wl_status build(subset *self, const wl_graph *whole, word_filter filter) {
    if (whole->is_partial) return WL_ERROR_ARGUMENT;
    subset_free(self);
    bucket_list buckets = {0};
    wl_status status = filter_buckets(whole, filter, &buckets);
    if (status == WL_OK) status = graph_new_empty(whole->lexicon, whole->moves, &self->graph);
    if (status == WL_OK) status = graph_take_buckets(self->graph, &buckets, 1);
    bucket_list_free(&buckets);
    return status == WL_OK ? wl_search_new(self->graph, &self->search) : status;
}

wl_status subset_of_common_words(subset *self, const wl_graph *whole, uint32_t from, uint32_t to) {
    return build(self, whole, (word_filter){whole->lexicon->common_mark, true, from, to});
}

wl_status subset_of_inoffensive_words(subset *self, const wl_graph *whole) {
    return build(self, whole, (word_filter){MARK_OFFENSIVE, false, NO_WORD, NO_WORD});
}

void subset_free(subset *self) {
    wl_search_free(self->search);
    wl_graph_free(self->graph);
    *self = (subset){0};
}
