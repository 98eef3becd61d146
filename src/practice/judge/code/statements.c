/* Deciding whether a statement of code has any part of a case. */
#include "practice/judge/clues.h"
#include "practice/judge/code/program.h"
#include "text/number.h"

static bool is_numeral(const token *at) {
    double number;
    return at->kind == TOKEN_TEXT && number_parse_plain(at->text, &number);
}

static bool is_bare_word(const token *at) {
    return at->kind == TOKEN_TEXT && !at->quoted && role_named(at->text) == ROLE_NONE && token_length(at) > 0;
}

/* As in hit cog [hot], perhaps with labels between. */
static bool ends_bare_case(const token *first, const token *opener) {
    const token *ends[2];
    const token *at = opener;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        at -= at > first && at[-1].kind == TOKEN_LABEL && role_named(at[-1].text) <= ROLE_WORDS;
        if (at == first || !is_bare_word(--at)) return false;
        ends[i] = at;
    }
    const bool is_argument = at > first && token_is(at - 1, '(');
    if (is_argument && (at - 1 == first || !judge_with_function(at[-2].text))) return false;
    const size_t length = token_length(ends[0]);
    return token_length(ends[1]) == length &&
           (token_is(opener + 1, ']') || token_length(opener + 1) == length);
}

/* "answer = 0" is a solution's own variable, while "Output: 5" and "expected = 5" state an answer. */
static bool states_answer(const token *label, bool is_first) {
    const role named = role_named(label->text);
    const bool is_value = is_numeral(label + 1) || (token_is(label + 1, '[') && label[2].kind >= TOKEN_OPEN);
    const bool is_caption = is_site_label(label) || (is_first && label->is_key);
    return is_value && (named == ROLE_EXPECTED || (named == ROLE_ANSWER && is_caption));
}

static bool labels_part(const token *label, bool is_first) {
    const role named = role_named(label->text);
    const bool is_literal = label[1].quoted || (label[1].kind == TOKEN_OPEN && label[2].quoted);
    if (named == ROLE_INPUT) return is_site_label(label);
    return named <= ROLE_WORDS && is_literal && (is_first || label->quoted);
}

/* A bracket that is never closed, with two words of a case or of a list after it. */
static bool is_cut_off(const program *self, size_t opener) {
    const token *const at = &self->tokens[opener];
    if (at->kind != TOKEN_OPEN || self->notes[opener].closer || self->notes[opener].is_block) return false;
    if (!at[1].quoted || at[1].kind != TOKEN_TEXT || token_length(at + 1) == 0) return false;
    return at[2].kind == TOKEN_END ||
           (at[2].quoted && (at[3].kind == TOKEN_END || token_length(at + 2) == token_length(at + 1)));
}

typedef struct {
    bool is_only_values; /* no name, call or assignment */
    bool has_part;       /* of a case */
    size_t first_case;   /* the bracket that holds it, or 0 */
    size_t judge_call;   /* SIZE_MAX if there is none */
} contents;

static contents contents_of(const program *self, stretch statement) {
    contents found = {.is_only_values = true, .judge_call = SIZE_MAX};
    const token *const first = &self->tokens[statement.first];
    for (size_t i = statement.first; i < statement.end; i++) {
        const token *const at = &self->tokens[i];
        if (self->notes[i].is_dropped) continue;
        found.is_only_values &= at->quoted ? token_length(at) > 0 : at->kind >= TOKEN_OPEN || is_numeral(at);
        found.has_part |= self->notes[i].holds_case || (token_is(at, '[') && ends_bare_case(first, at));
        if (self->notes[i].holds_case && !found.first_case) found.first_case = i;
        if (at->kind == TOKEN_LABEL)
            found.has_part |= states_answer(at, at == first) || labels_part(at, at == first);
        if (at->kind == TOKEN_CODE && token_is(at + 1, '(') && judge_with_function(at->text)) {
            found.judge_call = i;
            found.has_part |= self->notes[i + 1].holds_word;
        }
    }
    return found;
}

/* The function's name still tells the judge, and a bracket may close a list of another paragraph. */
static void drop_statement(const program *self, stretch statement, size_t judge_call) {
    for (size_t i = statement.first; i < statement.end; i++) {
        const bool names_judge = judge_call != SIZE_MAX && (i == judge_call || i == judge_call + 1 ||
                                                            i == self->notes[judge_call + 1].closer);
        const bool closes_list = i == statement.first && token_is(&self->tokens[i], ']');
        if (!names_judge && !closes_list) self->notes[i].is_dropped = true;
    }
}

void statement_filter(const program *self, stretch statement) {
    for (size_t i = statement.first; i < statement.end; i++) {
        if (!is_cut_off(self, i)) continue;
        self->tokens[i].text = span_of("["); /* which the reader refuses as a list that is not closed */
        return;
    }
    const contents found = contents_of(self, statement);
    /* A test's title must not be taken for an end. */
    for (size_t i = statement.first; i < found.first_case; i++)
        if (self->tokens[i].kind == TOKEN_TEXT && self->tokens[i].quoted &&
            token_length(&self->tokens[i]) == 0)
            self->notes[i].is_dropped = true;
    if (!found.is_only_values && !found.has_part && !stretch_holds_case(self, statement))
        drop_statement(self, statement, found.judge_call);
}
