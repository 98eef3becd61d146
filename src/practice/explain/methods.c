#include "practice/explain/methods.h"

static const span nothing = {"", 0}, blank = {"_", 1};

static wl_status keep_text(neighbor_finder *self, span text, const char **kept) {
    TRY(owned_texts_push(&self->texts, text));
    *kept = self->texts.items[self->texts.count - 1];
    return WL_OK;
}

static wl_status index_word(neighbor_finder *self, uint32_t id) {
    const span key = span_of(lexicon_key(self->lexicon, id));
    size_t position = 0;
    for (const char *at = key.data; *at; at = key_after_letter(at), position++) {
        const span letter = key_letter(at);
        char pattern[KEY_CAPACITY];
        bucket_entry entry = {.order = lexicon_text(self->lexicon, id), .id = id};
        TRY(keep_text(self, key_edit(key, letter, blank, nothing, pattern), &entry.pattern));
        if (self->kind != WL_METHOD_BUCKETS) TRY(keep_text(self, key_letter_text(letter), &entry.order));
        if (self->kind == WL_METHOD_SEEN_LETTERS) TRY(letter_set_add(&self->letters[position], letter));
        TRY(ARRAY_PUSH(self->buckets, entry));
    }
    return WL_OK;
}

static wl_status collect_all_letters(neighbor_finder *self) {
    TRY(letter_set_add_key(self->letters, "abcdefghijklmnopqrstuvwxyz"));
    for (uint32_t id = 0; id < self->lexicon->size; id++)
        TRY(letter_set_add_key(self->letters, lexicon_key(self->lexicon, id)));
    return WL_OK;
}

static int compare_entries(const void *a, const void *b) {
    const bucket_entry *const first = a, *const second = b;
    const int order = strcmp(first->pattern, second->pattern);
    return order ? order : strcmp(first->order, second->order);
}

wl_status method_prepare(neighbor_finder *self) {
    for (size_t position = 0; position < self->length; position++)
        self->letters[position].seed = self->lexicon->seed;
    if (self->kind == WL_METHOD_ALL_LETTERS) TRY(collect_all_letters(self));
    const id_range range = lexicon_range(self->lexicon, self->length);
    for (uint32_t id = range.first; id < range.end; id++)
        TRY(index_word(self, id));
    for (size_t position = 0; position < self->length; position++)
        letters_sort(self->letters[position].letters.items, self->letters[position].letters.count);
    const bucket_entry *const entries = self->buckets.items;
    if (self->buckets.count > 1)
        qsort(self->buckets.items, self->buckets.count, sizeof *entries, compare_entries);
    if (self->kind != WL_METHOD_BUCKETS) return WL_OK;
    for (size_t i = 0; i < self->buckets.count; i++)
        if (i == 0 || strcmp(entries[i - 1].pattern, entries[i].pattern) != 0) self->distinct_patterns++;
    return WL_OK;
}

void method_free(neighbor_finder *self) {
    for (size_t position = 0; position < self->length; position++)
        letter_set_free(&self->letters[position]);
    owned_texts_free(&self->texts);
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
        TRY(ARRAY_PUSH(*found, entries[at].id));
    }
    return WL_OK;
}

static size_t letters_other_than(const letter_set *sorted, span own) {
    for (size_t first = 0, end = sorted->letters.count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        const int order = letter_compare(sorted->letters.items[middle], own);
        if (order == 0) return sorted->letters.count - 1;
        if (order < 0)
            first = middle + 1;
        else
            end = middle;
    }
    return sorted->letters.count;
}

wl_status method_expand(neighbor_finder *self, const char *key, id_list *found, size_t *tried) {
    size_t position = 0;
    for (const char *at = key; *at; at = key_after_letter(at), position++) {
        TRY(look_up_bucket(self, span_of(key), key_letter(at), found));
        *tried += self->kind == WL_METHOD_BUCKETS
                      ? 1
                      : letters_other_than(method_letters(self, position), key_letter(at));
    }
    return WL_OK;
}
