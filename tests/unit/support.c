#include "support.h"

fixture fixture_from_builder(wl_builder *builder, unsigned moves) {
    fixture self;
    assert_ok(wl_builder_finish(builder, 1, &self.lexicon));
    wl_builder_free(builder);
    assert_ok(wl_graph_new(self.lexicon, moves, 1, &self.graph));
    assert_ok(wl_search_new(self.graph, &self.search));
    return self;
}

fixture fixture_from_text(const char *list, unsigned moves) {
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_add_bytes(builder, WL_LISTED, list, strlen(list)));
    return fixture_from_builder(builder, moves);
}

void fixture_free(fixture *self) {
    wl_search_free(self->search);
    wl_graph_free(self->graph);
    wl_lexicon_free(self->lexicon);
}

void append(byte_list *text, const char *more) {
    assert_ok(bytes_append(text, more, strlen(more)));
}

void append_words(byte_list *text, const char *const *words, size_t count) {
    append(text, "");
    for (size_t i = 0; i < count; i++) {
        append(text, i > 0 ? " " : "");
        append(text, words[i]);
    }
}

byte_list dense_list(size_t letters, size_t length, unsigned percent, uint64_t seed) {
    random_source random = {seed};
    byte_list list = {0};
    char word[16] = "";
    memset(word, 'a', length);
    word[length] = '\n';
    for (size_t carried = 0; carried < length;) {
        if (list.count == 0 || random_below(&random, 100) < percent) append(&list, word);
        for (carried = 0; carried < length && ++word[carried] == (char)('a' + letters); carried++)
            word[carried] = 'a';
    }
    return list;
}

byte_list chain_list(size_t count) {
    byte_list list = {0};
    for (size_t i = 0; i < count; i++) {
        for (size_t half = 0; half < 2; half++) {
            const size_t code = 0x4E00 + (i + half) / 2;
            append(&list, (char[]){(char)(0xE0 | code >> 12), (char)(0x80 | (code >> 6 & 63)),
                                   (char)(0x80 | (code & 63)), 0});
        }
        append(&list, "\n");
    }
    return list;
}

static bool collect_word(void *context, const wl_entry *entry) {
    text_list *const words = context;
    return ARRAY_PUSH(*words, entry->word) == WL_OK;
}

text_list all_words(const wl_lexicon *lexicon) {
    text_list words = {0};
    assert_ok(wl_lexicon_each(lexicon, 0, collect_word, &words));
    return words;
}

bool pass_edge(void *context, const char *first, const char *second) {
    (void)context, (void)first, (void)second;
    return true;
}

bool pass_level(void *context, int32_t steps, const char *const *words, size_t count) {
    (void)context, (void)steps, (void)words, (void)count;
    return true;
}
