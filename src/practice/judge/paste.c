/* A paste: choosing its reader, and grading its cases. */
#include "practice/judge/cases.h"
#include "practice/judge/grader.h"

#define NO_LIST SIZE_MAX

struct wl_paste {
    wl_judge judge; /* as the caller named it */
    case_file file;
    problem why;
    grader grader;
    size_t graded_list; /* the one that the grader holds */
    wl_paste_summary summary;
    wl_pasted_case lent;
    answer alternative;
};

void case_file_free(case_file *self) {
    for (size_t i = 0; i < self->lists.count; i++)
        owned_texts_free(&self->lists.items[i]);
    free(self->lists.items);
    free(self->cases.items);
    owned_texts_free(&self->texts);
    *self = (case_file){0};
}

/* Cases in comments are read where there are no others. Otherwise they were probably commented out. */
static wl_status read_cases(wl_paste *self, span text) {
    case_file *const file = &self->file;
    TRY(cases_read(text, false, file, &self->why));
    if (file->cases.count == 0) {
        case_file_free(file);
        TRY(cases_read(text, true, file, &self->why));
        return file->cases.count > 0 ? WL_OK : problem_set(&self->why, MESSAGE_no_cases);
    }
    if (!file->skipped_comments) return WL_OK;
    case_file all = {0};
    const wl_status status = cases_read(text, true, &all, &(problem){0});
    self->summary.commented_cases = all.lists.count - smaller(all.lists.count, file->lists.count);
    case_file_free(&all);
    return status == WL_ERROR_MEMORY ? status : WL_OK;
}

static wl_status grade_as(wl_paste *self, const pasted_case *given, wl_judge judge) {
    if (given->list != self->graded_list) {
        const owned_texts *const words = &self->file.lists.items[given->list];
        self->graded_list = NO_LIST;
        TRY(grader_set_words(&self->grader, owned_texts_view(words), words->count));
        self->graded_list = given->list;
    }
    TRY(grader_solve(&self->grader, judge, given->ends[0], given->ends[1]));
    return given->stated ? grader_grade(&self->grader, &(wl_run){.text = given->stated}) : WL_OK;
}

static wl_status fits_all_answers(wl_paste *self, wl_judge judge, bool *fits) {
    *fits = true;
    for (size_t i = 0; i < self->file.cases.count && *fits; i++) {
        const pasted_case *const given = &self->file.cases.items[i];
        if (!given->stated) continue;
        *fits = (given->stated[0] == '[') == (judge == WL_LEETCODE_126);
        const wl_status status = *fits ? grade_as(self, given, judge) : WL_OK;
        if (status == WL_ERROR_MEMORY) return status;
        *fits = *fits && status == WL_OK && self->grader.grade.verdict == WL_PASS;
    }
    return WL_OK;
}

static wl_status find_fitting_judge(wl_paste *self) {
    for (size_t i = 0; i < self->file.cases.count; i++)
        if (self->file.cases.items[i].clue != WL_CLUE_NONE) return WL_OK;
    for (wl_judge judge = WL_PROGRAMMERS; judge_has_function(judge); judge++) {
        bool fits;
        TRY(fits_all_answers(self, judge, &fits));
        if (fits && judge != WL_PROGRAMMERS) self->summary.fitting_judge = judge;
        if (fits) break;
    }
    return WL_OK;
}

static wl_status read_text(wl_paste *self, span text) {
    const size_t valid = utf8_valid_size(text);
    if (valid < text.size)
        return problem_set(&self->why, MESSAGE_not_utf8_text,
                           decimal(1 + count_lines((span){text.data, valid})).text);
    if (!self->judge || judge_has_function(self->judge)) {
        TRY(read_cases(self, text));
        return self->judge ? WL_OK : find_fitting_judge(self);
    }
    TRY(uva_read(text, self->judge, &self->file, &self->why));
    self->summary.sets = self->file.lists.count;
    self->summary.announced_sets = self->file.announced_lists;
    return WL_OK;
}

wl_status wl_paste_new(const char *text, size_t size, wl_judge judge, wl_paste **paste) {
    if (!paste) return WL_ERROR_ARGUMENT;
    *paste = NULL;
    if ((!text && size > 0) || (judge && !judge_rules_of(judge))) return WL_ERROR_ARGUMENT;
    wl_paste *const made = allocate(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    *made = (wl_paste){.judge = judge, .graded_list = NO_LIST, .summary.error = ""};
    const wl_status status = read_text(made, (span){text ? text : "", size});
    if (status == WL_ERROR_MEMORY) {
        wl_paste_free(made);
        return status;
    }
    if (status == WL_OK) {
        made->summary.cases = made->file.cases.count;
    } else {
        made->summary.error = made->why.text;
        made->summary.message = problem_message(&made->why);
    }
    *paste = made;
    return WL_OK;
}

void wl_paste_free(wl_paste *paste) {
    if (!paste) return;
    case_file_free(&paste->file);
    grader_free(&paste->grader);
    answer_free(&paste->alternative);
    free(paste);
}

const wl_paste_summary *wl_paste_view(const wl_paste *paste) {
    return paste ? &paste->summary : NULL;
}

/* Two words and a list, with nothing else, are also what LeetCode's test box holds. */
static wl_status add_alternative(wl_paste *self) {
    if (self->lent.clue != WL_CLUE_NONE) return WL_OK;
    TRY(answer_set_number(&self->alternative, judge_number_for(WL_LEETCODE_127, self->lent.grade->steps)));
    self->lent.alternative = WL_LEETCODE_127;
    self->lent.alternative_expected = self->alternative.text.items;
    return WL_OK;
}

wl_status wl_paste_case(wl_paste *paste, size_t index, const wl_pasted_case **pasted) {
    if (!paste || !pasted || index >= paste->summary.cases) return WL_ERROR_ARGUMENT;
    const pasted_case *const given = &paste->file.cases.items[index];
    TRY(grade_as(paste, given, paste->judge ? paste->judge : given->judge));
    paste->lent = (wl_pasted_case){.grade = &paste->grader.grade,
                                   .clue = paste->judge ? WL_CLUE_CALLER : given->clue,
                                   .line = given->line,
                                   .set = paste->summary.sets ? given->list : 0};
    TRY(add_alternative(paste));
    *pasted = &paste->lent;
    return WL_OK;
}
