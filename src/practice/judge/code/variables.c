/* Following the variables that hold a word or a list of words. */
#include "practice/judge/code/program.h"

static wl_status declare(program *self, size_t name, expression given) {
    variable *made;
    const token *const at = &self->tokens[name];
    TRY(variable_add(
        self,
        (variable){.name = at->text, .line = at->line, .is_list = given.kind == VALUE_LIST, .is_known = true},
        &made));
    /* After a type or a keyword, it is a block's own. */
    const bool is_local = name > self->position && self->notes[name].block > 0;
    if (is_local) made->scope_end = self->notes[self->notes[name].block].closer;
    self->notes[name].is_dropped = true;
    program_drop(self, given.whole);
    self->notes[given.whole.end - 1].declared = made;
    TRY(value_words(self, given, &made->words));
    return change_read_initialiser(self, given.whole.end, made);
}

/* In "words = set(words)" it keeps its words, and "copy = set(words)" gives them another name. */
static wl_status assign_other(program *self, const token *name, expression given) {
    variable *const old = variable_entry(self, name->text), *const source = variable_in(self, given);
    if (source && source == variable_named(self, name->text)) return WL_OK;
    if (source && source->is_list) return variable_alias(self, name, source);
    if (old) old->is_known = false;
    return WL_OK;
}

/* Takes the label before "=", and moves `*next` past its values. Several of them go to as many names, as in
 * a, b = "hit", "cog". */
static wl_status read_assignment(program *self, stretch statement, size_t label, size_t *next) {
    expression given[CASE_PARTS + 1];
    size_t count = 0;
    for (*next = label + 1; count < COUNT_OF(given) && *next < statement.end;
         *next = given[count++].whole.end) {
        given[count] = value_at(self, *next);
        if (!value_is_literal(self, given[count])) break;
    }
    /* In "words: List[str] =", the label is the type's. */
    size_t name = label;
    if (label > statement.first && self->tokens[label - 1].is_key &&
        role_named(self->tokens[label - 1].text) != ROLE_INPUT)
        name--;
    if (count == 0 && *next < statement.end) TRY(assign_other(self, &self->tokens[name], given[0]));
    if (count == 0 || count > name + 1 - statement.first) return WL_OK;
    for (size_t i = 1; i < count; i++)
        if (self->tokens[name - i].kind != TOKEN_TEXT || self->tokens[name - i].quoted) return WL_OK;
    self->notes[label].is_dropped = true;
    for (size_t i = 0; i < count; i++)
        TRY(declare(self, name + 1 - count + i, given[i]));
    return WL_OK;
}

/* As in the C++ "vector<string> words{"hot"}", where a type comes before the name. */
static bool is_initialised(const program *self, stretch statement, size_t name) {
    const token *const at = &self->tokens[name];
    const bool follows_type = name > statement.first && at[-1].kind == TOKEN_TEXT &&
                              span_is_named(at[-1].text, "vector|string|set|unordered_set|list|array|auto");
    return follows_type && at[1].kind == TOKEN_OPEN && value_is_literal(self, value_at(self, name + 1));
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
            TRY(change_read_method(self, i));
        else if (at->kind == TOKEN_LABEL && i > statement.first && span_equal(at->text, span_of("+")))
            TRY(change_read_addition(self, i));
    }
    return WL_OK;
}

/* Where the body of a definition ends: at its closing brace, or else at the next line that is flush left. */
static size_t body_end(program *self, stretch header) {
    for (size_t i = header.end - 1; i <= header.end; i++)
        if (token_is(&self->tokens[i], '{') && self->notes[i].is_block) return self->notes[i].closer;
    self->next_flush = larger(self->next_flush, header.end);
    while (self->next_flush < self->count && !self->tokens[self->next_flush].is_flush)
        self->next_flush++;
    return self->next_flush;
}

/* A parameter follows a keyword such as "def", or has a type before it and a block after its statement. */
static wl_status hide_by_parameters(program *self, stretch statement) {
    const bool has_block = self->notes[statement.end - 1].is_block || self->notes[statement.end].is_block;
    const bool is_control =
        span_is_named(self->tokens[statement.first].text, "for*|if|else|while|switch|try|}");
    bool is_definition = false, in_brackets = false;
    for (size_t i = statement.first; i < statement.end && !is_control; i++) {
        const token *const at = &self->tokens[i];
        if (at->quoted) break;
        is_definition |= span_is_named(at->text, "def|function|fun|func|fn");
        const bool has_type =
            in_brackets && has_block && at[-1].kind < TOKEN_OPEN && at[-1].kind != TOKEN_LABEL;
        in_brackets |= token_is(at, '(');
        if (!in_brackets || !(is_definition || has_type) || !variable_entry(self, at->text)) continue;
        variable *made;
        TRY(variable_add(self,
                         (variable){.name = at->text,
                                    .is_list = true,
                                    .is_parameter = true,
                                    .scope_end = body_end(self, statement),
                                    .fate = TAKEN_BY_CALL},
                         &made));
    }
    return WL_OK;
}

wl_status variables_read(program *self, stretch statement) {
    TRY(hide_by_parameters(self, statement));
    TRY(read_declarations(self, statement));
    for (size_t i = statement.first; i < statement.end; i++)
        if (self->notes[i].closer && !self->notes[i].is_block && !self->notes[i].is_dropped)
            TRY(call_read(self, i));
    return WL_OK;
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
            variable_length(parts[i]) != variable_length(parts[0]))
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

/* The paste stops after two words, within the block that was to have their list. */
static bool is_cut_after(const program *self, variable *const ends[2]) {
    const size_t block = self->notes[self->count - 1].block;
    const bool is_open = block > 0 && !self->notes[block].closer;
    return is_open && ends[1]->line == self->tokens[self->count - 1].line && !ends[0]->is_list &&
           !ends[1]->is_list && ends[0]->fate == UNUSED &&
           variable_length(ends[0]) == variable_length(ends[1]);
}

void variables_settle(const program *self) {
    variable **const all = self->variables.items;
    if (self->variables.count >= 2 && is_cut_after(self, all + self->variables.count - 2))
        all[self->variables.count - 2]->fate = all[self->variables.count - 1]->fate = KEPT_IN_PLACE;
    for (size_t i = 0; i < self->variables.count; i++) {
        if (all[i]->fate != UNUSED) continue;
        if (i + CASE_PARTS <= self->variables.count && starts_case(all + i))
            all[i]->fate = all[i + 1]->fate = all[i + 2]->fate = KEPT_IN_PLACE;
        if (is_named_part(all[i], i > 0 ? all[i - 1] : NULL)) all[i]->fate = KEPT_IN_PLACE;
    }
}
