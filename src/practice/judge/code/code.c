#include "practice/judge/code/code.h"

#include "practice/judge/code/program.h"

/* ---- Brackets and statements ---- */

/* A brace at the end of its line, unless values follow it. */
static bool opens_block(const token *at) {
    const token *const next = at + 1;
    const bool is_value = next->quoted || token_is(next, '{') || (next->is_key && !next[1].starts_statement);
    return token_is(at, '{') && next->starts_statement && next->kind != TOKEN_END && !is_value;
}

static bool closes(const token *closer, const token *opener) {
    return token_is(closer, closing_bracket(opener->text.data[0]));
}

/* Prose and strings can leave a few brackets open, which a closer passes over. */
static void close_bracket(const program *self, id_list *open, size_t closer) {
    enum { MOST_PASSED_OVER = 3 };
    for (size_t back = 1; back <= smaller(open->count, MOST_PASSED_OVER); back++) {
        const size_t opener = open->items[open->count - back];
        if (!closes(&self->tokens[closer], &self->tokens[opener])) continue;
        self->notes[opener].closer = closer;
        self->notes[closer].is_dropped = self->notes[opener].is_block && self->tokens[opener].in_code;
        open->count -= back;
        return;
    }
}

/* Whatever holds a block counts as one, as the parentheses do in test("name", () => { ... }). */
static wl_status pair_brackets(const program *self) {
    id_list open = {0};
    wl_status status = WL_OK;
    for (size_t i = 0; i < self->count && status == WL_OK; i++) {
        const token *const at = &self->tokens[i];
        if (at->kind == TOKEN_CLOSE) close_bracket(self, &open, i);
        self->notes[i].block = open.count > 0 ? open.items[open.count - 1] : 0;
        if (at->kind == TOKEN_OPEN) status = ARRAY_PUSH(open, (uint32_t)i);
        if (!at->in_code || !opens_block(at)) continue;
        self->notes[i].is_dropped = true;
        for (size_t depth = open.count; depth > 0 && !self->notes[open.items[depth - 1]].is_block; depth--)
            self->notes[open.items[depth - 1]].is_block = true;
    }
    free(open.items);
    return status;
}

/* It goes on through its brackets, and after a label whose value is on the next line. */
static stretch statement_at(const program *self, size_t first) {
    size_t end = first;
    for (bool goes_on = true; goes_on;) {
        const token_note *const note = &self->notes[end];
        end = note->closer && !note->is_block ? note->closer + 1 : end + 1;
        const token *const next = &self->tokens[end];
        const bool is_value =
            next->quoted || next->kind == TOKEN_OPEN || is_digit(next->text.data[0]) || !next[-1].is_key;
        goes_on =
            end < self->count && (!next->starts_statement || (next[-1].kind == TOKEN_LABEL && is_value));
    }
    return (stretch){first, end};
}

/* In a program, an assignment of a literal is code even in a paragraph of its own. */
static bool is_code(const program *self, stretch statement) {
    if (self->tokens[statement.first].in_code) return true;
    bool has_assignment = false, has_literal = false;
    for (const token *at = &self->tokens[statement.first]; at < &self->tokens[statement.end]; at++) {
        const bool assigns = at->kind == TOKEN_LABEL && !at->is_key && !is_site_label(at);
        has_assignment |= assigns;
        has_literal |= at->quoted || (assigns && (is_digit(at[1].text.data[0]) || token_is(at + 2, ']')));
    }
    return has_assignment && has_literal;
}

static wl_status read_statements(program *self) {
    TRY(pair_brackets(self));
    for (stretch each = {0, 0}; each.end < self->count;) {
        each = statement_at(self, each.end);
        if (!is_code(self, each)) continue;
        for (size_t i = each.first; i < each.end; i++)
            self->tokens[i].in_code = true;
        self->position = each.first;
        TRY(variables_read(self, each));
        statement_filter(self, each);
    }
    variables_settle(self);
    return WL_OK;
}

/* ---- Writing what is left ---- */

typedef struct {
    token_list tokens;
    bool starts_statement; /* the next token does, since one that was dropped did */
} writer;

static wl_status write_token(writer *out, token made) {
    made.starts_statement |= out->starts_statement;
    out->starts_statement = false;
    return ARRAY_PUSH(out->tokens, made);
}

static wl_status write_value(writer *out, const variable *held, size_t line) {
    if (held->is_list) TRY(write_token(out, (token){TOKEN_OPEN, .text = span_of("["), .line = line}));
    for (size_t i = 0; i < held->words.count; i++)
        TRY(write_token(
            out, (token){TOKEN_TEXT, .quoted = true, .text = held->words.items[i].text, .line = line}));
    return held->is_list ? write_token(out, (token){TOKEN_CLOSE, .text = span_of("]"), .line = line}) : WL_OK;
}

static wl_status write_all(const program *self, writer *out) {
    for (size_t i = 0; i < self->count + LOOK_AHEAD; i++) {
        const token_note *const note = &self->notes[i];
        const token *const at = &self->tokens[i];
        out->starts_statement |= at->starts_statement;
        if (!note->is_dropped) TRY(write_token(out, *at));
        if (note->word) TRY(write_value(out, note->word, at->line));
        if (note->list) TRY(write_value(out, note->list, at->line));
        const variable *const declared = note->declared;
        if (!declared || declared->fate != KEPT_IN_PLACE) continue;
        TRY(write_token(out, (token){TOKEN_LABEL, .starts_statement = true, .text = declared->label,
                                     .line = declared->line}));
        TRY(write_value(out, declared, at->line));
    }
    return WL_OK;
}

bool code_is_among(const token_list *tokens) {
    for (size_t i = 0; i < tokens->count; i++)
        if (tokens->items[i].in_code) return true;
    return false;
}

wl_status code_reduce(token_list *tokens, size_t *computed_line) {
    if (tokens->count > UINT32_MAX) return WL_ERROR_MEMORY;
    program self = {tokens->items, allocate_zeroed(tokens->count, sizeof *self.notes),
                    tokens->count - LOOK_AHEAD, .copied_words = 0};
    writer out = {0};
    wl_status status = self.notes ? read_statements(&self) : WL_ERROR_MEMORY;
    if (status == WL_OK) status = write_all(&self, &out);
    for (size_t i = 0; i < self.variables.count; i++) {
        free(self.variables.items[i]->words.items);
        free(self.variables.items[i]);
    }
    free(self.variables.items);
    free(self.notes);
    free(tokens->items);
    *tokens = out.tokens;
    *computed_line = self.computed_line;
    return status;
}
