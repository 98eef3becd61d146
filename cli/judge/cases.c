/* A value goes to the part that its label names. Unlabelled words wait until an array shows which of them are
 * the ends. A case is complete when it has all three parts, or, in a JSON object, at the closing brace. */
#include "judge/cases.h"

#include "judge/tokens.h"

#define SHAPE "a case is two words and an array: \"hit\" \"cog\" [\"hot\", \"cog\"]"

enum { SHOWN = 60 };

typedef struct {
    const token *at;
    case_file *file;
    problem *why;
    pasted_case current;
    bool has_words, in_object;
    size_t outer_arrays; /* around JSON objects */
    ARRAY(const token *) loose;
    size_t answer_line; /* where the last case ended, while it may still get an unlabelled answer; else 0 */
} parser;

static wl_status refuse(const parser *self, const token *culprit, const char *fault) {
    const span text = span_clip(culprit->text, SHOWN);
    return problem_set(self->why, WL_ERROR_CONTENT, "line %zu: '%.*s' %s", culprit->line, (int)text.size,
                       text.data, fault);
}

static void free_case(pasted_case *self) {
    free(self->begin);
    free(self->target);
    owned_texts_free(&self->words);
    json_decref(self->stated);
}

void cases_free(case_file *self) {
    for (size_t i = 0; i < self->cases.count; i++)
        free_case(&self->cases.items[i]);
    free(self->cases.items);
}

/* ---- Values ---- */

static char *unescaped(span text) {
    if (!memchr(text.data, '\\', text.size)) return copy_text(text);
    byte_list quoted = {0};
    append_text(&quoted, "\"");
    must(bytes_append(&quoted, text.data, text.size));
    append_text(&quoted, "\"");
    json_t *const decoded = json_loads(quoted.items, JSON_DECODE_ANY, NULL);
    char *const copy = copy_text(decoded ? span_of(json_string_value(decoded)) : text);
    json_decref(decoded);
    free(quoted.items);
    return copy;
}

static wl_status read_word(const parser *self, const token *from, char **word) {
    if (from->kind != TOKEN_TEXT) return refuse(self, from, "stands where a word should; " SHAPE);
    if (self->in_object && !from->quoted && span_is_named(from->text, "null"))
        return refuse(self, from, "is not a string");
    char *const text = unescaped(from->text);
    const wl_status status = wl_word_normalize(text, NULL, NULL);
    if (status == WL_OK) {
        *word = text;
        return WL_OK;
    }
    free(text);
    char fault[96];
    snprintf(fault, sizeof fault, "is %s", wl_status_text(status));
    return refuse(self, from, fault);
}

static bool opens_array(const token *at) {
    return at->kind == TOKEN_OPEN_ARRAY || (at->kind == TOKEN_OPEN_BRACE && at[1].kind != TOKEN_LABEL);
}

static wl_status close_array(parser *self, const token *opener) {
    if (self->at->kind != opener->kind + 1)
        return refuse(self, opener, "opens an array that is not closed, or is nested");
    self->at++;
    return WL_OK;
}

static wl_status take_words(parser *self) {
    const token *const opener = self->at++;
    if (!opens_array(opener)) return refuse(self, opener, "stands where an array should; " SHAPE);
    for (; self->at->kind == TOKEN_TEXT; self->at++) {
        char *word = NULL;
        TRY(read_word(self, self->at, &word));
        must(ARRAY_PUSH(self->current.words, word));
    }
    self->has_words = true;
    return close_array(self, opener);
}

/* A spreadsheet may write 4 as 4.0 or 4E+00. */
static bool read_number(const token *from, json_int_t *number) {
    if (from->kind != TOKEN_TEXT || from->text.size == 0 || !is_one_of(from->text.data[0], "-0123456789"))
        return false;
    char *end;
    const double value = strtod(from->text.data, &end);
    if (end != span_end(from->text) || !(value > -1e15 && value < 1e15)) return false;
    *number = (json_int_t)value;
    return (double)*number == value;
}

static wl_status take_ladders(parser *self, json_t *ladders) {
    const token *const outer = self->at++;
    while (self->at->kind == TOKEN_OPEN_ARRAY) {
        const token *const inner = self->at++;
        json_t *const ladder = json_array();
        json_array_append_new(ladders, ladder);
        for (; self->at->kind == TOKEN_TEXT; self->at++) {
            char *word = NULL;
            TRY(read_word(self, self->at, &word));
            json_array_append_new(ladder, json_string(word));
            free(word);
        }
        TRY(close_array(self, inner));
    }
    return close_array(self, outer);
}

static wl_status take_answer(parser *self, pasted_case *owner) {
    json_int_t number;
    json_decref(owner->stated);
    owner->stated = NULL;
    self->answer_line = 0;
    if (self->at->kind == TOKEN_OPEN_ARRAY) return take_ladders(self, owner->stated = json_array());
    if (!read_number(self->at, &number))
        return refuse(self, self->at, "is not an answer: a number, or an array of ladders");
    owner->stated = json_integer(number);
    self->at++;
    return WL_OK;
}

static void skip_value(parser *self) {
    for (size_t depth = 0; self->at->kind != TOKEN_END;) {
        const token_kind kind = self->at->kind;
        const bool closes = kind == TOKEN_CLOSE_ARRAY || kind == TOKEN_CLOSE_BRACE;
        if (depth == 0 && (closes || kind == TOKEN_LABEL)) return;
        depth += kind == TOKEN_OPEN_ARRAY || kind == TOKEN_OPEN_BRACE;
        depth -= closes;
        self->at++;
        if (depth == 0) return;
    }
}

/* ---- Cases ---- */

static bool is_started(const parser *self) {
    return self->current.begin || self->current.target || self->has_words || self->in_object ||
           self->loose.count > 0;
}

static wl_status refuse_incomplete(const parser *self) {
    const size_t line = self->loose.count > 0 ? self->loose.items[0]->line : self->current.line;
    return problem_set(self->why, WL_ERROR_CONTENT, "line %zu: the case is not complete; " SHAPE, line);
}

/* Spare words are a title only if they stand unquoted on lines above the first case, and do not start like a
 * case that has lost its brackets. */
static wl_status drop_title(parser *self, size_t count, size_t case_line) {
    const token *const *const loose = self->loose.items;
    if (count > 2 && loose[0]->text.size == loose[1]->text.size && loose[0]->text.data[0] >= 'a')
        return refuse(self, loose[0], "belongs to no case; " SHAPE);
    for (size_t i = 0; i < count; i++) {
        const token *const spare = loose[i];
        if (self->file->cases.count > 0 || spare->line >= case_line ||
            (spare->quoted && !memchr(spare->text.data, ' ', spare->text.size)))
            return refuse(self, spare, "belongs to no case; " SHAPE);
    }
    if (count > 0 && !self->file->title_line) self->file->title_line = self->loose.items[0]->line;
    return WL_OK;
}

static size_t missing_ends(const parser *self) {
    return (size_t)!self->current.begin + (size_t)!self->current.target;
}

static wl_status complete_case(parser *self) {
    pasted_case *const made = &self->current;
    if (!self->has_words || self->loose.count < missing_ends(self)) return refuse_incomplete(self);
    size_t next = self->loose.count - missing_ends(self);
    if (next < self->loose.count) made->line = smaller(made->line, self->loose.items[next]->line);
    TRY(drop_title(self, next, made->line));
    if (!made->begin) TRY(read_word(self, self->loose.items[next++], &made->begin));
    if (!made->target) TRY(read_word(self, self->loose.items[next], &made->target));
    must(ARRAY_PUSH(self->file->cases, *made));
    *made = (pasted_case){0};
    self->has_words = self->in_object = false;
    self->loose.count = 0;
    self->answer_line = self->at[-1].line;
    return WL_OK;
}

static wl_status begin_part(parser *self, bool is_taken) {
    if (is_taken) return refuse_incomplete(self);
    if (!self->current.line) self->current.line = self->at->line;
    self->answer_line = 0;
    return WL_OK;
}

static pasted_case *last_case(const parser *self) {
    return &self->file->cases.items[self->file->cases.count - 1];
}

static wl_status take_labelled(parser *self) {
    const token *const label = self->at++;
    pasted_case *const made = &self->current;
    const bool is_begin = span_is_named(label->text, BEGIN_NAMES),
               is_words = span_is_named(label->text, WORDS_NAMES);
    if (span_is_named(label->text, "beginword|begin_word")) made->judge = &judges[LEETCODE_127];
    if (span_is_named(label->text, "startgene|start_gene")) made->judge = &judges[LEETCODE_433];
    if (is_begin || is_words || span_is_named(label->text, TARGET_NAMES)) {
        char **const end = is_begin ? &made->begin : &made->target;
        self->at--;
        TRY(begin_part(self, is_words ? self->has_words : *end != NULL));
        if ((++self->at)->kind == TOKEN_END) return refuse_incomplete(self);
        return is_words ? take_words(self) : read_word(self, self->at++, end);
    }
    if (span_is_named(label->text, ANSWER_NAMES) &&
        !(self->in_object && span_is_named(self->at->text, "null"))) {
        if (self->in_object) return take_answer(self, made);
        if (is_started(self)) return refuse_incomplete(self);
        if (self->file->cases.count == 0) return refuse(self, label, "comes before any case; " SHAPE);
        return take_answer(self, last_case(self));
    }
    if (self->in_object && self->at->kind != TOKEN_OPEN_BRACE) skip_value(self);
    return WL_OK;
}

/* A number that two more parts follow is the first word of a case of digits. */
static bool is_at_answer(const parser *self) {
    json_int_t number;
    const token *const at = self->at;
    if (!self->answer_line) return false;
    if (at->kind == TOKEN_OPEN_ARRAY)
        return at[1].kind == TOKEN_OPEN_ARRAY ||
               (at[1].kind == TOKEN_CLOSE_ARRAY && at->line == self->answer_line);
    return read_number(at, &number) && !(at[1].kind == TOKEN_TEXT && opens_array(at + 2));
}

static wl_status take_part(parser *self) {
    const token *const at = self->at;
    if (is_at_answer(self)) return take_answer(self, last_case(self));
    if (at->kind == TOKEN_LABEL) return take_labelled(self);
    if (at->kind == TOKEN_OPEN_ARRAY && at[1].kind == TOKEN_OPEN_BRACE) {
        self->outer_arrays++;
    } else if (at->kind == TOKEN_CLOSE_ARRAY && self->outer_arrays > 0 && !is_started(self)) {
        self->outer_arrays--;
    } else if (opens_array(at)) {
        TRY(begin_part(self, self->has_words));
        return take_words(self);
    } else if (at->kind == TOKEN_OPEN_BRACE && !self->in_object) {
        TRY(begin_part(self, missing_ends(self) < 2 || self->has_words));
        self->in_object = true;
    } else if (at->kind == TOKEN_CLOSE_BRACE && self->in_object) {
        self->at++;
        return complete_case(self);
    } else if (at->kind == TOKEN_TEXT && !self->in_object) {
        must(ARRAY_PUSH(self->loose, at));
        self->answer_line = 0;
    } else {
        return refuse(self, at, "is out of place; " SHAPE);
    }
    self->at++;
    return WL_OK;
}

static wl_status take_all(parser *self) {
    while (self->at->kind != TOKEN_END) {
        TRY(take_part(self));
        const bool more_labels =
            self->at->kind == TOKEN_LABEL && missing_ends(self) > 0 && self->loose.count == 0;
        if (self->has_words && !self->in_object && !more_labels && self->loose.count >= missing_ends(self))
            TRY(complete_case(self));
    }
    if (is_started(self)) return refuse_incomplete(self);
    if (self->outer_arrays > 0)
        return problem_set(self->why, WL_ERROR_CONTENT, "line %zu: an array of cases is not closed",
                           self->at->line);
    return self->file->cases.count > 0 ? WL_OK
                                       : problem_set(self->why, WL_ERROR_CONTENT, "has no cases; " SHAPE);
}

wl_status cases_parse(span text, case_file *out, problem *why) {
    const token_list tokens = tokens_from(text);
    *out = (case_file){0};
    parser self = {.at = tokens.items, .file = out, .why = why};
    const wl_status status = take_all(&self);
    free_case(&self.current);
    free(self.loose.items);
    free(tokens.items);
    return status;
}
