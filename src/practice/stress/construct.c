/* Cases are built, because random words almost never have a ladder. A case gets a shape that makes ladders,
 * then perhaps a twist that breaks one, then decoys that look like steps, and last an order. */
#include "practice/stress/construct.h"

#include "practice/stress/large.h"

enum { USUAL_MOST_WORDS = 50, CASES_PER_EXTREME = 25 };

/* ---- Shapes ---- */

static void scatter(case_maker *self) {
    for (size_t tries = 0; self->out->words.count < self->size && tries < MAKER_ATTEMPTS * self->size;
         tries++) {
        short_word word = self->out->begin;
        for (size_t i = 0; i < self->position_count; i++)
            word.text[self->positions[i]] = maker_any_letter(self);
        maker_add(self, word);
    }
}

static void make_shape(case_maker *self) {
    /* Of ten cases, two are scattered, three are grown, and five get a ladder, two of them with shortcuts.
     * The first four have so few letters and positions that words are neighbours by chance. */
    const size_t shape = random_below(self->random, 10), size = self->size;
    const bool is_dense = shape < 4;
    if (is_dense) {
        const size_t most = size < 9 ? 3 : 5;
        maker_choose_letters(self, maker_between(self, 2, most));
        maker_choose_positions(self, maker_between(self, 2, most));
    } else {
        maker_choose_letters(self,
                             maker_one_in(self, 2) ? maker_between(self, 2, 5) : maker_between(self, 6, 26));
        maker_choose_positions(self,
                               maker_one_in(self, 3) ? maker_between(self, 1, self->length) : self->length);
    }
    self->out->begin = maker_any_word(self);
    if (shape < 2) {
        scatter(self);
        maker_aim_far(self);
    } else if (shape < 5) {
        const bool leaves_room = size > 3 && maker_one_in(self, 2);
        maker_grow(self, leaves_room ? size - 1 : size);
        maker_aim_far(self);
    } else {
        const bool has_shortcuts = shape < 7;
        maker_plant_ladder(self, maker_between(self, 1, larger(1, size)), has_shortcuts);
        maker_grow(self, maker_between(self, self->out->words.count, size));
    }
}

/* ---- Twists and decoys ---- */

/* Near a word but no step from it: two changes, two letters swapped, or the letters rotated. */
static short_word near_miss(case_maker *self, short_word word) {
    enum { TWO_CHANGES, SWAP, ROTATION, KINDS };
    const size_t kind = random_below(self->random, KINDS);
    if (kind == TWO_CHANGES || self->length == 1) {
        const size_t usual = self->position_count;
        self->position_count = self->length;
        word = maker_changed(self, maker_changed(self, word));
        self->position_count = usual;
        return word;
    }
    const size_t first = maker_between(self, 0, self->length - 2);
    const size_t last = kind == SWAP ? first + 1 : self->length - 1;
    const char moved = word.text[first];
    memmove(word.text + first, word.text + first + 1, last - first);
    word.text[last] = moved;
    return word;
}

/* Of sixteen cases, two lose the target, two lose any word, and three get a near miss for their target. */
static void twist(case_maker *self) {
    test_case *const made = self->out;
    const size_t kind = random_below(self->random, 16), target = test_case_find(made, &made->target);
    if (kind < 2 && target < made->words.count) {
        test_case_remove(made, target, 1);
    } else if (kind < 4 && made->words.count > 0) {
        test_case_remove(made, random_below(self->random, made->words.count), 1);
    } else if (kind < 7) {
        if (made->words.count == self->size && self->size > 0) made->words.count--;
        made->target = near_miss(self, maker_any_member(self));
        maker_add(self, made->target);
    }
}

static void add_decoys(case_maker *self) {
    for (size_t tries = 0; self->out->words.count < self->size && tries < MAKER_ATTEMPTS * self->size;
         tries++)
        maker_add(self,
                  maker_one_in(self, 4) ? maker_any_word(self) : near_miss(self, maker_any_member(self)));
}

static int compare_words(const void *a, const void *b) {
    return strcmp(((const short_word *)a)->text, ((const short_word *)b)->text);
}

static void swap_words(test_case *made, size_t a, size_t b) {
    const short_word kept = made->words.items[a];
    made->words.items[a] = made->words.items[b];
    made->words.items[b] = kept;
}

static void choose_order(case_maker *self) {
    test_case *const made = self->out;
    /* Every order from SHUFFLED on is shuffled, and the last two then move the target. */
    enum { AS_BUILT, SORTED, REVERSED, SHUFFLED, TARGET_FIRST = 6, TARGET_LAST, ORDERS };
    const size_t count = made->words.count, order = random_below(self->random, ORDERS);
    if (count < 2 || order == AS_BUILT) return;
    if (order == SORTED) {
        qsort(made->words.items, count, sizeof(short_word), compare_words);
    } else if (order == REVERSED) {
        for (size_t i = 0; i < count / 2; i++)
            swap_words(made, i, count - 1 - i);
    } else {
        for (size_t i = count - 1; i > 0; i--)
            swap_words(made, i, random_below(self->random, i + 1));
    }
    if (order >= TARGET_FIRST && test_case_lists(made, &made->target))
        swap_words(made, test_case_find(made, &made->target), order == TARGET_FIRST ? 0 : count - 1);
}

/* ---- Sizes ---- */

/* The widest level or the longest ladder that a list of the usual size can have. */
static void make_extreme(case_maker *self) {
    const bool is_wide = maker_one_in(self, 3);
    self->length = maker_one_in(self, 2) ? self->judge->max_length : larger(self->length, 3);
    self->size = smaller(USUAL_MOST_WORDS, self->judge->max_words);
    maker_start(self);
    for (size_t tries = 0;
         is_wide && tries < MAKER_ATTEMPTS * self->size && self->out->words.count + 3 < self->size; tries++)
        maker_add(self, maker_changed(self, self->out->begin));
    if (is_wide) {
        maker_grow(self, self->size);
        maker_aim_far(self);
    } else {
        maker_plant_ladder(self, self->size, false);
    }
    while (self->out->words.count < self->size)
        maker_add(self, maker_any_word(self));
}

static void make_usual(case_maker *self, double progress) {
    const wl_judge_info *const limits = self->judge;
    const size_t least = larger(limits->min_words, 1), usual = smaller(USUAL_MOST_WORDS, limits->max_words);
    /* Lists grow slowly at first, as `progress` goes from 0 to 1, so that an early failure is a small one. */
    const size_t growth = (size_t)(progress * progress * (double)usual + progress * 8);
    const size_t most = smaller(usual, larger(least, 3) + growth);
    self->size =
        maker_one_in(self, 40) ? limits->min_words : maker_between(self, larger(least, most / 2), most);
    make_shape(self);
    twist(self);
    const bool lists_begin = self->size > 1 && maker_one_in(self, 4);
    if (lists_begin) self->size--; /* the decoys must leave room for it */
    add_decoys(self);
    if (lists_begin && self->out->words.count <= self->size)
        self->out->words.items[self->out->words.count++] = self->out->begin;
}

bool case_is_large(wl_judge judge, size_t index, size_t total) {
    return total - index <= smaller(large_case_count(judge), total / CASES_PER_EXTREME);
}

wl_status construct_case(test_case *out, wl_judge judge, random_source *random, size_t index, size_t total) {
    const wl_judge_info *const limits = wl_judge_describe(judge);
    const bool is_large = case_is_large(judge, index, total);
    TRY(test_case_reserve(out, is_large ? limits->max_words : USUAL_MOST_WORDS));
    do {
        case_maker self = {.judge = limits, .random = random, .out = out};
        const size_t longest = maker_one_in(&self, 2) ? larger(limits->min_length, 4) : limits->max_length;
        self.length =
            maker_one_in(&self, 8) ? limits->max_length : maker_between(&self, limits->min_length, longest);
        out->words.count = 0;
        if (is_large)
            make_large_case(&self, judge, total - index);
        else if (total - index <= total / CASES_PER_EXTREME)
            make_extreme(&self);
        else
            make_usual(&self, (double)index / (double)total);
        TRY(self.status);
        choose_order(&self);
    } while (out->words.count < limits->min_words || letter_differences(&out->begin, &out->target) == 0);
    return WL_OK;
}
