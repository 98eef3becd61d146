/* Every accepted change leaves fewer words, or else shorter words, or else a shorter ladder, so shrinking
 * ends. */
#include "stress/shrink.h"

enum { SMALL_CASE = 8 }; /* up to here, changes are also tried in pairs */

/* Seconds. Time-outs and large cases are slow to try, and nobody would read a large one anyway. */
static const double short_patience = 10, long_patience = 60;
enum { LARGE_CASE = 100 };

typedef struct {
    subject *program;
    verdict kind;
    trial *best, candidate;
    outcome result;
    double start;
    bool out_of_time;
} shrinker;

static trial *fresh_candidate(shrinker *self) {
    trial_copy(&self->candidate, self->best);
    return &self->candidate;
}

static bool is_legal(const shrinker *self) {
    text_list pointers = {0};
    problem unused;
    const exercise task = trial_exercise(&self->candidate, &pointers);
    const bool legal =
        strcmp(task.begin, task.target) != 0 && judge_accepts(self->program->judge, task, &unused);
    free(pointers.items);
    return legal;
}

static bool adopt_if_failing(shrinker *self) {
    static char label[] = "shrinking";
    const double spent = seconds_now() - self->start;
    const bool is_slow = self->kind == VERDICT_TIMEOUT || self->best->words.count > LARGE_CASE;
    const double patience = is_slow ? short_patience : long_patience;
    self->out_of_time = spent > patience;
    if (self->out_of_time || !is_legal(self)) return false;
    progress_show(label, (size_t)(10 * spent), (size_t)(10 * patience));
    subject_run(self->program, &self->candidate, &self->result);
    if (self->result.verdict == self->kind) trial_copy(self->best, &self->candidate);
    return self->result.verdict == self->kind;
}

static bool drop_words(shrinker *self) {
    const size_t before = self->best->words.count;
    for (size_t run = larger(1, before / 2); run > 0; run /= 2) {
        for (size_t first = 0; first + run <= self->best->words.count && !self->out_of_time;) {
            trial_remove(fresh_candidate(self), first, run);
            if (!adopt_if_failing(self)) first += run;
        }
    }
    return self->best->words.count < before;
}

/* Two words of a detour may only go together. */
static bool drop_two_words(shrinker *self) {
    const size_t count = self->best->words.count;
    for (size_t second = 2; count <= SMALL_CASE && second < count; second++) {
        for (size_t first = 0; first + 1 < second; first++) {
            trial_remove(fresh_candidate(self), second, 1);
            trial_remove(&self->candidate, first, 1);
            if (adopt_if_failing(self)) return true;
        }
    }
    return false;
}

static short_word *end_of(trial *test, bool is_target) {
    return is_target ? &test->target : &test->begin;
}

/* Moves an end to a listed word, and drops the word at `dropped` unless that is past the last. */
static bool try_move(shrinker *self, bool is_target, size_t index, size_t dropped) {
    trial *const moved = fresh_candidate(self);
    *end_of(moved, is_target) = moved->words.items[index];
    if (dropped < moved->words.count)
        trial_remove(moved, dropped, 1);
    else if ((uint32_t)trial_steps(moved) >= (uint32_t)trial_steps(self->best))
        return false;
    return adopt_if_failing(self);
}

static bool move_end(shrinker *self, bool is_target) {
    const size_t count = self->best->words.count, old = trial_find(self->best, end_of(self->best, is_target));
    for (size_t index = 0; index < count && !self->out_of_time; index++) {
        for (size_t dropped = 0; index != old && dropped <= count; dropped++) {
            const bool is_worth_trying =
                count <= SMALL_CASE || dropped == index || dropped == old || dropped == count;
            if (is_worth_trying && try_move(self, is_target, index, dropped)) return true;
        }
    }
    return false;
}

static void cut_letter(short_word *word, size_t position) {
    memmove(word->text + position, word->text + position + 1, sizeof word->text - position - 1);
}

static bool cut_letters(shrinker *self) {
    const size_t before = strlen(self->best->begin.text);
    for (size_t position = before; position-- > 0;) {
        trial *const shorter = fresh_candidate(self);
        cut_letter(&shorter->begin, position);
        cut_letter(&shorter->target, position);
        for (size_t i = 0; i < shorter->words.count; i++)
            cut_letter(&shorter->words.items[i], position);
        adopt_if_failing(self);
    }
    return strlen(self->best->begin.text) < before;
}

bool shrink(subject *program, trial *failing, verdict kind) {
    shrinker self = {.program = program, .kind = kind, .best = failing, .start = seconds_now()};
    while (drop_words(&self) || move_end(&self, false) || move_end(&self, true) || drop_two_words(&self) ||
           cut_letters(&self)) {
    }
    free(self.candidate.words.items);
    outcome_free(&self.result);
    return !self.out_of_time;
}
