/* The input of the two UVa problems: a dictionary, a word a line, and then pairs. 429 may have several such
 * sets, after their count, and ends each dictionary with "*". */
#include "practice/judge/cases.h"
#include "text/fields.h"
#include "text/number.h"

typedef struct {
    wl_judge judge;
    case_file *file;
    problem *why;
    size_t line;
    bool is_closed; /* the last dictionary has ended */
    bool has_count;
} uva_reader;

static wl_status keep_word(const uva_reader *self, span field, owned_texts *texts) {
    const wl_status status = normalize_field(field, NULL, NULL);
    return status == WL_OK ? owned_texts_push(texts, field)
                           : problem_with_word(self->why, status, self->line, field);
}

static wl_status take_pair(uva_reader *self, span first, span second) {
    owned_texts *const texts = &self->file->texts;
    self->is_closed = true;
    TRY(keep_word(self, first, texts));
    TRY(keep_word(self, second, texts));
    return ARRAY_PUSH(self->file->cases,
                      (pasted_case){.line = self->line,
                                    .ends = {texts->items[texts->count - 2], texts->items[texts->count - 1]},
                                    .list = self->file->lists.count - 1});
}

static wl_status take_line(uva_reader *self, span line) {
    case_file *const file = self->file;
    const bool has_sets = self->judge == WL_UVA_429;
    span rest = line;
    const span first = take_field(&rest), second = take_field(&rest);
    if (take_field(&rest).size > 0)
        return problem_in_line(self->why, MESSAGE_not_word_or_pair, self->line, line);
    if (second.size > 0 && has_sets && !self->is_closed)
        return problem_in_line(self->why, MESSAGE_early_pair, self->line, line);
    if (second.size > 0) return take_pair(self, first, second);
    if (self->is_closed && !has_sets) return problem_in_line(self->why, MESSAGE_not_a_pair, self->line, line);
    if (self->is_closed) TRY(ARRAY_PUSH(file->lists, (owned_texts){0}));

    owned_texts *const words = &file->lists.items[file->lists.count - 1];
    self->is_closed = has_sets && span_equal(first, span_of("*"));
    if (self->is_closed) return WL_OK;
    double count;
    const bool may_be_count = has_sets && !self->has_count && file->lists.count == 1 && words->count == 0;
    if (!may_be_count || !span_is_digits(first) || !number_parse(first, &count))
        return keep_word(self, first, words);
    self->has_count = true;
    file->announced_lists = count < UINT32_MAX ? (size_t)count : UINT32_MAX;
    return WL_OK;
}

wl_status uva_read(span text, wl_judge judge, case_file *out, problem *why) {
    uva_reader self = {.judge = judge, .file = out, .why = why};
    TRY(ARRAY_PUSH(out->lists, (owned_texts){0}));
    while (text.size > 0) {
        const span line = span_take_line(&text);
        self.line++;
        if (!is_filler_line(line)) TRY(take_line(&self, span_trim(line)));
    }
    if (!self.has_count) out->announced_lists = out->lists.count;
    if (self.is_closed) return WL_OK;
    return problem_set(why, judge == WL_UVA_429 ? MESSAGE_no_star : MESSAGE_no_blank_line,
                       decimal(self.line).text, wl_judge_describe(judge)->title);
}
