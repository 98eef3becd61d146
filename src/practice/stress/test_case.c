#include "practice/stress/test_case.h"

wl_status test_case_reserve(test_case *self, size_t words) {
    TRY(ARRAY_RESERVE(self->words, words + 1));
    return ARRAY_RESERVE(self->pointers, words + 1);
}

wl_status test_case_copy(test_case *to, const test_case *from) {
    TRY(test_case_reserve(to, from->words.count));
    to->begin = from->begin;
    to->target = from->target;
    to->words.count = from->words.count;
    memcpy(to->words.items, from->words.items, from->words.count * sizeof(short_word));
    return WL_OK;
}

void test_case_free(test_case *self) {
    free(self->words.items);
    free(self->pointers.items);
}

size_t test_case_find(const test_case *self, const short_word *word) {
    size_t index = 0;
    while (index < self->words.count && strcmp(self->words.items[index].text, word->text) != 0)
        index++;
    return index;
}

void test_case_remove(test_case *self, size_t first, size_t count) {
    self->words.count -= count;
    memmove(self->words.items + first, self->words.items + first + count,
            (self->words.count - first) * sizeof(short_word));
}

wl_case test_case_view(test_case *self) {
    for (size_t i = 0; i < self->words.count; i++)
        self->pointers.items[i] = self->words.items[i].text;
    return (wl_case){self->begin.text, self->target.text, self->pointers.items, self->words.count};
}

wl_status test_case_steps(test_case *self, int32_t *steps) {
    const wl_case given = test_case_view(self);
    return wl_min_steps(given.begin, given.target, given.words, given.count, steps);
}

wl_status series_copy(case_series *to, const case_series *from) {
    series_free(to);
    for (size_t i = 0; i < from->count; i++) {
        TRY(ARRAY_PUSH(*to, (test_case){0}));
        TRY(test_case_copy(series_last(to), &from->items[i]));
    }
    return WL_OK;
}

void series_remove(case_series *self, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++)
        test_case_free(&self->items[i]);
    self->count -= count;
    memmove(self->items + first, self->items + first + count, (self->count - first) * sizeof *self->items);
}

void series_free(case_series *self) {
    for (size_t i = 0; i < self->count; i++)
        test_case_free(&self->items[i]);
    free(self->items);
    *self = (case_series){0};
}
