#include "practice/stress/large.h"

enum {
    LONG_CHAIN = 300, /* more steps than a byte can count */
    DIAMONDS = 40,    /* 2^40 ways through */
    SPARSE_LADDER = 50,
    DICTIONARY_LENGTH = 5, /* as in the site's large lists */
    TAIL = 30,
};

static void start(case_maker *self, size_t length, size_t size) {
    self->length = length;
    self->size = size;
    maker_start(self);
}

/* Adds a word one step from `last` and from no other, and makes it the last. */
static void extend(case_maker *self, short_word *last) {
    for (size_t tries = 0; tries < MAKER_ATTEMPTS; tries++) {
        const short_word next = maker_changed(self, *last);
        if (maker_neighbors_of(self->out, &next) > 1 || !maker_add(self, next)) continue;
        *last = next;
        return;
    }
}

/* A diamond changes two letters in either order (hit, hot or bit, bot), and so doubles the ways through. */
static void add_diamond(case_maker *self, short_word *last) {
    for (size_t tries = 0; tries < MAKER_ATTEMPTS; tries++) {
        const short_word left = maker_changed(self, *last), right = maker_changed(self, *last);
        short_word both = left;
        for (size_t i = 0; i < self->length; i++)
            if (right.text[i] != last->text[i]) both.text[i] = right.text[i];
        if (letter_differences(&left, &right) != 2 || maker_neighbors_of(self->out, &left) > 1 ||
            maker_neighbors_of(self->out, &right) > 1 || maker_neighbors_of(self->out, &both) > 0)
            continue;
        maker_add(self, left);
        maker_add(self, right);
        maker_add(self, both);
        *last = both;
        return;
    }
}

static void make_long_chain(case_maker *self) {
    start(self, self->judge->max_length, LONG_CHAIN);
    maker_plant_ladder(self, LONG_CHAIN, false);
}

/* A full list of the longest words, few of them in reach. */
static void make_sparse(case_maker *self) {
    start(self, self->judge->max_length, self->judge->max_words);
    maker_plant_ladder(self, SPARSE_LADDER, false);
    while (self->out->words.count < self->size)
        maker_add(self, maker_any_word(self));
}

/* A full list, all in reach, with the target on a tail beyond the rest. Comparing all pairs is slow on it. */
static void make_all_in_reach(case_maker *self) {
    start(self, DICTIONARY_LENGTH, self->judge->max_words);
    maker_grow(self, self->size - TAIL);
    maker_aim_far(self);
    for (size_t i = 0; i < TAIL; i++)
        extend(self, &self->out->target);
}

/* A search that marks words only when they leave the queue takes every way through. */
static void make_diamonds(case_maker *self) {
    start(self, DICTIONARY_LENGTH, self->judge->max_words);
    self->out->target = self->out->begin;
    for (size_t i = 0; i < DIAMONDS; i++)
        add_diamond(self, &self->out->target);
}

/* Diamonds that lead nowhere, beside a longer way with two ladders. Building paths forwards explores them
 * all. */
static void make_dead_ends(case_maker *self) {
    make_diamonds(self);
    self->out->target = self->out->begin;
    for (size_t i = 0; i < (size_t)2 * DIAMONDS; i++)
        extend(self, &self->out->target);
    add_diamond(self, &self->out->target);
}

size_t large_case_count(wl_judge judge) {
    return judge == WL_LEETCODE_127 || judge == WL_LEETCODE_126 ? 8 : 0;
}

void make_large_case(case_maker *self, wl_judge judge, size_t from_end) {
    void (*const makers[])(case_maker *) = {make_all_in_reach,
                                            judge == WL_LEETCODE_126 ? make_dead_ends : make_diamonds,
                                            make_sparse, make_long_chain};
    makers[(from_end - 1) % COUNT_OF(makers)](self);
}
