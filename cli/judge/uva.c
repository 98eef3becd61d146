#include "judge/uva.h"

#include <inttypes.h>

#include "input.h"
#include "judge/solver.h"
#include "output.h"

typedef struct {
    owned_texts words, ends;
    bool is_closed; /* its dictionary has ended */
} uva_set;

typedef struct {
    const judge *judge;
    const char *source_name;
    size_t line;
    ARRAY(uva_set) sets;
    char *stated_count;
} uva_input;

static _Noreturn void refuse(const uva_input *self, span text, const char *fault) {
    text = span_clip(text, 60);
    fail("%s: line %zu: '%.*s' is %s", self->source_name, self->line, (int)text.size, text.data, fault);
}

static char *read_word(const uva_input *self, span field) {
    const wl_status status = normalize_field(field, NULL, NULL);
    if (status != WL_OK) refuse(self, field, wl_status_text(status));
    return copy_text(field);
}

static void read_line(uva_input *self, span line) {
    const bool has_sets = self->judge == &judges[UVA_429];
    span rest = line;
    const span first = take_field(&rest), second = take_field(&rest);
    if (take_field(&rest).size > 0) refuse(self, line, "neither a word nor a pair of words");
    uva_set *set = &self->sets.items[self->sets.count - 1];
    if (second.size > 0) {
        if (has_sets && !set->is_closed) refuse(self, line, "a pair before the '*' that ends the dictionary");
        must(ARRAY_PUSH(set->ends, read_word(self, first)));
        must(ARRAY_PUSH(set->ends, read_word(self, second)));
        set->is_closed = true;
        return;
    }
    if (set->is_closed) {
        if (!has_sets) refuse(self, line, "not a pair of words");
        must(ARRAY_PUSH(self->sets, (uva_set){0}));
        set = &self->sets.items[self->sets.count - 1];
    }
    if (has_sets && span_equal(first, span_of("*")))
        set->is_closed = true;
    else if (has_sets && span_is_digits(first) && !self->stated_count && self->sets.count == 1 &&
             set->words.count == 0)
        self->stated_count = copy_text(first);
    else
        must(ARRAY_PUSH(set->words, read_word(self, first)));
}

static void read_input(uva_input *self, span text) {
    must(ARRAY_PUSH(self->sets, (uva_set){0}));
    while (text.size > 0) {
        const span line = span_take_line(&text);
        self->line++;
        if (!is_filler_line(line)) read_line(self, span_trim(line));
    }
    if (!self->sets.items[self->sets.count - 1].is_closed)
        fail(
            "%s: line %zu: the input ends before its pairs; %s wants words, a line each, then %s, then pairs",
            self->source_name, self->line, self->judge->title,
            self->judge == &judges[UVA_429] ? "'*'" : "a blank line");
    if (self->stated_count && strtoull(self->stated_count, NULL, 10) != self->sets.count)
        say("%s: warning: it announces %s sets, but has %zu", self->source_name, self->stated_count,
            self->sets.count);
}

static void answer_pair(const uva_input *self, const case_solver *solver, char *const *ends, bool is_first,
                        bool as_json) {
    const bool wants_ladder = self->judge == &judges[UVA_10150];
    const bool may_start = !wants_ladder || engine_find(&solver->source, ends[0]).word;
    json_t *const ladder = may_start ? solver_ladder(solver, ends[0], ends[1]) : json_array();
    const int32_t steps = json_ladder_steps(ladder);
    if (as_json) {
        json_t *const answer = !wants_ladder ? json_integer(steps)
                               : steps < 0   ? json_string("No solution.")
                                             : json_incref(ladder);
        print_json(json_pack("{s:s, s:s, s:s, s:o, s:O}", "judge", self->judge->name, "begin", ends[0],
                             "target", ends[1], "answer", answer, "ladder", ladder));
    } else if (wants_ladder) {
        printf("%s%s", is_first ? "" : "\n", steps < 0 ? "No solution.\n" : "");
        for (size_t i = 0; i < json_array_size(ladder); i++)
            puts(json_string_value(json_array_get(ladder, i)));
    } else {
        printf("%s %s %" PRId32 "\n", ends[0], ends[1], steps);
    }
    output_check();
    json_decref(ladder);
}

void uva_answer(const judge *which, span text, const char *source_name, bool as_json) {
    uva_input self = {.judge = which, .source_name = source_name};
    read_input(&self, text);
    for (uva_set *set = self.sets.items; set < self.sets.items + self.sets.count; set++) {
        if (set > self.sets.items && !as_json) putchar('\n');
        case_solver solver = solver_open((const char *const *)set->words.items, set->words.count);
        for (size_t i = 0; i < set->ends.count; i += 2)
            answer_pair(&self, &solver, set->ends.items + i, i == 0, as_json);
        solver_close(&solver);
        owned_texts_free(&set->words);
        owned_texts_free(&set->ends);
    }
    free(self.sets.items);
    free(self.stated_count);
}
