/* What statements do to a list. Adding words that are written out is followed. After any other change the
 * list is no longer known, so that a call with it is refused rather than answered wrongly. */
#include "practice/judge/code/program.h"

#define ADDING "add|addall|addrange|append|insert|extend|push|push_back|emplace_back"
#define CHANGING "remove*|discard|pop*|clear|erase|shift|unshift|splice|set|retainall|update"

wl_status variable_alias(program *self, const token *name, variable *origin) {
    variable *made;
    const variable alias = {.name = name->text,
                            .line = name->line,
                            .is_list = true,
                            .is_known = true,
                            .origin = origin,
                            .fate = TAKEN_BY_CALL};
    return variable_add(self, alias, &made);
}

static void forget(const program *self, span name) {
    variable *const entry = variable_entry(self, name);
    if (entry && entry->is_list) entry->is_known = false;
}

/* A list that a call has had already, or that has two names, goes on as a copy. C++ declares an empty one
 * without a value, so there may be none yet. */
static wl_status add_words(program *self, const token *name, expression added) {
    variable *list = variable_entry(self, name->text);
    if (list && list->is_list && !list->is_known) return WL_OK;
    if (!list || !list->is_list || list->fate != UNUSED) {
        variable *const old = variable_named(self, name->text);
        TRY(variable_add(
            self, (variable){.name = name->text, .line = name->line, .is_list = true, .is_known = true},
            &list));
        self->notes[added.whole.end - 1].declared = list;
        for (size_t i = 0; old && old->is_list && i < old->words.count; i++)
            TRY(ARRAY_PUSH(list->words, old->words.items[i]));
        if (old && old->is_list && old->fate == UNUSED) old->fate = TAKEN_BY_CALL;
        self->copied_words += list->words.count;
    }
    program_drop(self, added.whole);
    return value_words(self, added, &list->words);
}

static wl_status add_value(program *self, const token *name, expression added) {
    variable *const list = variable_named(self, name->text), *const source = variable_in(self, added);
    if (value_is_literal(self, added) && added.core.first < added.core.end &&
        self->copied_words <= MOST_COPIED_WORDS)
        return add_words(self, name, added);
    if (list && list->is_list && list->words.count == 0 && source && source->is_list) {
        if (list->fate == UNUSED) list->fate = TAKEN_BY_CALL;
        return variable_alias(self, name, source);
    }
    forget(self, name->text);
    return WL_OK;
}

/* Collections.addAll(list, ...), which has words or one array after the list. */
static wl_status add_all(program *self, size_t call) {
    const stretch arguments = program_inside(self, call + 1), rest = {arguments.first + 1, arguments.end};
    if (rest.first >= rest.end) return WL_OK;
    const expression words = {VALUE_LIST, {call, arguments.end + 1}, rest};
    return add_value(self, &self->tokens[arguments.first],
                     self->tokens[rest.first].quoted ? words : value_at(self, rest.first));
}

wl_status change_read_method(program *self, size_t call) {
    const token *const at = &self->tokens[call];
    span method = at->text;
    for (const char *point; (point = memchr(method.data, '.', method.size));)
        method = span_between(point + 1, span_end(method));
    if (method.size == at->text.size || !token_is(at + 1, '(')) return WL_OK;
    if (span_is_named(at->text, "collections.addall")) return add_all(self, call);
    if (span_is_named(method, ADDING)) return add_value(self, at, value_at(self, call));
    if (span_is_named(method, CHANGING)) forget(self, at->text);
    return WL_OK;
}

wl_status change_read_addition(program *self, size_t label) {
    const token *const name = &self->tokens[label - 1];
    const variable *const list = variable_entry(self, name->text);
    if (!list || !list->is_list) return WL_OK;
    program_drop(self, (stretch){label - 1, label + 1});
    return add_value(self, name, value_at(self, label + 1));
}

wl_status change_read_initialiser(const program *self, size_t opener, variable *list) {
    const token *const first = &self->tokens[opener];
    if (!list->is_list || first->starts_statement || !token_is(first, '{')) return WL_OK;
    const token *at = token_is(first + 1, '{') ? first + 2 : first + 1;
    for (; span_is_named(at->text, "add") && token_is(at + 1, '(') && at[2].quoted && token_is(at + 3, ')');
         at += 4)
        TRY(ARRAY_PUSH(list->words, at[2]));
    list->is_known = token_is(at, '}');
    if (list->is_known) program_drop(self, (stretch){opener, self->notes[opener].closer + 1});
    return WL_OK;
}
