#include "judge/solver.h"

#include "ladders.h"

enum { MOST_LISTED_WORDS = 5000000 };

static int compare_spellings(const void *a, const void *b) {
    return strcmp(((const spelling *)a)->listed, ((const spelling *)b)->listed);
}

static spelling *find_spelling(const case_solver *self, const char *listed) {
    return bsearch(&(spelling){.listed = listed}, self->spellings.items, self->spellings.count,
                   sizeof(spelling), compare_spellings);
}

static bool add_spelling(void *context, const wl_entry *entry) {
    case_solver *const self = context;
    must(ARRAY_PUSH(self->spellings, (spelling){.listed = entry->word}));
    return true;
}

case_solver solver_open(const char *const *words, size_t count) {
    case_solver self = {.source = engine_from_words(words, count)};
    must(wl_lexicon_each(self.source.lexicon, 0, add_spelling, &self));
    /* Backwards, so that the first spelling wins. */
    for (size_t i = count; i-- > 0;)
        find_spelling(&self, engine_find(&self.source, words[i]).word)->given = words[i];
    return self;
}

void solver_close(case_solver *self) {
    engine_close(&self->source);
    free(self->spellings.items);
}

static json_t *as_given(const case_solver *self, const wl_ladder *ladder, const char *begin,
                        const char *target) {
    json_t *const words = json_array();
    const size_t count = ladder_size(ladder);
    for (size_t i = 0; i < count; i++)
        json_array_append_new(words,
                              json_string(i == 0           ? begin
                                          : i + 1 == count ? target
                                                           : find_spelling(self, ladder->words[i])->given));
    return words;
}

json_t *solver_ladder(const case_solver *self, const char *begin, const char *target) {
    const wl_ladder *ladder;
    must(wl_search_solve(self->source.search, begin, target, 0, &ladder));
    return as_given(self, ladder, begin, target);
}

typedef struct {
    const case_solver *solver;
    const char *begin, *target;
    json_t *ladders;
} collector;

static bool collect_ladder(void *context, const wl_ladder *ladder) {
    const collector *const self = context;
    if (json_array_size(self->ladders) * ladder_size(ladder) > MOST_LISTED_WORDS)
        fail("%s to %s has too many shortest ladders for one array; 'wordladder solve --all' streams them",
             self->begin, self->target);
    json_array_append_new(self->ladders, as_given(self->solver, ladder, self->begin, self->target));
    return true;
}

json_t *solver_all_ladders(const case_solver *self, const char *begin, const char *target) {
    collector all = {self, begin, target, json_array()};
    must(wl_search_each_ladder(self->source.search, begin, target, 0, collect_ladder, &all));
    sort_ladders(all.ladders);
    return all.ladders;
}

static int compare_ladders(const void *a, const void *b) {
    const json_t *const first = *(json_t *const *)a, *const second = *(json_t *const *)b;
    const size_t first_size = json_array_size(first), second_size = json_array_size(second);
    for (size_t i = 0; i < smaller(first_size, second_size); i++) {
        const int order =
            strcmp(json_string_value(json_array_get(first, i)), json_string_value(json_array_get(second, i)));
        if (order != 0) return order;
    }
    return (first_size > second_size) - (first_size < second_size);
}

void sort_ladders(json_t *ladders) {
    const size_t count = json_array_size(ladders);
    json_t **const sorted = must_have(allocate(count, sizeof(json_t *)));
    for (size_t i = 0; i < count; i++)
        sorted[i] = json_incref(json_array_get(ladders, i));
    qsort(sorted, count, sizeof(json_t *), compare_ladders);
    for (size_t i = 0; i < count; i++)
        json_array_set_new(ladders, i, sorted[i]);
    free(sorted);
}
