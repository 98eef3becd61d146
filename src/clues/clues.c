#include "clues/clues.h"

#include "clues/builtin.h"
#include "text/word.h"

wl_status wl_clues_new(wl_clues **clues) {
    if (!clues) return WL_ERROR_ARGUMENT;
    *clues = allocate_zeroed(1, sizeof **clues);
    return *clues ? WL_OK : WL_ERROR_MEMORY;
}

void wl_clues_free(wl_clues *clues) {
    if (!clues) return;
    free(clues->own.items);
    owned_texts_free(&clues->texts);
    free(clues->found_text.items);
    free(clues);
}

static wl_status keep(wl_clues *self, span text, const char **kept) {
    TRY(owned_texts_push(&self->texts, text));
    *kept = self->texts.items[self->texts.count - 1];
    return WL_OK;
}

static wl_status join_on_one_line(span text, byte_list *out) {
    for (span token; (token = span_take_token(&text, "")).size > 0;) {
        if (out->count > 0) TRY(bytes_append_text(out, " "));
        TRY(bytes_append(out, token.data, token.size));
    }
    return out->count > 0 ? WL_OK : WL_ERROR_CONTENT;
}

wl_status clues_add(wl_clues *self, span entry, span clue, size_t order) {
    word parsed;
    own_clue added = {.order = order};
    TRY(word_parse(entry, &parsed));
    if (utf8_valid_size(clue) < clue.size) return WL_ERROR_CONTENT;
    byte_list line = {0};
    wl_status status = join_on_one_line(clue, &line);
    if (status == WL_OK) status = keep(self, bytes_span(&line), &added.text);
    free(line.items);
    TRY(status);
    TRY(keep(self, word_key(&parsed), &added.key));
    TRY(keep(self, span_of(word_text(&parsed)), &added.word));
    self->is_sorted = false;
    return ARRAY_PUSH(self->own, added);
}

wl_status wl_clues_add(wl_clues *clues, const char *text, const char *clue) {
    if (!clues || !text || !clue) return WL_ERROR_ARGUMENT;
    return clues_add(clues, span_of(text), span_of(clue), clues->own.count);
}

static int compare_clues(const void *a, const void *b) {
    const own_clue *const first = a, *const second = b;
    const int by_key = strcmp(first->key, second->key);
    return by_key ? by_key : (first->order > second->order) - (first->order < second->order);
}

void clues_sort(wl_clues *self) {
    if (!self->is_sorted && self->own.count > 1)
        qsort(self->own.items, self->own.count, sizeof *self->own.items, compare_clues);
    self->is_sorted = true;
}

/* The one that was added last, or NULL. */
static const char *find_own(wl_clues *self, const char *key) {
    clues_sort(self);
    size_t low = 0, high = self->own.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(self->own.items[middle].key, key) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && strcmp(self->own.items[low - 1].key, key) == 0 ? self->own.items[low - 1].text : NULL;
}

wl_status wl_clues_find(wl_clues *clues, const char *text, const wl_word_clue **clue) {
    word parsed;
    if (!clues || !clue) return WL_ERROR_ARGUMENT;
    TRY(word_from_argument(text, &parsed));
    clues->found = (wl_word_clue){find_own(clues, parsed.key), WL_SOURCE_OWN};
    if (!clues->found.text) TRY(builtin_clue(word_key(&parsed), &clues->found_text, &clues->found));
    *clue = clues->found.text ? &clues->found : NULL;
    return WL_OK;
}
