#include "stress/trial.h"

void trial_copy(trial *to, const trial *from) {
    to->begin = from->begin;
    to->target = from->target;
    to->words.count = 0;
    for (size_t i = 0; i < from->words.count; i++)
        must(ARRAY_PUSH(to->words, from->words.items[i]));
}

size_t trial_find(const trial *self, const short_word *word) {
    size_t index = 0;
    while (index < self->words.count && strcmp(self->words.items[index].text, word->text) != 0)
        index++;
    return index;
}

void trial_remove(trial *self, size_t first, size_t count) {
    self->words.count -= count;
    memmove(self->words.items + first, self->words.items + first + count,
            (self->words.count - first) * sizeof(short_word));
}

exercise trial_exercise(const trial *self, text_list *pointers) {
    pointers->count = 0;
    for (size_t i = 0; i < self->words.count; i++)
        must(ARRAY_PUSH(*pointers, self->words.items[i].text));
    return (exercise){self->begin.text, self->target.text, pointers->items, pointers->count};
}

int32_t trial_steps(const trial *self) {
    text_list pointers = {0};
    const exercise task = trial_exercise(self, &pointers);
    int32_t steps;
    must(wl_min_steps(task.begin, task.target, task.words, task.count, &steps));
    free(pointers.items);
    return steps;
}
