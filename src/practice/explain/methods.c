#include "practice/explain/methods.h"

static const span nothing = {"", 0}, blank = {"_", 1};

/* Sorted by their text, without the brackets that a key has around a cluster. */
static int compare_letters(span a, span b) {
    const span first = key_letter_text(a), second = key_letter_text(b);
    const int order = memcmp(first.data, second.data, smaller(first.size, second.size));
    return order ? order : (first.size > second.size) - (first.size < second.size);
}

static wl_status add_letter(owned_texts *set, span letter) {
    size_t at = 0;
    for (size_t end = set->count; at < end;) {
        const size_t middle = at + (end - at) / 2;
        const int order = compare_letters(span_of(set->items[middle]), letter);
        if (order == 0) return WL_OK;
        if (order < 0)
            at = middle + 1;
        else
            end = middle;
    }
    TRY(owned_texts_push(set, letter));
    char *const added = set->items[set->count - 1];
    memmove(set->items + at + 1, set->items + at, (set->count - 1 - at) * sizeof *set->items);
    set->items[at] = added;
    return WL_OK;
}

static wl_status index_word(neighbor_finder *self, uint32_t id) {
    const span key = span_of(lexicon_key(self->lexicon, id));
    size_t position = 0;
    for (const char *at = key.data; *at; at = key_after_letter(at), position++) {
        if (self->kind != WL_METHOD_BUCKETS) {
            TRY(add_letter(method_letters(self, position), key_letter(at)));
            continue;
        }
        char pattern[KEY_CAPACITY];
        TRY(owned_texts_push(&self->patterns, key_edit(key, key_letter(at), blank, nothing, pattern)));
        TRY(ARRAY_PUSH(self->buckets, (bucket_entry){self->patterns.items[self->patterns.count - 1],
                                                     {lexicon_text(self->lexicon, id), id},
                                                     false}));
    }
    return WL_OK;
}

static int compare_entries(const void *a, const void *b) {
    const bucket_entry *const first = a, *const second = b;
    const int order = strcmp(first->pattern, second->pattern);
    return order ? order : strcmp(first->word.text, second->word.text);
}

wl_status method_prepare(neighbor_finder *self) {
    const bool tries_all = self->kind == WL_METHOD_ALL_LETTERS;
    for (char letter = 'a'; tries_all && letter <= 'z'; letter++)
        TRY(add_letter(method_letters(self, 0), (span){&letter, 1}));
    const id_range range = lexicon_range(self->lexicon, tries_all ? 0 : self->length);
    for (uint32_t id = range.first; id < range.end; id++)
        TRY(index_word(self, id));
    const bucket_entry *const entries = self->buckets.items;
    if (self->buckets.count > 1)
        qsort(self->buckets.items, self->buckets.count, sizeof *entries, compare_entries);
    for (size_t i = 0; i < self->buckets.count; i++)
        self->distinct_patterns += i == 0 || strcmp(entries[i - 1].pattern, entries[i].pattern) != 0;
    return WL_OK;
}

void method_free(neighbor_finder *self) {
    for (size_t position = 0; position < self->length; position++)
        owned_texts_free(&self->letters[position]);
    owned_texts_free(&self->patterns);
    free(self->buckets.items);
}

/* A bucket is listed once, or a large one would take time quadratic in its size. */
static wl_status look_up_bucket(neighbor_finder *self, span key, span letter, id_list *found) {
    char pattern[KEY_CAPACITY];
    key_edit(key, letter, blank, nothing, pattern);
    bucket_entry *const entries = self->buckets.items;
    size_t at = 0;
    for (size_t end = self->buckets.count; at < end;) {
        const size_t middle = at + (end - at) / 2;
        if (strcmp(entries[middle].pattern, pattern) < 0)
            at = middle + 1;
        else
            end = middle;
    }
    for (; at < self->buckets.count && !entries[at].is_spent && strcmp(entries[at].pattern, pattern) == 0;
         at++) {
        entries[at].is_spent = true;
        TRY(ARRAY_PUSH(*found, entries[at].word.id));
    }
    return WL_OK;
}

wl_status method_expand(neighbor_finder *self, const char *key, id_list *found, size_t *tried) {
    size_t position = 0;
    for (const char *at = key; *at; at = key_after_letter(at), position++) {
        const owned_texts *const letters = method_letters(self, position);
        if (self->kind == WL_METHOD_BUCKETS) {
            TRY(look_up_bucket(self, span_of(key), key_letter(at), found));
            ++*tried;
        }
        for (size_t i = 0; i < letters->count; i++) {
            const span letter = span_of(letters->items[i]);
            if (span_equal(letter, key_letter(at))) continue;
            char edited[KEY_CAPACITY];
            const uint32_t id = lexicon_find(
                self->lexicon, key_edit(span_of(key), key_letter(at), letter, nothing, edited), self->length);
            if (id != NO_WORD) TRY(ARRAY_PUSH(*found, id));
            ++*tried;
        }
    }
    return WL_OK;
}
