/* Cases are built, because random words almost never have a ladder. A case gets a shape that makes ladders,
 * then perhaps a twist that breaks one, then decoys that look like steps, and last an order. */
#include "stress/trial.h"

enum {
    USUAL_MOST_WORDS = 50,
    /* Large cases keep the reachable part small, so that a right solution that compares all pairs stays
       quick. */
    LONG_CHAIN = 300,
    LARGE_CASES = 6,
    ATTEMPTS = 60,
};

typedef struct {
    const judge *judge;
    random_source *random;
    trial *out;
    size_t length, size; /* of the words, and of the list */
    char letters[27];
    size_t letter_count;
    uint32_t positions[10]; /* shuffled; steps use the first `position_count` */
    size_t position_count;
} maker;

static size_t between(maker *self, size_t least, size_t most) {
    return least + random_below(self->random, most - least + 1);
}

static bool one_in(maker *self, size_t chances) {
    return random_below(self->random, chances) == 0;
}

/* The first and last letters are favoured, since loops over the alphabet go wrong there. */
static void choose_letters(maker *self, size_t count) {
    const char *const all = self->judge->letters;
    self->letter_count = 0;
    while (self->letter_count < smaller(count, strlen(all))) {
        const size_t index =
            one_in(self, 4) ? one_in(self, 2) * (strlen(all) - 1) : random_below(self->random, strlen(all));
        if (!memchr(self->letters, all[index], self->letter_count))
            self->letters[self->letter_count++] = all[index];
    }
}

static void choose_positions(maker *self, size_t count) {
    for (uint32_t i = 0; i < self->length; i++)
        self->positions[i] = i;
    random_shuffle(self->random, self->positions, self->length);
    self->position_count = smaller(count, self->length);
}

static char any_letter(maker *self) {
    return self->letters[random_below(self->random, self->letter_count)];
}

static short_word any_word(maker *self) {
    short_word word = {{0}};
    for (size_t i = 0; i < self->length; i++)
        word.text[i] = any_letter(self);
    return word;
}

static short_word changed(maker *self, short_word word) {
    char *const letter = &word.text[self->positions[random_below(self->random, self->position_count)]];
    for (const char old = *letter; *letter == old;)
        *letter = any_letter(self);
    return word;
}

static size_t differences(const short_word *a, const short_word *b) {
    size_t count = 0;
    for (size_t i = 0; a->text[i]; i++)
        count += a->text[i] != b->text[i];
    return count;
}

static short_word any_member(maker *self) {
    const size_t index = random_below(self->random, self->out->words.count + 1);
    return index < self->out->words.count ? self->out->words.items[index] : self->out->begin;
}

static bool add(maker *self, short_word word) {
    if (self->out->words.count >= self->size || differences(&word, &self->out->begin) == 0 ||
        trial_lists(self->out, &word))
        return false;
    must(ARRAY_PUSH(self->out->words, word));
    return true;
}

/* ---- Shapes ---- */

static size_t neighbors_of(const trial *made, const short_word *word) {
    size_t count = differences(word, &made->begin) <= 1;
    for (size_t i = 0; i < made->words.count; i++)
        count += differences(word, &made->words.items[i]) <= 1;
    return count;
}

/* Without shortcuts, each word touches only the one before it. */
static void plant_ladder(maker *self, size_t steps, bool shortcuts) {
    short_word last = self->out->begin;
    for (size_t failures = 0; steps > 0 && failures < ATTEMPTS; failures++) {
        const short_word next = changed(self, last);
        if ((!shortcuts && neighbors_of(self->out, &next) > 1) || !add(self, next)) continue;
        last = next;
        failures = 0;
        steps--;
    }
    self->out->target = last;
}

/* Growth from words already there makes branches, detours, cycles and shortcuts. */
static void grow(maker *self, size_t size) {
    for (size_t tries = 0; self->out->words.count < size && tries < ATTEMPTS * size; tries++)
        add(self, changed(self, any_member(self)));
}

static void scatter(maker *self) {
    for (size_t tries = 0; self->out->words.count < self->size && tries < ATTEMPTS * self->size; tries++) {
        short_word word = self->out->begin;
        for (size_t i = 0; i < self->position_count; i++)
            word.text[self->positions[i]] = any_letter(self);
        add(self, word);
    }
}

/* The word that is hardest to reach tests the most. */
static void aim_far(maker *self) {
    trial *const made = self->out;
    short_word best = made->target = any_member(self);
    for (int32_t tries = 0, most = 0; tries < 4; tries++) {
        made->target = any_member(self);
        const int32_t steps = trial_steps(made);
        if (steps <= most) continue;
        most = steps;
        best = made->target;
    }
    made->target = best;
}

static void make_shape(maker *self) {
    const size_t shape = random_below(self->random, 10), size = self->size;
    if (shape < 4) {
        choose_letters(self, between(self, 2, size < 9 ? 3 : 5));
        choose_positions(self, between(self, 2, size < 9 ? 3 : 5));
    } else {
        choose_letters(self, one_in(self, 2) ? between(self, 2, 5) : between(self, 6, 26));
        choose_positions(self, one_in(self, 3) ? between(self, 1, self->length) : self->length);
    }
    self->out->begin = any_word(self);
    if (shape < 2) {
        scatter(self);
        aim_far(self);
    } else if (shape < 5) {
        grow(self, size - (size > 3 && one_in(self, 2)));
        aim_far(self);
    } else {
        plant_ladder(self, between(self, 1, larger(1, size)), shape < 7);
        grow(self, between(self, self->out->words.count, size));
    }
}

/* ---- Twists and decoys ---- */

/* Near a word but no step from it: two changes, two letters swapped, or the letters rotated. */
static short_word near_miss(maker *self, short_word word) {
    const size_t kind = random_below(self->random, 3);
    if (kind == 0 || self->length == 1) {
        const size_t usual = self->position_count;
        self->position_count = self->length;
        word = changed(self, changed(self, word));
        self->position_count = usual;
        return word;
    }
    const size_t first = between(self, 0, self->length - 2), last = kind == 1 ? first + 1 : self->length - 1;
    const char moved = word.text[first];
    memmove(word.text + first, word.text + first + 1, last - first);
    word.text[last] = moved;
    return word;
}

static void twist(maker *self) {
    trial *const made = self->out;
    const size_t kind = random_below(self->random, 16), target = trial_find(made, &made->target);
    if (kind < 2 && target < made->words.count) {
        trial_remove(made, target, 1);
    } else if (kind < 4 && made->words.count > 0) {
        trial_remove(made, random_below(self->random, made->words.count), 1);
    } else if (kind < 7) {
        if (made->words.count == self->size && self->size > 0) made->words.count--;
        made->target = near_miss(self, any_member(self));
        add(self, made->target);
    }
}

static void add_decoys(maker *self) {
    for (size_t tries = 0; self->out->words.count < self->size && tries < ATTEMPTS * self->size; tries++)
        add(self, one_in(self, 4) ? any_word(self) : near_miss(self, any_member(self)));
}

static int compare_words(const void *a, const void *b) {
    return strcmp(((const short_word *)a)->text, ((const short_word *)b)->text);
}

static void swap_words(trial *made, size_t a, size_t b) {
    const short_word kept = made->words.items[a];
    made->words.items[a] = made->words.items[b];
    made->words.items[b] = kept;
}

static void choose_order(maker *self) {
    trial *const made = self->out;
    const size_t count = made->words.count, order = random_below(self->random, 8);
    if (count < 2 || order == 0) return;
    if (order == 1) qsort(made->words.items, count, sizeof(short_word), compare_words);
    for (size_t i = 0; order == 2 && i < count / 2; i++)
        swap_words(made, i, count - 1 - i);
    for (size_t i = count - 1; order > 2 && i > 0; i--)
        swap_words(made, i, random_below(self->random, i + 1));
    if (order > 5 && trial_lists(made, &made->target))
        swap_words(made, trial_find(made, &made->target), order == 6 ? 0 : count - 1);
}

/* ---- Sizes ---- */

/* The longest ladder, the widest level, or the most words that the judge allows. */
static void make_extreme(maker *self, bool is_large) {
    const size_t usual = smaller(USUAL_MOST_WORDS, self->judge->most_words),
                 kind = random_below(self->random, 3);
    self->length = is_large || one_in(self, 2) ? self->judge->most_length : larger(self->length, 3);
    self->size = is_large ? self->judge->most_words : usual;
    choose_letters(self, 26);
    choose_positions(self, self->length);
    self->out->begin = any_word(self);
    for (size_t tries = 0; kind == 0 && tries < ATTEMPTS * usual && self->out->words.count + 3 < usual;
         tries++)
        add(self, changed(self, self->out->begin));
    if (kind == 0) {
        grow(self, usual);
        aim_far(self);
    } else {
        plant_ladder(self, usual, false);
    }
    while (self->out->words.count < self->size)
        add(self, any_word(self));
}

static void make_long_chain(maker *self) {
    self->length = self->judge->most_length;
    self->size = LONG_CHAIN;
    choose_letters(self, 26);
    choose_positions(self, self->length);
    self->out->begin = any_word(self);
    plant_ladder(self, LONG_CHAIN, false);
}

static void make_usual(maker *self, double progress) {
    const judge *const limits = self->judge;
    const size_t least = larger(limits->least_words, 1),
                 usual = smaller(USUAL_MOST_WORDS, limits->most_words);
    const size_t most =
        smaller(usual, larger(least, 3) + (size_t)(progress * progress * (double)usual + progress * 8));
    self->size = one_in(self, 40) ? limits->least_words : between(self, larger(least, most / 2), most);
    make_shape(self);
    twist(self);
    const bool lists_begin = self->size > 1 && one_in(self, 4);
    self->size -= lists_begin;
    add_decoys(self);
    if (lists_begin && self->out->words.count <= self->size)
        must(ARRAY_PUSH(self->out->words, self->out->begin));
}

void trial_construct(trial *out, const judge *which, random_source *random, size_t index, size_t total) {
    const size_t left = total - index, extremes = total / 25;
    const bool is_large = which->most_words > LONG_CHAIN && left <= smaller(LARGE_CASES, extremes);
    do {
        maker self = {.judge = which, .random = random, .out = out};
        const size_t longest = one_in(&self, 2) ? larger(which->least_length, 4) : which->most_length;
        self.length = one_in(&self, 8) ? which->most_length : between(&self, which->least_length, longest);
        out->words.count = 0;
        if (is_large && left > LARGE_CASES - 2)
            make_long_chain(&self);
        else if (left <= extremes)
            make_extreme(&self, is_large);
        else
            make_usual(&self, (double)index / (double)total);
        choose_order(&self);
    } while (out->words.count < which->least_words || differences(&out->begin, &out->target) == 0);
}
