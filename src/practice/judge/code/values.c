/* Recognising a literal or a name through the calls that wrap it. */
#include "practice/judge/code/program.h"

enum { MOST_WRAPPERS = 3 };

static bool is_bare(const token *at) {
    return at->kind == TOKEN_TEXT && !at->quoted;
}

static bool is_closed(const program *self, size_t opener) {
    return self->notes[opener].closer && !self->notes[opener].is_block;
}

/* Past "new", the "new List" of new List {, and the "String" of String::from. */
static size_t after_prefix(const program *self, size_t first) {
    const token *const at = &self->tokens[first];
    if (is_bare(at) && span_is_named(at->text, "new") && is_bare(at + 1) && token_is(at + 2, '{'))
        return first + 2;
    const bool is_prefix =
        is_bare(at) && span_is_named(at->text, "new|string|std") && at[1].kind == TOKEN_CODE;
    return first + is_prefix;
}

/* A string, perhaps as in string("hot"). Any other call with one string is taken for a list. */
static expression word_at(const program *self, size_t first) {
    const size_t start = after_prefix(self, first);
    const token *const at = &self->tokens[start];
    if (at->kind == TOKEN_TEXT && at->quoted)
        return (expression){VALUE_WORD, {first, start + 1}, {start, start + 1}};
    if (at->kind == TOKEN_CODE && span_is_named(at->text, "string|from|strdup") && token_is(at + 1, '(') &&
        at[2].quoted && token_is(at + 3, ')'))
        return (expression){VALUE_WORD, {first, start + 4}, {start + 2, start + 3}};
    return (expression){VALUE_OTHER, {first, first + 1}, {0, 0}};
}

static bool has_only_words(const program *self, stretch items) {
    for (size_t i = items.first; i < items.end;) {
        const expression item = word_at(self, i);
        if (item.kind != VALUE_WORD) return false;
        i = item.whole.end;
    }
    return true;
}

/* The brackets of the value at `first`, or SIZE_MAX. In new List<string>() { "hot" }, they are the second
 * pair. */
static size_t opener_of(const program *self, size_t first) {
    size_t opener = after_prefix(self, first);
    if (self->tokens[opener].kind == TOKEN_CODE && !self->tokens[opener + 1].starts_statement) opener++;
    if (self->tokens[opener].kind != TOKEN_OPEN || !is_closed(self, opener)) return SIZE_MAX;
    const size_t next = self->notes[opener].closer + 1;
    const bool has_initialiser =
        next == opener + 2 && token_is(&self->tokens[next], '{') && is_closed(self, next);
    return has_initialiser ? next : opener;
}

/* A value that needs no unwrapping. */
static expression plain_value_at(const program *self, size_t first) {
    const expression word = word_at(self, first);
    if (word.kind == VALUE_WORD) return word;
    const token *const at = &self->tokens[first];
    const size_t opener = opener_of(self, first);
    if (opener != SIZE_MAX && at->kind == TOKEN_CODE &&
        at->text.data[0] == '.') /* a method of what came before */
        return (expression){VALUE_METHOD, {first, self->notes[opener].closer + 1}, {0, 0}};
    if (opener == SIZE_MAX) {
        const bool is_name = is_bare(at) || at->kind == TOKEN_CODE; /* the latter as in words[:] */
        return (expression){is_name ? VALUE_NAME : VALUE_OTHER, {first, first + 1}, {first, first + 1}};
    }
    const stretch items = program_inside(self, opener), whole = {first, items.end + 1};
    const bool is_method = at->kind == TOKEN_CODE && items.first == items.end && at->text.data[0] >= 'a' &&
                           memchr(at->text.data, '.', at->text.size);
    const bool is_copy = at->text.size > strlen(".toArray") &&
                         span_is_named(span_after(at->text, at->text.size - strlen(".toArray")), ".toarray");
    if (is_method || is_copy)
        return (expression){VALUE_NAME, whole, {first, first + 1}}; /* as in words.copy() */
    return (expression){has_only_words(self, items) ? VALUE_LIST : VALUE_OTHER, whole, items};
}

expression value_at(const program *self, size_t first) {
    const expression outer = plain_value_at(self, first);
    expression inner = outer;
    for (size_t depth = 0; depth < MOST_WRAPPERS && inner.kind == VALUE_OTHER; depth++) {
        const stretch items = inner.core;
        if (opener_of(self, inner.whole.first) == SIZE_MAX) break;
        inner = plain_value_at(self, items.first);
        if (inner.whole.end != items.end) return outer;
    }
    return (expression){inner.kind, outer.whole, inner.core};
}

bool value_is_literal(const program *self, expression given) {
    if (given.kind != VALUE_WORD && given.kind != VALUE_LIST) return false;
    for (size_t i = given.core.first; i < given.core.end; i++)
        if (self->tokens[i].quoted) return token_length(&self->tokens[i]) > 0;
    return true;
}

wl_status value_words(const program *self, expression literal, token_list *out) {
    for (size_t i = literal.core.first; i < literal.core.end; i++)
        if (self->tokens[i].quoted) TRY(ARRAY_PUSH(*out, self->tokens[i]));
    return WL_OK;
}
