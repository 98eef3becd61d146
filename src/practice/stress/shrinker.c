/* Each pass is two nested loops, whose counters `outer` and `inner` are kept between calls. A call moves them
 * on to the next change that is worth trying and makes it to `proposal`, or returns false if there is none.
 */
#include "practice/stress/shrinker.h"

enum { SMALL_CASE = 8 }; /* up to here, changes are also tried in pairs */

static test_case *in_focus(const shrinker *self, const case_series *series) {
    return &series->items[series->count - 1 - self->focus];
}

/* Drops the cases before the failing one: all of them if `inner` is 0, else all but the one `inner` before
 * it. */
static bool keep_one_earlier(shrinker *self) {
    const size_t earlier = self->best.count - 1;
    const size_t last_choice = earlier > 1 ? earlier : 0; /* keeping the only one would change nothing */
    if (self->focus > 0 || earlier == 0 || self->inner > last_choice) return false;
    const size_t kept = earlier - self->inner;
    if (kept < earlier) series_remove(&self->proposal, kept + 1, earlier - kept - 1);
    series_remove(&self->proposal, 0, kept);
    return true;
}

/* Halves, then quarters, and so on: `outer` is the size of a run, which is returned, and `inner` counts the
 * runs. */
static size_t next_run(shrinker *self, size_t count) {
    if (self->outer == 0) self->outer = larger(1, count / 2);
    while ((self->inner + 1) * self->outer > count) {
        self->outer /= 2;
        if (self->outer == 0) break;
        self->inner = 0;
    }
    return self->outer;
}

static bool drop_earlier(shrinker *self) {
    const size_t run = self->focus == 0 && self->best.count > 3 ? next_run(self, self->best.count - 1) : 0;
    series_remove(&self->proposal, self->inner * run, run);
    return run > 0;
}

static bool drop_words(shrinker *self) {
    test_case *const changed = in_focus(self, &self->proposal);
    const size_t run = next_run(self, changed->words.count);
    test_case_remove(changed, self->inner * run, run);
    return run > 0;
}

/* Moves an end to the word at `outer`, and drops the word at `inner` unless that is past the last. */
static bool move_end(shrinker *self) {
    test_case *const changed = in_focus(self, &self->proposal);
    short_word *const end = self->pass == MOVE_TARGET ? &changed->target : &changed->begin;
    const size_t count = changed->words.count, old = test_case_find(changed, end);
    for (; self->outer < count; self->outer++, self->inner = 0) {
        for (; self->outer != old && self->inner <= count; self->inner++) {
            if (count > SMALL_CASE && self->inner != self->outer && self->inner != old &&
                self->inner != count)
                continue;
            *end = changed->words.items[self->outer];
            if (self->inner < count) test_case_remove(changed, self->inner, 1);
            return true;
        }
    }
    return false;
}

/* Two words of a detour may only go together. Neighbours in the list have been tried as a run. */
static bool drop_two_words(shrinker *self) {
    test_case *const changed = in_focus(self, &self->proposal);
    while (self->inner + 1 >= self->outer) {
        self->outer++;
        self->inner = 0;
    }
    if (changed->words.count > SMALL_CASE || self->outer >= changed->words.count) return false;
    test_case_remove(changed, self->outer, 1);
    test_case_remove(changed, self->inner, 1);
    return true;
}

static void cut_letter(short_word *word, size_t position) {
    memmove(word->text + position, word->text + position + 1, sizeof word->text - position - 1);
}

/* `inner` counts positions from the end. Cases of one length are cut alike, since they may share words. */
static bool cut_letters(shrinker *self) {
    const size_t length = strlen(in_focus(self, &self->best)->begin.text);
    if (self->inner >= length) return false;
    const size_t position = length - 1 - self->inner;
    for (test_case *each = self->proposal.items; each <= series_last(&self->proposal); each++) {
        if (strlen(each->begin.text) != length) continue;
        cut_letter(&each->begin, position);
        cut_letter(&each->target, position);
        for (size_t i = 0; i < each->words.count; i++)
            cut_letter(&each->words.items[i], position);
    }
    return true;
}

static void start_pass(shrinker *self, shrink_pass pass, size_t focus) {
    self->pass = pass;
    self->focus = focus;
    self->outer = self->inner = 0;
    self->improved = false;
}

/* Moving an end without dropping a word counts only if the ladder gets shorter. */
static wl_status is_smaller(shrinker *self, bool *smaller_now) {
    test_case *const before = in_focus(self, &self->best), *const after = in_focus(self, &self->proposal);
    *smaller_now =
        (self->pass != MOVE_BEGIN && self->pass != MOVE_TARGET) || after->words.count < before->words.count;
    if (*smaller_now) return WL_OK;
    int32_t steps_before, steps_after;
    TRY(test_case_steps(before, &steps_before));
    TRY(test_case_steps(after, &steps_after));
    *smaller_now =
        steps_after != WL_NO_LADDER && (steps_before == WL_NO_LADDER || steps_after < steps_before);
    return WL_OK;
}

wl_status shrinker_propose(shrinker *self, bool *proposed) {
    static bool (*const passes[SHRINK_PASSES])(shrinker *) = {
        keep_one_earlier, drop_earlier, drop_words, move_end, move_end, drop_two_words, cut_letters};
    for (*proposed = false; self->focus < self->best.count && !*proposed;) {
        TRY(series_copy(&self->proposal, &self->best));
        if (passes[self->pass](self)) {
            TRY(is_smaller(self, proposed));
            if (!*proposed) shrinker_reject(self);
        } else if (self->improved) {
            start_pass(self, 0, 0);
        } else if (self->pass + 1 == self->pass_count) {
            start_pass(self, 0, self->focus + 1);
        } else {
            start_pass(self, self->pass + 1, self->focus);
        }
    }
    return WL_OK;
}

void shrinker_accept(shrinker *self) {
    const case_series replaced = self->best;
    self->best = self->proposal;
    self->proposal = replaced;
    /* These go on from the same place, where something else now stands. */
    if (self->pass == DROP_EARLIER || self->pass == DROP_WORDS || self->pass == CUT_LETTERS)
        self->improved = true;
    else
        start_pass(self, 0, 0);
}

void shrinker_reject(shrinker *self) {
    self->inner++;
}

void shrinker_free(shrinker *self) {
    series_free(&self->best);
    series_free(&self->proposal);
}
