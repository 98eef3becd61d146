#include "explain/methods.h"

#include "ladders.h"

/* The index of the first item that does not sort before `key`. Each item starts with a string. */
static size_t lower_bound(const void *items, size_t count, size_t item_size, const char *key) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        const char *text;
        memcpy(&text, (const char *)items + middle * item_size, sizeof text);
        if (strcmp(text, key) < 0)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static void add_letter(letter_set *set, span letter) {
    char text[WL_WORD_SIZE];
    memcpy(text, letter.data, letter.size);
    text[letter.size] = '\0';
    const size_t at = lower_bound(set->items, set->count, sizeof *set->items, text);
    if (at < set->count && strcmp(set->items[at], text) == 0) return;
    must(ARRAY_PUSH(*set, NULL));
    memmove(set->items + at + 1, set->items + at, (set->count - 1 - at) * sizeof *set->items);
    set->items[at] = copy_text(letter);
}

void replace_letter(byte_list *out, const char *folded, size_t position, const char *replacement) {
    const span letter = letter_at(folded, position);
    must(bytes_append(out, folded, (size_t)(letter.data - folded)));
    append_text(out, replacement);
    append_text(out, span_end(letter));
}

static bool index_word(void *context, const wl_entry *entry) {
    method *const self = context;
    char folded[WL_WORD_SIZE];
    must(wl_word_fold(entry->word, folded));
    span letter = letter_at(folded, 0);
    for (size_t position = 0; letter.size > 0; position++, letter = letter_at(span_end(letter), 0)) {
        if (self->kind != METHOD_BUCKETS) {
            add_letter(self->kind == METHOD_ALL_LETTERS ? &self->alphabet : &self->seen[position], letter);
            continue;
        }
        byte_list pattern = {0};
        replace_letter(&pattern, folded, position, "_");
        must(ARRAY_PUSH(self->buckets, (bucket_entry){copy_text(span_of(pattern.items)), entry->word}));
        free(pattern.items);
    }
    return true;
}

static int compare_entries(const void *a, const void *b) {
    const bucket_entry *const first = a, *const second = b;
    const int order = strcmp(first->pattern, second->pattern);
    return order ? order : strcmp(first->word, second->word);
}

method *method_prepare(method_kind kind, const wl_lexicon *lexicon, size_t length) {
    method *const self = must_have(allocate_zeroed(1, sizeof *self));
    self->kind = kind;
    self->lexicon = lexicon;
    self->length = length;
    for (char letter = 'a'; kind == METHOD_ALL_LETTERS && letter <= 'z'; letter++)
        add_letter(&self->alphabet, (span){&letter, 1});
    must(wl_lexicon_each(lexicon, kind == METHOD_ALL_LETTERS ? 0 : length, index_word, self));
    if (self->buckets.count > 1)
        qsort(self->buckets.items, self->buckets.count, sizeof(bucket_entry), compare_entries);
    return self;
}

void method_free(method *self) {
    owned_texts_free(&self->alphabet);
    for (size_t position = 0; position < self->length; position++)
        owned_texts_free(&self->seen[position]);
    for (size_t i = 0; i < self->buckets.count; i++)
        free(self->buckets.items[i].pattern);
    free(self->buckets.items);
    free(self);
}

/* Letters side by side can fuse into one, as conjoining jamo do, so a listed candidate may not be a step. */
static void add_if_step(const char *word, const char *listed, text_list *neighbors) {
    unsigned move;
    must(wl_word_step(word, listed, &move, NULL));
    if (move == WL_MOVE_CHANGE) must(ARRAY_PUSH(*neighbors, listed));
}

static size_t look_up_bucket(const method *self, const char *folded, size_t position, byte_list *scratch,
                             text_list *neighbors) {
    scratch->count = 0;
    replace_letter(scratch, folded, position, "_");
    const bucket_entry *const entries = self->buckets.items;
    size_t at = lower_bound(entries, self->buckets.count, sizeof *entries, scratch->items);
    for (; at < self->buckets.count && strcmp(entries[at].pattern, scratch->items) == 0; at++)
        add_if_step(folded, entries[at].word, neighbors);
    return 1;
}

static size_t try_letters(const method *self, const char *folded, size_t position, byte_list *scratch,
                          text_list *neighbors) {
    const letter_set *const letters =
        self->kind == METHOD_ALL_LETTERS ? &self->alphabet : &self->seen[position];
    const span own = letter_at(folded, position);
    size_t tried = 0;
    for (size_t i = 0; i < letters->count; i++) {
        if (span_equal(own, span_of(letters->items[i]))) continue;
        scratch->count = 0;
        replace_letter(scratch, folded, position, letters->items[i]);
        tried++;
        /* A letter among digits makes no word, which is one more miss. */
        wl_entry entry;
        if (wl_lexicon_find(self->lexicon, scratch->items, &entry) == WL_OK && entry.word)
            add_if_step(folded, entry.word, neighbors);
    }
    return tried;
}

size_t method_expand(const method *self, const char *word, text_list *neighbors) {
    char folded[WL_WORD_SIZE];
    byte_list scratch = {0};
    size_t tried = 0;
    must(wl_word_fold(word, folded));
    neighbors->count = 0;
    for (size_t position = 0; position < self->length; position++)
        tried += (self->kind == METHOD_BUCKETS ? look_up_bucket : try_letters)(self, folded, position,
                                                                               &scratch, neighbors);
    free(scratch.items);
    return tried;
}
