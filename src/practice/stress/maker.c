#include "practice/stress/maker.h"

size_t maker_between(case_maker *self, size_t least, size_t most) {
    return least + random_below(self->random, most - least + 1);
}

bool maker_one_in(case_maker *self, size_t chances) {
    return random_below(self->random, chances) == 0;
}

/* The first and last letters are favoured, since loops over the alphabet go wrong there. */
void maker_choose_letters(case_maker *self, size_t count) {
    const char *const all = self->judge->letters;
    const size_t total = strlen(all);
    self->letter_count = 0;
    while (self->letter_count < smaller(count, total)) {
        size_t index;
        if (maker_one_in(self, 4))
            index = maker_one_in(self, 2) ? total - 1 : 0;
        else
            index = random_below(self->random, total);
        if (!memchr(self->letters, all[index], self->letter_count))
            self->letters[self->letter_count++] = all[index];
    }
}

void maker_choose_positions(case_maker *self, size_t count) {
    for (uint32_t i = 0; i < self->length; i++)
        self->positions[i] = i;
    random_shuffle(self->random, self->positions, self->length);
    self->position_count = smaller(count, self->length);
}

char maker_any_letter(case_maker *self) {
    return self->letters[random_below(self->random, self->letter_count)];
}

short_word maker_any_word(case_maker *self) {
    short_word word = {{0}};
    for (size_t i = 0; i < self->length; i++)
        word.text[i] = maker_any_letter(self);
    return word;
}

void maker_start(case_maker *self) {
    maker_choose_letters(self, sizeof self->letters - 1);
    maker_choose_positions(self, self->length);
    self->out->begin = maker_any_word(self);
}

short_word maker_changed(case_maker *self, short_word word) {
    char *const letter = &word.text[self->positions[random_below(self->random, self->position_count)]];
    for (const char old = *letter; *letter == old;)
        *letter = maker_any_letter(self);
    return word;
}

size_t letter_differences(const short_word *a, const short_word *b) {
    size_t count = 0;
    for (size_t i = 0; a->text[i]; i++)
        count += a->text[i] != b->text[i];
    return count;
}

short_word maker_any_member(case_maker *self) {
    const size_t index = random_below(self->random, self->out->words.count + 1);
    return index < self->out->words.count ? self->out->words.items[index] : self->out->begin;
}

bool maker_add(case_maker *self, short_word word) {
    if (self->out->words.count >= self->size || letter_differences(&word, &self->out->begin) == 0 ||
        test_case_lists(self->out, &word))
        return false;
    self->out->words.items[self->out->words.count++] = word;
    return true;
}

size_t maker_neighbors_of(const test_case *made, const short_word *word) {
    size_t count = letter_differences(word, &made->begin) <= 1;
    for (size_t i = 0; i < made->words.count; i++)
        count += letter_differences(word, &made->words.items[i]) <= 1;
    return count;
}

void maker_plant_ladder(case_maker *self, size_t steps, bool shortcuts) {
    short_word last = self->out->begin;
    for (size_t failures = 0; steps > 0 && failures < MAKER_ATTEMPTS; failures++) {
        const short_word next = maker_changed(self, last);
        if ((!shortcuts && maker_neighbors_of(self->out, &next) > 1) || !maker_add(self, next)) continue;
        last = next;
        failures = 0;
        steps--;
    }
    self->out->target = last;
}

void maker_grow(case_maker *self, size_t size) {
    for (size_t tries = 0; self->out->words.count < size && tries < MAKER_ATTEMPTS * size; tries++)
        maker_add(self, maker_changed(self, maker_any_member(self)));
}

void maker_aim_far(case_maker *self) {
    test_case *const made = self->out;
    short_word best = maker_any_member(self);
    for (int32_t tries = 0, most = 0; tries < 4; tries++) {
        made->target = maker_any_member(self);
        int32_t steps = 0;
        if (self->status == WL_OK) self->status = test_case_steps(made, &steps);
        if (steps <= most) continue;
        most = steps;
        best = made->target;
    }
    made->target = best;
}
