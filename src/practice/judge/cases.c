/* A case is two words and a list, in that order or by name; other text is passed over. A value under a known
 * label goes straight to its part of the case, and other text waits for a list. A case stays open for its
 * answer until the next one starts. */
#include "practice/judge/cases.h"

#include "practice/judge/clues.h"
#include "practice/judge/code/code.h"
#include "practice/judge/loose.h"
#include "practice/judge/stated.h"
#include "text/escapes.h"
#include "text/number.h"

typedef struct {
    pasted_case made;
    bool has_list, is_list_named;
    bool is_bare;   /* its ends have no quotes */
    bool in_object; /* we are inside the object that holds its parts */
    role stated_as;
    size_t last_line;
    const token *first_word; /* of its list; NULL if that stood in a sentence, where no ends follow it */
    size_t call_depth;       /* of parentheses, inside the call of a judge's function */
} draft;

typedef struct {
    const token *at;
    case_file *file;
    problem *why;
    bool has_code;
    draft current;
    role awaited; /* what the last label announced */
    loose_text loose;
    bool explains;           /* this statement follows "Explanation:" */
    bool answers_come_first; /* in code, so that one after a case belongs to the next */
    size_t answer_line;      /* where a case has just ended, so that a number may be its answer; else 0 */
    const token *asserted;   /* the number in assertEquals(4, ...), until its case is complete */
    size_t objects, parentheses, outer_lists, outer_line;
    wl_judge defined; /* by a function that is named without a case */
} parser;

static wl_status refuse(const parser *self, size_t line, message_id fault) {
    return problem_set(self->why, fault, decimal(line).text);
}

static wl_status keep_word(const parser *self, const token *from, owned_texts *texts) {
    TRY(owned_texts_push(texts, from->text));
    char *const text = texts->items[texts->count - 1];
    text[escapes_decode(text, from->text.size)] = '\0';
    if (self->objects > 0 && !from->quoted && span_is_named(from->text, "null"))
        return problem_in_line(self->why, MESSAGE_not_a_string, from->line, from->text);
    const wl_status status = wl_word_normalize(text, NULL, NULL);
    return status == WL_OK ? WL_OK : problem_with_word(self->why, status, from->line, from->text);
}

/* Beside code, there is too much prose for two bare words to be half a case. */
static wl_status refuse_if_lost(const parser *self, const token *lost) {
    return lost && (lost->quoted || !self->has_code) ? refuse(self, lost->line, MESSAGE_words_without_list)
                                                     : WL_OK;
}

/* ---- Cases ---- */

static size_t missing_ends(const parser *self) {
    return (size_t)!self->current.made.ends[0] + (size_t)!self->current.made.ends[1];
}

static bool is_complete(const parser *self) {
    return self->current.has_list && missing_ends(self) == 0;
}

/* Files the current case, unless it has not started. */
static wl_status finish_case(parser *self) {
    pasted_case *const made = &self->current.made;
    if (!made->line) return WL_OK;
    if (!is_complete(self))
        return refuse(self, made->line,
                      self->current.has_list ? MESSAGE_list_without_words : MESSAGE_incomplete_case);
    TRY(ARRAY_PUSH(self->file->cases, *made));
    self->current = (draft){0};
    return WL_OK;
}

/* A part that the case already has starts the next one. */
static wl_status begin_part(parser *self, bool is_taken, size_t line) {
    if (is_taken) TRY(finish_case(self));
    if (!self->current.made.line || line < self->current.made.line) self->current.made.line = line;
    self->current.in_object = self->objects > 0;
    self->answer_line = self->current.last_line = line;
    return WL_OK;
}

static wl_status set_end(parser *self, size_t which, const token *from) {
    TRY(begin_part(self, self->current.made.ends[which] != NULL, from->line));
    TRY(keep_word(self, from, &self->file->texts));
    self->current.made.ends[which] = self->file->texts.items[self->file->texts.count - 1];
    self->current.is_bare = !from->quoted;
    return WL_OK;
}

static wl_status take_loose_ends(parser *self) {
    const token_list *const pieces = &self->loose.pieces;
    const size_t wanted = missing_ends(self);
    for (size_t which = 0; which < 2; which++)
        if (!self->current.made.ends[which])
            TRY(set_end(self, which, &pieces->items[pieces->count - missing_ends(self)]));
    return refuse_if_lost(self, loose_drop(&self->loose, wanted));
}

/* The ends may also follow their list. */
static wl_status end_statement(parser *self) {
    if (is_complete(self)) self->loose.after_bare_case = self->current.is_bare;
    TRY(refuse_if_lost(self, loose_end_statement(&self->loose)));
    const bool has_ends = self->current.has_list && !is_complete(self) &&
                          loose_can_follow_list(&self->loose, missing_ends(self), self->current.first_word);
    return has_ends ? take_loose_ends(self) : WL_OK;
}

/* ---- Lists ---- */

/* The closing bracket, if only words stand before it. In parentheses they must be quoted. */
static const token *flat_end(const token *opener) {
    const bool is_round = token_is(opener, '(');
    const token *at = opener + 1;
    while (is_round
               ? at->quoted && at->kind == TOKEN_TEXT
               : at->kind == TOKEN_TEXT || at->kind == TOKEN_CODE || token_is(at, '(') || token_is(at, ')'))
        at++;
    return token_is(at, closing_bracket(opener->text.data[0])) ? at : NULL;
}

/* Whether a list that has no ends before it is a case's all the same, and not "[Python]" or "['A', 'C']". */
static bool needs_ends(const parser *self, const token *end) {
    const token *const first = self->at + 1;
    const bool in_prose = self->loose.pieces.count > self->loose.statement;
    if (first == end || self->explains || token_is(self->at, '(') || (in_prose && token_length(first) == 1))
        return false;
    if (self->has_code && !first->quoted) return self->loose.after_bare_case;
    /* As in the trace of a queue, beside a solution. */
    if (self->has_code && !first->in_code && (in_prose || self->loose.is_code)) return false;
    return first->quoted || (first + 1 < end ? loose_look_like_words(&self->loose, first, first + 1)
                                             : self->loose.after_bare_case);
}

static wl_status take_list(parser *self, const token *end, bool takes_ends) {
    const bool is_in_sentence = self->loose.pieces.count > self->loose.statement;
    TRY(begin_part(self, self->current.has_list, self->at->line));
    self->current.first_word = is_in_sentence ? NULL : self->at + 1;
    TRY(takes_ends ? take_loose_ends(self) : refuse_if_lost(self, loose_drop(&self->loose, 0)));
    self->current.made.list = self->file->lists.count;
    self->current.has_list = true;
    self->current.is_list_named = self->awaited == ROLE_WORDS;
    TRY(ARRAY_PUSH(self->file->lists, (owned_texts){0}));
    for (; self->at < end; self->at++)
        if (self->at->kind == TOKEN_TEXT)
            TRY(keep_word(self, self->at, &self->file->lists.items[self->current.made.list]));
    self->answer_line = self->current.last_line = end->line;
    self->awaited = ROLE_NONE;
    if (!self->asserted) return WL_OK;
    TRY(owned_texts_push(&self->file->texts, self->asserted->text));
    self->current.made.stated = self->file->texts.items[self->file->texts.count - 1];
    self->asserted = NULL;
    return WL_OK;
}

static wl_status open_bracket(parser *self) {
    const token *const opener = self->at, *const end = flat_end(opener);
    const bool is_square = token_is(opener, '['), is_named = self->awaited == ROLE_WORDS;
    const bool is_empty_call =
        end == opener + 1 && token_is(opener, '(') && (!self->current.call_depth || token_is(end + 1, '{'));
    const bool ready = (end || is_square) && !is_empty_call &&
                       loose_has_ends(&self->loose, self->current.has_list ? 2 : missing_ends(self), opener);
    if (end && !(is_empty_call && token_is(end + 1, '{')) && (is_named || ready || needs_ends(self, end)))
        return take_list(self, end, ready);
    if (is_square && end) {
        self->at = end;
    } else if (is_square) {
        if ((ready || is_named) && !token_is(opener + 1, '{'))
            return refuse(self, opener->line, MESSAGE_nested_list);
        if (opener[1].kind == TOKEN_TEXT && !opener[1].quoted && self->outer_lists == 0 &&
            !self->loose.after_bare_case)
            return WL_OK; /* prose */
        if (self->outer_lists++ == 0) self->outer_line = opener->line;
    } else if (token_is(opener, '(')) {
        self->parentheses++;
        self->current.call_depth += self->current.call_depth > 0;
    } else if (opener[1].is_key || self->objects > 0) {
        self->objects++;
        self->awaited = ROLE_NONE;
        return finish_case(self);
    }
    return WL_OK;
}

static void close_bracket(parser *self) {
    size_t *const depth = token_is(self->at, ']')   ? &self->outer_lists
                          : token_is(self->at, '}') ? &self->objects
                                                    : &self->parentheses;
    *depth -= *depth > 0;
    if (token_is(self->at, ')')) self->current.call_depth -= self->current.call_depth > 0;
    if (token_is(self->at, '}')) self->current.in_object = false;
    if (!token_is(self->at + 1, '{')) self->awaited = ROLE_NONE;
}

/* ---- Answers ---- */

/* As in assertEquals(4, ...), where it belongs to what follows. */
static bool is_first_of_several(const token *at) {
    return !at->starts_statement && token_is(at - 1, '(') && at[1].kind != TOKEN_CLOSE;
}

static bool is_at_answer(const parser *self) {
    const token *const at = self->at;
    const bool is_named = self->awaited == ROLE_ANSWER || self->awaited == ROLE_EXPECTED;
    const bool follows_case =
        is_complete(self) && self->answer_line && !self->current.call_depth && self->awaited == ROLE_NONE;
    const bool same_line = at->line == self->answer_line;
    double number;
    if (token_is(at, '['))
        return token_is(at + 1, '[') ? is_named || follows_case
                                     : token_is(at + 1, ']') && (is_named || (follows_case && same_line));
    if (at->kind != TOKEN_TEXT || !number_parse_plain(at->text, &number)) return false;
    if (!is_named && is_first_of_several(at)) return false;
    const bool starts_case_of_digits = at[1].kind == TOKEN_TEXT && token_is(at + 2, '[');
    return is_named || (follows_case && !starts_case_of_digits &&
                        (same_line || at[1].kind != TOKEN_TEXT || at[1].line > at->line));
}

/* A test may declare "expected" before its case. Only one that follows a case closely is that case's. */
static bool is_for_later_case(parser *self) {
    enum { MOST_LINES_APART = 2 };
    const token *const label = self->at - 1;
    if (self->awaited != ROLE_EXPECTED || !label->in_code || label->is_key || is_site_label(label))
        return false;
    self->answers_come_first |= !is_complete(self);
    return self->answers_come_first || label->line > self->current.last_line + MOST_LINES_APART;
}

static wl_status skip_answer(parser *self) {
    byte_list text = {0};
    const wl_status status = self->at->kind == TOKEN_TEXT ? WL_OK : stated_write_ladders(&self->at, &text);
    free(text.items);
    self->awaited = ROLE_NONE;
    return status == WL_ERROR_CONTENT ? refuse(self, self->at->line, MESSAGE_open_list) : status;
}

/* An Output beside Expected is the user's own. */
static wl_status take_answer(parser *self) {
    const size_t line = self->at->line;
    if (is_for_later_case(self)) return skip_answer(self);
    if (!is_complete(self) && self->objects == 0)
        return refuse(self, self->current.made.line ? self->current.made.line : line, MESSAGE_early_answer);
    byte_list text = {0};
    wl_status status = self->at->kind == TOKEN_TEXT ? bytes_set(&text, self->at->text)
                                                    : stated_write_ladders(&self->at, &text);
    if (status == WL_OK)
        status =
            owned_texts_push(&self->file->texts, (span){text.items, escapes_decode(text.items, text.count)});
    free(text.items);
    TRY(status == WL_ERROR_CONTENT ? refuse(self, line, MESSAGE_open_list) : status);
    if (self->awaited == ROLE_EXPECTED || self->current.stated_as != ROLE_EXPECTED) {
        self->current.made.stated = self->file->texts.items[self->file->texts.count - 1];
        self->current.stated_as = self->awaited;
    }
    self->answer_line = 0;
    self->awaited = ROLE_NONE;
    return WL_OK;
}

/* ---- Labels and calls ---- */

/* Passes over a further key's value, unless that may hold cases. */
static void skip_value(parser *self) {
    const token *const value = self->at + 1;
    if (value->kind == TOKEN_TEXT) self->at++;
    if (value->kind != TOKEN_OPEN || !(self->current.in_object || flat_end(value))) return;
    for (size_t depth = 0; self->at[1].kind != TOKEN_END && (self->at < value || depth > 0);) {
        self->at++;
        depth += self->at->kind == TOKEN_OPEN;
        depth -= self->at->kind == TOKEN_CLOSE;
    }
}

static wl_status take_label(parser *self) {
    const token *const label = self->at;
    const role named = role_named(label->text);
    /* In "begin, target = ...", the values come in order. */
    const role before = !label->starts_statement && label[-1].kind == TOKEN_TEXT && !label[-1].quoted &&
                                (label[-1].starts_statement || label[-2].kind != TOKEN_LABEL)
                            ? role_named(label[-1].text)
                            : ROLE_NONE;
    const bool is_in_tuple = before <= ROLE_WORDS && named <= ROLE_WORDS && before != named && !label->is_key;
    if (is_in_tuple && before == ROLE_TARGET && named == ROLE_BEGIN)
        return refuse(self, label->line, MESSAGE_early_target);
    loose_drop_keywords(&self->loose);
    TRY(end_statement(self));
    self->answer_line = 0;
    /* In "begin: str =" and "Expected Output:", the first label counts. */
    if (self->awaited != ROLE_NONE && !label->starts_statement &&
        (named == ROLE_NONE || self->awaited == ROLE_EXPECTED) && label[-1].kind == TOKEN_LABEL &&
        !label->quoted)
        return WL_OK;
    /* In parentheses, a bare value is a variable or a type. */
    const bool is_parameter = self->parentheses > 0 && label[1].kind != TOKEN_OPEN &&
                              label[1].kind != TOKEN_CODE && !label[1].quoted && named <= ROLE_WORDS;
    self->awaited = is_parameter || is_in_tuple || named == ROLE_INPUT ? ROLE_NONE : named;
    self->loose.is_code = named == ROLE_NONE || is_parameter;
    self->explains = span_is_named(label->text, "explanation");
    if (named == ROLE_NONE && self->objects > 0) skip_value(self);
    if (is_complete(self) &&
        (self->awaited <= ROLE_WORDS || is_in_tuple || (named == ROLE_INPUT && !self->current.in_object)))
        TRY(finish_case(self));
    clues_from_label(&self->current.made, label);
    return WL_OK;
}

static bool asserts_number(const token *call) {
    span name = call->text;
    while (name.size > 0 && !span_is_named(name, "equal|equals|_eq"))
        name = span_after(name, 1);
    return name.size > 0 && token_is(call + 1, '(') && span_is_digits(call[2].text) &&
           call[3].kind != TOKEN_CLOSE;
}

static wl_status take_code(parser *self) {
    const token *const argument = self->at + 2;
    if (asserts_number(self->at)) self->asserted = argument;
    const wl_judge judge = token_is(self->at + 1, '(') ? judge_with_function(self->at->text) : WL_NO_JUDGE;
    loose_drop_keywords(&self->loose);
    self->loose.is_code = true;
    if (self->awaited != ROLE_WORDS && self->at[1].kind == TOKEN_OPEN) self->awaited = ROLE_NONE;
    if (!judge) return WL_OK;
    self->loose.calls_judge = true;
    self->loose.pieces.count = self->loose.statement;
    const bool has_list =
        argument->kind == TOKEN_TEXT && (token_is(argument + 2, '[') || token_is(argument + 2, '{'));
    if (argument->quoted || has_list ||
        (argument->kind == TOKEN_LABEL && (argument[1].quoted || token_is(argument + 1, '[')))) {
        const draft last = self->current;
        if (is_complete(self)) TRY(finish_case(self));
        /* A further call can name the same list. */
        if (last.is_list_named && argument[2].kind == TOKEN_TEXT &&
            role_named(argument[2].text) == ROLE_WORDS && !self->current.has_list)
            self->current =
                (draft){{argument->line, .list = last.made.list}, .has_list = true, .is_list_named = true};
        clue_offer(&self->current.made, WL_CLUE_FUNCTION, judge);
        self->current.call_depth = 1;
    } else if (self->defined <= WL_PROGRAMMERS) {
        self->defined = judge;
    }
    self->parentheses++;
    self->at++;
    return WL_OK;
}

static wl_status take_text(parser *self) {
    const token *const at = self->at;
    const role awaited = self->awaited;
    /* Before a list there may be "new", and before an answer an arrow. */
    if (awaited != ROLE_WORDS || at->quoted || at[1].starts_statement) self->awaited = ROLE_NONE;
    if (!span_is_named(at->text, "->|→")) self->answer_line = 0;
    if (awaited == ROLE_BEGIN || awaited == ROLE_TARGET) return set_end(self, awaited == ROLE_TARGET, at);
    if (awaited != ROLE_JUDGE) return ARRAY_PUSH(self->loose.pieces, *at);
    clues_from_key(&self->current.made, at->text);
    return WL_OK;
}

static wl_status take_all(parser *self) {
    for (;; self->at++) {
        if (self->at->starts_statement) {
            TRY(end_statement(self));
            self->explains = false;
            if (!self->current.call_depth) self->parentheses = 0;
            if (self->asserted && self->at > self->asserted + 1 && !self->current.call_depth)
                self->asserted = NULL;
        }
        if (self->at->kind == TOKEN_END) break;
        if (is_at_answer(self))
            TRY(take_answer(self));
        else if (self->at->kind == TOKEN_CLOSE)
            close_bracket(self);
        else
            TRY(self->at->kind == TOKEN_TEXT    ? take_text(self)
                : self->at->kind == TOKEN_LABEL ? take_label(self)
                : self->at->kind == TOKEN_CODE  ? take_code(self)
                                                : open_bracket(self));
    }
    if (self->outer_lists > 0) return refuse(self, self->outer_line, MESSAGE_open_list);
    TRY(finish_case(self));
    return refuse_if_lost(self, loose_drop(&self->loose, 0));
}

/* Whether there are two words of one length and then a bracket, a part of a case under its name, or a judge's
 * call with a word. Any complaint about a program without these would be about its code. */
static bool may_have_case(const token_list *tokens) {
    for (const token *at = tokens->items; at->kind != TOKEN_END; at++) {
        const size_t length = at[1].kind == TOKEN_TEXT ? token_length(at + 1) : 0;
        if (at->kind == TOKEN_CODE && at[2].quoted && judge_with_function(at->text)) return true;
        if (length == 0) continue;
        if (at->kind == TOKEN_LABEL && role_named(at->text) <= ROLE_TARGET && !is_digit(at[1].text.data[0]))
            return true;
        const bool is_pair = at->kind == TOKEN_TEXT && at->quoted == at[1].quoted && token_length(at) > 0;
        const bool has_list =
            at[2].kind == TOKEN_OPEN || at[2].kind == TOKEN_CODE || at[3].kind == TOKEN_CODE;
        if (is_pair && (at->quoted ? has_list || at[2].kind == TOKEN_END
                                   : token_is(at + 2, '[') && token_length(at) == length))
            return true;
    }
    return false;
}

wl_status cases_read(span text, bool read_comments, case_file *out, problem *why) {
    token_list tokens = {0};
    wl_status status = tokens_from(text, read_comments, &tokens, &out->skipped_comments);
    const bool has_code = status == WL_OK && code_is_among(&tokens);
    size_t computed_line = 0;
    if (has_code) status = code_reduce(&tokens, &computed_line);
    parser self = {.at = tokens.items, .file = out, .why = why, .has_code = has_code, .awaited = ROLE_NONE};
    if (status == WL_OK) status = take_all(&self);
    if (status == WL_ERROR_CONTENT && has_code && !may_have_case(&tokens) && out->cases.count == 0) {
        problem_clear(why);
        status = WL_OK;
    }
    if (computed_line && (status == WL_OK || status == WL_ERROR_CONTENT))
        status = refuse(&self, computed_line, MESSAGE_computed_case);
    for (size_t i = 0; status == WL_OK && i < out->cases.count; i++)
        clues_conclude(&out->cases.items[i], &out->lists.items[out->cases.items[i].list], self.defined);
    free(self.loose.pieces.items);
    free(tokens.items);
    return status;
}
