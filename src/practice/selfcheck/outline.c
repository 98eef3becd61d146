#include "practice/selfcheck/outline.h"

typedef struct {
    outline *found;
    wl_language language;
    const char *function;

    owner_path owners;
    size_t blocks, parentheses;         /* that are open within the innermost owner */
    const lexeme *previous, *statement; /* the latter is the first of the declaration that is being read */
    bool has_pending, is_static;
    owner pending; /* declared, and waiting for its brace */
} reader;

wl_status refuse_at(problem *why, message_id id, span source, const char *place) {
    return problem_set(why, id, decimal(1 + count_lines(span_between(source.data, place))).text);
}

static bool is_among_members(const reader *self) {
    return self->blocks == 0 && self->parentheses == 0;
}

static const owner *innermost(const reader *self) {
    return self->owners.count > 0 ? &self->owners.items[self->owners.count - 1] : NULL;
}

static void note_owner(reader *self, const lexeme *at) {
    const bool is_kotlin = self->language == WL_KOTLIN;
    /* Kotlin's classes need no body, and its declarations no semicolon. */
    if (lexeme_is(at, is_kotlin ? "fun val var" : "; =")) self->has_pending = false;
    const char *const keywords = is_kotlin                   ? "class object interface"
                                 : self->language == WL_JAVA ? "class interface enum record"
                                                             : "class struct namespace";
    if (!lexeme_is(at, keywords) || lexeme_is(self->previous, "< , . :")) return;
    self->has_pending = true;
    self->pending = (owner){CLASS, at[1].is_name ? at[1].text : span_of("")};
    if (lexeme_is(at, "namespace")) self->pending.kind = NAMESPACE;
    if (lexeme_is(at, "object")) self->pending.kind = OBJECT;
    if (is_kotlin && lexeme_is(self->previous, "inner")) self->pending.kind = INNER_CLASS;
    self->found->defines_pair |= lexeme_is(&at[1], "Pair");
}

static bool has_three_parameters(const lexeme *opener) {
    size_t commas = 0;
    const lexeme *at = opener + 1;
    for (; at->text.size > 0 && !lexeme_is(at, "( )"); at++)
        commas += lexeme_is(at, ",") && !lexeme_is(&at[1], ")");
    return commas == 2;
}

static void note_function(reader *self, const lexeme *at) {
    if (!lexeme_is(at, self->function) || !lexeme_is(&at[1], "(") || !self->previous->is_name) return;
    if (self->language == WL_KOTLIN ? !lexeme_is(self->previous, "fun") : lexeme_is(self->previous, "void"))
        return;
    if (!has_three_parameters(&at[1])) return;
    /* Of several, the one that the judge would call. */
    const bool is_the_judges =
        innermost(self) ? span_equal(innermost(self)->name, span_of("Solution")) : true;
    if (!self->found->has_function || is_the_judges) self->found->owners = self->owners;
    self->found->has_function = true;
}

/* As in "static final int MOST = 50". */
static bool is_plain_constant(const lexeme *at) {
    return lexeme_is(at, "final const constexpr") && lexeme_is(&at[1], "int long String") && at[2].is_name &&
           lexeme_is(&at[3], "=");
}

/* It errs on the side of globals: a prototype counts as one, for example. */
static void note_globals(reader *self, const lexeme *at) {
    const owner *const around = innermost(self);
    const bool is_global_scope = is_among_members(self) && (!around || around->kind >= OBJECT);
    if (self->language == WL_KOTLIN) {
        self->found->has_globals |=
            is_global_scope && lexeme_is(at, "val var") && !lexeme_is(self->previous, "const");
        return;
    }
    if (lexeme_is(at, "static") && !lexeme_is(self->previous, "import"))
        self->is_static = !is_plain_constant(&at[1]);
    self->found->has_globals |= self->is_static && lexeme_is(at, "= ;");
    if (lexeme_is(at, "= ; {")) self->is_static = false;
    if (self->language == WL_CPP && is_global_scope && lexeme_is(at, ";"))
        self->found->has_globals |= !lexeme_is(self->statement, "; using typedef const constexpr");
}

/* False if it closes what is not open. */
static bool follow_brackets(reader *self, const lexeme *at) {
    if (lexeme_is(at, "(")) {
        self->parentheses++;
    } else if (lexeme_is(at, ")")) {
        if (self->parentheses-- == 0) return false;
    } else if (lexeme_is(at, "{")) {
        const bool opens_owner =
            is_among_members(self) && self->has_pending && self->owners.count < MOST_OWNERS;
        if (opens_owner) self->owners.items[self->owners.count++] = self->pending;
        self->blocks += !opens_owner;
        self->has_pending &= !opens_owner;
    } else if (lexeme_is(at, "}")) {
        if (self->blocks > 0) {
            self->blocks--;
            /* The braces of an initializer do not end its declaration. */
            if (lexeme_is(&at[1], "; , (")) return true;
        } else if (self->owners.count-- == 0) {
            return false;
        } else {
            self->has_pending = false;
        }
    }
    if (is_among_members(self) && lexeme_is(at, "; { }")) self->statement = NULL;
    return true;
}

static bool adds_to_std(const lexeme *at) {
    if (!lexeme_is(at, "namespace struct class") || !lexeme_is(&at[1], "std")) return false;
    return lexeme_is(&at[2], lexeme_is(at, "namespace") ? "{" : ":");
}

wl_status outline_read(outline *self, span source, const lexeme_list *lexemes, wl_language language,
                       const char *function, problem *why) {
    const lexeme *const end = &lexemes->items[lexemes->count - 1];
    reader state = {.found = self, .language = language, .function = function, .previous = end};
    for (const lexeme *at = lexemes->items; at->text.size > 0; at++) {
        if (at->in_directive) continue;
        if (language == WL_CPP && adds_to_std(at))
            return refuse_at(why, MESSAGE_extends_std, source, at->text.data);
        if (!state.statement) state.statement = at;
        self->uses_pair |= lexeme_is(at, "Pair");
        if (is_among_members(&state)) {
            note_owner(&state, at);
            note_function(&state, at);
        }
        note_globals(&state, at);
        if (!follow_brackets(&state, at))
            return refuse_at(why, MESSAGE_unbalanced_code, source, at->text.data);
        state.previous = at;
    }
    if (is_among_members(&state) && state.owners.count == 0) return WL_OK;
    return refuse_at(why, MESSAGE_unbalanced_code, source, state.previous->text.data);
}
