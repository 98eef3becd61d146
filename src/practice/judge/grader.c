#include "practice/judge/grader.h"

#include "lexicon/lexicon.h"
#include "practice/judge/causes.h"

/* Words in all the ladders of one answer: LeetCode 126's limit, and ours. */
static const double site_answer_size = 1e5, max_answer_size = 5e6;

void grader_free(grader *self) {
    exercise_free(&self->list);
    owned_texts_free(&self->words);
    owned_texts_free(&self->ends);
    answer_free(&self->expected);
    answer_free(&self->got);
    free(self->spellings.items);
    free(self->ladder.items);
    free(self->site_text.items);
    *self = (grader){0};
}

/* The word has been checked. */
static uint32_t id_of(const grader *self, const char *text) {
    word parsed;
    word_parse(span_of(text), &parsed);
    return lexicon_find(self->list.lexicon, word_key(&parsed), parsed.length);
}

static wl_status keep_word(owned_texts *kept, const char *text) {
    TRY(wl_word_normalize(text, NULL, NULL));
    return owned_texts_push(kept, span_of(text));
}

wl_status grader_set_words(grader *self, const char *const *words, size_t count) {
    grader_free(self);
    if (!words && count > 0) return WL_ERROR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        TRY(keep_word(&self->words, words[i]));
    return WL_OK;
}

/* It serves all the cases of one list. */
static wl_status need_graph(grader *self) {
    if (self->list.search) return WL_OK;
    exercise_free(&self->list);
    TRY(ARRAY_RESERVE(self->spellings, self->words.count));
    TRY(exercise_prepare(&self->list, owned_texts_view(&self->words), self->words.count, 0));
    for (size_t i = self->words.count; i-- > 0;)
        self->spellings.items[id_of(self, self->words.items[i])] = self->words.items[i];
    return WL_OK;
}

/* Not exact if there are very many. */
static wl_status count_ladders(grader *self, double *count) {
    const char *digits;
    TRY(wl_search_count(self->list.search, self->grade.given.begin, self->grade.given.target, 0, &digits));
    *count = strtod(digits, NULL);
    return WL_OK;
}

static wl_status spell_ladder(const grader *self, const wl_ladder *ladder, text_list *out) {
    out->count = 0;
    for (int32_t i = 0; i <= ladder->steps; i++) {
        const bool is_end = i == 0 || i == ladder->steps;
        TRY(ARRAY_PUSH(*out, is_end ? self->ends.items[i > 0]
                                    : self->spellings.items[id_of(self, ladder->words[i])]));
    }
    return WL_OK;
}

typedef struct {
    grader *grader;
    text_list spelled;
    wl_status status;
} collector;

static wl_status add_ladder(grader *self, const wl_ladder *ladder, text_list *spelled) {
    byte_list *const text = &self->expected.text;
    TRY(spell_ladder(self, ladder, spelled));
    text->count = 0;
    TRY(append_word_array(text, spelled->items, spelled->count, ","));
    return owned_texts_push(&self->expected.ladders, bytes_span(text));
}

static bool collect_ladder(void *context, const wl_ladder *ladder) {
    collector *const all = context;
    all->status = add_ladder(all->grader, ladder, &all->spelled);
    return all->status == WL_OK;
}

static wl_status expect_all_ladders(grader *self) {
    wl_grade *const grade = &self->grade;
    double count;
    TRY(count_ladders(self, &count));
    const double size = count * (grade->steps + 1);
    if (size > max_answer_size) return WL_ERROR_LIMIT;
    if (size > site_answer_size && !grade->broken_limit) {
        grade->broken_limit = WL_LIMIT_ANSWER_SIZE;
        problem_set(&self->limit, MESSAGE_answer_size_limit, decimal((uint64_t)size).text,
                    decimal((uint64_t)site_answer_size).text);
        grade->limit_message = problem_message(&self->limit);
    }
    collector all = {.grader = self};
    const wl_status status = wl_search_each_ladder(self->list.search, grade->given.begin, grade->given.target,
                                                   0, collect_ladder, &all);
    free(all.spelled.items);
    TRY(status);
    TRY(all.status);
    return answer_close_ladders(&self->expected);
}

static wl_status write_expected(grader *self) {
    const int32_t steps = self->grade.steps;
    answer_free(&self->expected);
    if (self->grade.judge == WL_LEETCODE_126) return expect_all_ladders(self);
    if (self->grade.judge != WL_UVA_10150)
        return answer_set_number(&self->expected, judge_number_for(self->grade.judge, steps));
    return steps != WL_NO_LADDER
               ? append_word_array(&self->expected.text, self->ladder.items, self->ladder.count, ",")
               : bytes_append_text(&self->expected.text, "\"No solution.\"");
}

/* Programmers has a field for each part, and LeetCode a line. */
static wl_status write_site_text(grader *self) {
    const wl_case given = self->grade.given;
    const bool is_row = self->grade.judge == WL_PROGRAMMERS;
    const char *const parts[] = {"\"", given.begin, is_row ? "\", \"" : "\"\n\"", given.target,
                                 is_row ? "\", " : "\"\n"};
    TRY(bytes_set(&self->site_text, span_of("")));
    if (!judge_has_function(self->grade.judge)) return WL_OK;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        TRY(bytes_append_text(&self->site_text, parts[i]));
    return append_word_array(&self->site_text, given.words, given.count, is_row ? ", " : ",");
}

static wl_case_kind kind_of(const wl_grade *grade, bool lists_target) {
    if (!lists_target) return WL_CASE_UNLISTED_TARGET;
    if (grade->steps == WL_NO_LADDER) return WL_CASE_OUT_OF_REACH;
    if (grade->steps == 1) return WL_CASE_ONE_STEP;
    return (size_t)grade->steps == grade->given.count ? WL_CASE_NEEDS_EVERY_WORD : WL_CASE_HAS_SPARE_WORDS;
}

wl_status grader_solve(grader *self, wl_judge judge, const char *begin, const char *target) {
    owned_texts_free(&self->ends);
    TRY(keep_word(&self->ends, begin));
    TRY(keep_word(&self->ends, target));
    wl_grade *const grade = &self->grade;
    *grade = (wl_grade){.judge = judge,
                        .given = {self->ends.items[0], self->ends.items[1], owned_texts_view(&self->words),
                                  self->words.count},
                        .limit_text = self->limit.text};
    const wl_ladder *best;
    TRY(need_graph(self));
    TRY(wl_search_solve(self->list.search, grade->given.begin, grade->given.target, 0, &best));
    TRY(spell_ladder(self, best, &self->ladder));
    grade->lists_begin = id_of(self, grade->given.begin) != NO_WORD;
    grade->steps = judge == WL_UVA_10150 && !grade->lists_begin ? WL_NO_LADDER : best->steps;
    grade->kind = kind_of(grade, id_of(self, grade->given.target) != NO_WORD);
    TRY(judge_check_limits(judge, grade->given, &grade->broken_limit, &self->limit));
    grade->limit_message = problem_message(&self->limit);
    TRY(write_expected(self));
    TRY(write_site_text(self));
    grade->expected = self->expected.text.items;
    grade->ladder = self->ladder.items;
    grade->site_text = self->site_text.items;
    return WL_OK;
}

wl_status grader_set_case(grader *self, wl_judge judge, wl_case given) {
    TRY(grader_set_words(self, given.words, given.count));
    return grader_solve(self, judge, given.begin, given.target);
}

wl_status grader_grade(grader *self, const wl_run *run) {
    if ((size_t)run->ending > WL_OUT_OF_MEMORY) return WL_ERROR_ARGUMENT;
    wl_grade *const grade = &self->grade;
    const span text = span_of(run->text ? run->text : "");
    answer_free(&self->got);
    if (run->ending == WL_RETURNED) {
        TRY(answer_read(&self->got, text));
        grade->verdict = strcmp(self->got.text.items, grade->expected) == 0 ? WL_PASS : WL_WRONG;
    } else {
        TRY(bytes_set(&self->got.text, text));
        grade->verdict = run->ending == WL_STOPPED ? WL_TIMEOUT : WL_CRASH;
    }
    grade->ending = run->ending;
    grade->got = self->got.text.items;
    grade->got_is_answer = self->got.form != ANSWER_OTHER;
    grade->cause = WL_CAUSE_NONE;
    if (grade->verdict == WL_PASS) return WL_OK;
    failed_run failure = {grade, &self->expected, &self->got, 0};
    if (ending_shows_too_much_work(run->ending)) TRY(count_ladders(self, &failure.ladder_count));
    grade->cause = guess_cause(&failure);
    return WL_OK;
}

wl_status wl_grade_new(wl_judge judge, const wl_case *given, const wl_run *run, wl_grade **grade) {
    if (!grade) return WL_ERROR_ARGUMENT;
    *grade = NULL;
    if (!judge_rules_of(judge) || !given) return WL_ERROR_ARGUMENT;
    grader *const made = allocate_zeroed(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    wl_status status = grader_set_case(made, judge, *given);
    if (status == WL_OK && run) status = grader_grade(made, run);
    if (status == WL_OK)
        *grade = &made->grade;
    else
        wl_grade_free(&made->grade);
    return status;
}

void wl_grade_free(wl_grade *grade) {
    if (grade) grader_free((grader *)grade);
    free(grade);
}
