/* Following the variables that hold a word or a list of words. */
#include "practice/judge/code/program.h"

/* A list may be empty, but text that is no word makes no variable. */
static bool is_literal(const program *self, expression given) {
    if (given.kind != VALUE_WORD && given.kind != VALUE_LIST) return false;
    for (size_t i = given.core.first; i < given.core.end; i++)
        if (self->tokens[i].quoted) return token_length(&self->tokens[i]) > 0;
    return true;
}

static wl_status declare(program *self, size_t name, expression given) {
    variable *made;
    const token *const at = &self->tokens[name];
    TRY(variable_add(
        self,
        (variable){.name = at->text, .line = at->line, .is_list = given.kind == VALUE_LIST, .is_known = true},
        &made));
    self->notes[name].is_dropped = true;
    program_drop(self, given.whole);
    self->notes[given.whole.end - 1].declared = made;
    return value_words(self, given, &made->words);
}

/* In "words = set(words)" it keeps its words. */
static void assign_unknown(const program *self, span name, expression given) {
    variable *const old = variable_named(self, name);
    const bool is_itself =
        given.kind == VALUE_NAME && variable_named(self, self->tokens[given.core.first].text) == old;
    if (old && !is_itself) old->is_known = false;
}

/* Takes the label before "=", and moves `*next` past its values. Several of them go to as many names, as in
 * a, b = "hit", "cog". */
static wl_status read_assignment(program *self, stretch statement, size_t label, size_t *next) {
    expression given[CASE_PARTS + 1];
    size_t count = 0;
    for (*next = label + 1; count < COUNT_OF(given) && *next < statement.end;
         *next = given[count++].whole.end) {
        given[count] = value_at(self, *next);
        if (!is_literal(self, given[count])) break;
    }
    /* In "words: List[str] =", the label is the type's. */
    size_t name = label;
    if (label > statement.first && self->tokens[label - 1].is_key &&
        role_named(self->tokens[label - 1].text) != ROLE_INPUT)
        name--;
    if (count == 0 && *next < statement.end) assign_unknown(self, self->tokens[name].text, given[0]);
    if (count == 0 || count > name + 1 - statement.first) return WL_OK;
    for (size_t i = 1; i < count; i++)
        if (self->tokens[name - i].kind != TOKEN_TEXT || self->tokens[name - i].quoted) return WL_OK;
    self->notes[label].is_dropped = true;
    for (size_t i = 0; i < count; i++)
        TRY(declare(self, name + 1 - count + i, given[i]));
    return WL_OK;
}

/* As in words.add("hot"). A list that a call has had already goes on as a copy. */
static wl_status add_words(program *self, size_t call, expression added) {
    const token *const at = &self->tokens[call];
    const variable *const old = variable_named(self, at->text);
    variable *list = variable_named(self, at->text);
    if (!list || !list->is_list || list->fate != UNUSED) {
        TRY(variable_add(
            self, (variable){.name = at->text, .line = at->line, .is_list = true, .is_known = true}, &list));
        self->notes[added.whole.end - 1].declared = list;
        for (size_t i = 0; old && old->is_list && i < old->words.count; i++)
            TRY(ARRAY_PUSH(list->words, old->words.items[i]));
        self->copied_words += list->words.count;
    }
    program_drop(self, added.whole);
    return value_words(self, added, &list->words);
}

static wl_status read_method(program *self, size_t call) {
    span method = self->tokens[call].text;
    for (const char *point; (point = memchr(method.data, '.', method.size));)
        method = span_between(point + 1, span_end(method));
    const expression given = value_at(self, call);
    if (method.size == self->tokens[call].text.size || given.kind != VALUE_LIST ||
        given.core.first == given.core.end)
        return WL_OK;
    const bool adds = span_is_named(method, "add|addall|append|extend|push|push_back|emplace_back");
    if (adds && is_literal(self, given) && self->copied_words <= MOST_COPIED_WORDS)
        return add_words(self, call, given);
    if (adds || span_is_named(method, "remove|discard")) assign_unknown(self, self->tokens[call].text, given);
    return WL_OK;
}

/* As in the C++ "vector<string> words{"hot"}", where a type comes before the name. */
static bool is_initialised(const program *self, stretch statement, size_t name) {
    const token *const at = &self->tokens[name];
    const bool follows_type = name > statement.first && at[-1].kind == TOKEN_TEXT &&
                              span_is_named(at[-1].text, "vector|string|set|unordered_set|list|array|auto");
    return follows_type && at[1].kind == TOKEN_OPEN && is_literal(self, value_at(self, name + 1));
}

/* Not as in "+=", whose label is the "+". */
static bool is_assigned(const token *at) {
    if (at->kind != TOKEN_LABEL || at->is_key || at->quoted || is_site_label(at)) return false;
    return !is_one_of(span_end(at->text)[-1], "+-!<>");
}

static wl_status read_declarations(program *self, stretch statement) {
    for (size_t i = statement.first, next; i < statement.end; i = next) {
        const token *const at = &self->tokens[i];
        next = self->notes[i].closer && !self->notes[i].is_block ? self->notes[i].closer + 1 : i + 1;
        if (is_assigned(at))
            TRY(read_assignment(self, statement, i, &next));
        else if (at->kind == TOKEN_CODE && is_initialised(self, statement, i))
            TRY(declare(self, i, value_at(self, i + 1)));
        else if (at->kind == TOKEN_CODE)
            TRY(read_method(self, i));
    }
    return WL_OK;
}

wl_status variables_read(program *self, stretch statement) {
    TRY(read_declarations(self, statement));
    for (size_t i = statement.first; i < statement.end; i++)
        if (self->notes[i].closer && !self->notes[i].is_block && !self->notes[i].is_dropped)
            TRY(call_read(self, i));
    return WL_OK;
}

static size_t length_of(const variable *each) {
    return each->words.count > 0 ? token_length(each->words.items) : 0;
}

static bool are_close(const variable *first, const variable *second) {
    enum { MOST_LINES_APART = 3 };
    return second->line <= first->line + MOST_LINES_APART;
}

/* Two words and a list, of one length. */
static bool starts_case(variable *const *parts) {
    if (!are_close(parts[0], parts[1]) || !are_close(parts[1], parts[2])) return false;
    for (size_t i = 0; i < CASE_PARTS; i++)
        if (parts[i]->fate == TAKEN_BY_CALL || parts[i]->is_list != (i == ROLE_WORDS) ||
            length_of(parts[i]) != length_of(parts[0]))
            return false;
    return true;
}

/* A solution has empty lists of its own, so one counts only next to an end. */
static bool is_named_part(const variable *each, const variable *before) {
    const role named = role_named(each->name);
    if (!each->is_list) return named <= ROLE_TARGET;
    const bool follows_end = before && !before->is_list && are_close(before, each);
    return named == ROLE_WORDS && (each->words.count > 0 || (follows_end && before->fate == KEPT_IN_PLACE));
}

void variables_settle(const program *self) {
    variable **const all = self->variables.items;
    for (size_t i = 0; i < self->variables.count; i++) {
        if (all[i]->fate != UNUSED) continue;
        if (i + CASE_PARTS <= self->variables.count && starts_case(all + i))
            all[i]->fate = all[i + 1]->fate = all[i + 2]->fate = KEPT_IN_PLACE;
        if (is_named_part(all[i], i > 0 ? all[i - 1] : NULL)) all[i]->fate = KEPT_IN_PLACE;
    }
}
