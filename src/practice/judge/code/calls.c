/* Finding a case among the arguments of a call, or the items of a tuple. */
#include "practice/judge/clues.h"
#include "practice/judge/code/program.h"

/* As in &words, ...words, self.words and words.copy. */
static span without_decoration(span name) {
    while (name.size > 1 && is_one_of(name.data[0], "&.$"))
        name = span_after(name, 1);
    if (span_is_named(name, "self.*|this.*")) name = span_after(name, strlen("self."));
    const char *const point = memchr(name.data, '.', name.size);
    return point ? span_between(name.data, point) : name;
}

variable *variable_entry(const program *self, span name) {
    const span wanted = without_decoration(name);
    const size_t count = self->variables.count;
    for (size_t back = 1; back <= smaller(count, MOST_VARIABLES_BACK); back++) {
        variable *const each = self->variables.items[count - back];
        const bool is_in_scope = each->scope_end == 0 || self->position < each->scope_end;
        if (is_in_scope && span_equal(each->name, wanted)) return each;
    }
    return NULL;
}

variable *variable_named(const program *self, span name) {
    variable *const entry = variable_entry(self, name);
    if (!entry || !entry->is_known) return NULL;
    return entry->origin ? entry->origin : entry;
}

variable *variable_in(const program *self, expression given) {
    const token *const name = &self->tokens[given.core.first];
    return given.kind == VALUE_NAME && !name->is_subscripted ? variable_named(self, name->text) : NULL;
}

wl_status variable_add(program *self, variable made, variable **added) {
    TRY(ARRAY_RESERVE(self->variables, self->variables.count + 1));
    *added = allocate(1, sizeof **added);
    if (!*added) return WL_ERROR_MEMORY;
    if (made.name.size > 0) made.name = without_decoration(made.name);
    made.label = made.name;
    made.number = self->variables.count;
    **added = made;
    return ARRAY_PUSH(self->variables, *added);
}

typedef struct {
    expression given;
    variable *held; /* NULL for a literal */
} argument;

typedef struct {
    argument ends[2], list;
    size_t end_count;
    bool has_list;
} arguments;

/* The first list, and the two words nearest before it or else the first two after it. */
static arguments arguments_in(const program *self, stretch items) {
    arguments found = {0};
    for (size_t i = items.first; i < items.end && !(found.has_list && found.end_count == 2);) {
        const expression given = value_at(self, i);
        variable *const held = variable_in(self, given);
        if (held ? !held->is_list : given.kind == VALUE_WORD) {
            found.ends[0] = found.ends[1];
            found.ends[1] = (argument){given, held};
            found.end_count = smaller(found.end_count + 1, 2);
        } else if ((held || given.kind == VALUE_LIST) && !found.has_list) {
            found.list = (argument){given, held};
            found.has_list = true;
        }
        i = given.whole.end;
    }
    return found;
}

/* The letters of its first word; 0 if it has none. */
static size_t length_of(const program *self, argument each) {
    if (each.held) return variable_length(each.held);
    for (size_t i = each.given.core.first; i < each.given.core.end; i++)
        if (self->tokens[i].quoted) return token_length(&self->tokens[i]);
    return 0;
}

static bool is_judges_call(const program *self, size_t opener) {
    const token *const before = opener > 0 ? &self->tokens[opener - 1] : NULL;
    return before && before->kind == TOKEN_CODE && judge_with_function(before->text);
}

/* A solution passes its own lists around beside the two ends, so outside a judge's call the words must agree.
 */
static bool is_case(const program *self, const arguments *found, size_t opener) {
    if (!found->has_list || found->end_count < 2) return false;
    if (is_judges_call(self, opener)) return true;
    const size_t length = length_of(self, found->ends[0]);
    const bool is_literal = !found->ends[0].held && !found->ends[1].held && !found->list.held;
    const bool is_list_last = found->list.given.whole.first > found->ends[1].given.whole.first;
    if (is_literal && is_list_last) return length > 0 && length_of(self, found->ends[1]) > 0;
    return length > 0 && length == length_of(self, found->ends[1]) && length == length_of(self, found->list);
}

/* As by a function's definition and then its call, or by the solution's own search from the other end. */
static bool was_used_together(variable *const parts[CASE_PARTS], bool may_be_reversed) {
    const variable *const *const last = parts[2]->last_ends;
    return (last[0] == parts[0] && last[1] == parts[1]) ||
           (may_be_reversed && last[0] == parts[1] && last[1] == parts[0]);
}

/* Three that were declared one after another stay where they are, beside any answer that is stated there. */
static bool keep_in_place(variable *const parts[CASE_PARTS]) {
    static const char *const labels[CASE_PARTS] = {"from", "to", "list"};
    for (size_t i = 0; i < CASE_PARTS; i++) {
        const size_t other = parts[(i + 1) % CASE_PARTS]->number;
        if (parts[i]->fate != UNUSED || other == parts[i]->number || other >= parts[i]->number + CASE_PARTS ||
            parts[i]->number >= other + CASE_PARTS)
            return false;
    }
    const bool have_roles = role_named(parts[0]->name) <= ROLE_TARGET &&
                            role_named(parts[1]->name) <= ROLE_TARGET &&
                            role_named(parts[0]->name) != role_named(parts[1]->name);
    for (size_t i = 0; i < CASE_PARTS; i++) {
        parts[i]->fate = KEPT_IN_PLACE;
        if (i == ROLE_WORDS ? role_named(parts[i]->name) != ROLE_WORDS : !have_roles)
            parts[i]->label = span_of(labels[i]);
    }
    return true;
}

static void replace(const program *self, argument each) {
    program_drop(self, each.given.whole);
    if (each.held->fate == UNUSED) each.held->fate = TAKEN_BY_CALL;
}

/* The list goes after both words, where the reader expects it. */
static wl_status write_out(program *self, arguments *found) {
    for (size_t i = 0; i < COUNT_OF(found->ends); i++) {
        if (!found->ends[i].held) continue;
        replace(self, found->ends[i]);
        self->notes[found->ends[i].given.whole.end - 1].word = found->ends[i].held;
    }
    const size_t list_end = found->list.given.whole.end, words_end = found->ends[1].given.whole.end;
    if (!found->list.held && list_end > words_end) return WL_OK;
    if (!found->list.held) {
        TRY(variable_add(self, (variable){.name = span_of(""), .is_list = true}, &found->list.held));
        TRY(value_words(self, found->list.given, &found->list.held->words));
    }
    replace(self, found->list);
    const size_t first = found->list.given.whole.first;
    const bool has_label = self->tokens[first - 1].kind == TOKEN_LABEL;
    self->notes[(has_label ? list_end : larger(list_end, words_end)) - 1].list = found->list.held;
    self->copied_words += found->list.held->words.count;
    return WL_OK;
}

static bool mentions_list(const program *self, stretch items) {
    enum { MOST_LOOKED_AT = 32 };
    for (size_t i = items.first; i < smaller(items.end, items.first + MOST_LOOKED_AT); i++) {
        const variable *const each =
            self->tokens[i].quoted ? NULL : variable_entry(self, self->tokens[i].text);
        if (each && each->is_list && !each->is_parameter) return true;
    }
    return false;
}

/* As in solution("hit", each, words), solution(begin, target, words.slice(1)) and solution(begins[i], ...).
 */
static bool is_computed(const program *self, const arguments *found, size_t opener) {
    if (found->has_list) return found->end_count == 1;
    const bool starts_with_item = self->tokens[opener + 1].is_subscripted;
    return (found->end_count > 0 || starts_with_item) && mentions_list(self, program_inside(self, opener));
}

wl_status call_read(program *self, size_t opener) {
    arguments found = arguments_in(self, program_inside(self, opener));
    self->notes[opener].holds_word =
        found.end_count > 0 && (!found.ends[1].held || (found.end_count == 2 && !found.ends[0].held));
    if (!self->computed_line && is_judges_call(self, opener) && is_computed(self, &found, opener))
        self->computed_line = self->tokens[opener].line;
    if (!is_case(self, &found, opener) || (found.list.held && self->copied_words > MOST_COPIED_WORDS))
        return WL_OK;
    variable *const parts[CASE_PARTS] = {found.ends[0].held, found.ends[1].held, found.list.held};
    if (parts[0] && parts[1] && parts[2]) {
        if (was_used_together(parts, !is_judges_call(self, opener))) return WL_OK;
        parts[2]->last_ends[0] = parts[0];
        parts[2]->last_ends[1] = parts[1];
        if (keep_in_place(parts)) return WL_OK;
    }
    self->notes[opener].holds_case = true;
    return write_out(self, &found);
}

bool stretch_holds_case(const program *self, stretch items) {
    const arguments found = arguments_in(self, items);
    return found.has_list && found.end_count == 2 && !found.ends[0].held && !found.ends[1].held &&
           !found.list.held;
}
