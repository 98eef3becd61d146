/* What the steps of code_reduce() share. They leave the tokens in place, and note what becomes of each. */
#ifndef WL_PRACTICE_CODE_PROGRAM_H
#define WL_PRACTICE_CODE_PROGRAM_H

#include "practice/judge/tokens.h"

/* Tokens are given by their indexes, and `end` is the one after the last. */
typedef struct {
    size_t first, end;
} stretch;

enum { CASE_PARTS = 3 };

/* These keep the work linear. Past either, a name stays a name, and a judge's call that has it is refused. */
enum { MOST_VARIABLES_BACK = 64, MOST_COPIED_WORDS = 1 << 20 };

typedef struct variable {
    span name, label; /* the latter is the name, or the part of a case that a call showed it to be */
    size_t line, number;
    bool is_list;
    token_list words;
    bool is_known;           /* its name still holds these words */
    bool is_parameter;       /* it only hides a variable of that name */
    size_t scope_end;        /* the closer of the block that declared it, or 0 */
    struct variable *origin; /* if it is only another name for that list */
    enum { UNUSED, TAKEN_BY_CALL, KEPT_IN_PLACE } fate;
    const struct variable *last_ends[2]; /* of a list: in the last call that had only variables */
} variable;

/* The letters of its first word; 0 if it has none. */
static inline size_t variable_length(const variable *each) {
    return each->words.count > 0 ? token_length(each->words.items) : 0;
}

typedef struct {
    size_t closer; /* of an opening bracket; 0 if it has none */
    bool is_block; /* a bracket with statements inside */
    size_t block;  /* the opener of the innermost bracket around it, or 0 */
    bool is_dropped;
    bool holds_case, holds_word; /* an opening bracket; the latter as a literal among its own values */
    /* What is written after the token, dropped or not. */
    const variable *word, *list, *declared;
} token_note;

typedef struct {
    token *tokens;
    token_note *notes;
    size_t count; /* without those of TOKEN_END */
    ARRAY(variable *) variables;
    size_t copied_words;
    size_t position;      /* of the statement that is being read */
    size_t next_flush;    /* the next token that is flush left, once a definition has needed it */
    size_t computed_line; /* of the first judge's call whose case only running the code would give, or 0 */
} program;

static inline void program_drop(const program *self, stretch tokens) {
    for (size_t i = tokens.first; i < tokens.end; i++)
        self->notes[i].is_dropped = true;
}

/* What stands between a pair of brackets. */
static inline stretch program_inside(const program *self, size_t opener) {
    return (stretch){opener + 1, self->notes[opener].closer};
}

/* ---- values.c ---- */

typedef struct {
    enum { VALUE_OTHER, VALUE_WORD, VALUE_LIST, VALUE_NAME, VALUE_METHOD } kind;
    stretch whole; /* with whatever wraps it, as in new ArrayList<>(List.of("hot")) */
    stretch core;  /* the word, the name, or the list's items */
} expression;

/* The value that starts at `first`. It has at least one token. */
expression value_at(const program *self, size_t first);

/* A list may be empty, but text that is no word is no literal. */
bool value_is_literal(const program *self, expression given);

/* Appends the quoted words of a word or a list. */
wl_status value_words(const program *self, expression literal, token_list *out);

/* ---- variables.c ---- */

/* Notes what a statement declares or changes, and then gives its calls their variables' values. */
wl_status variables_read(program *self, stretch statement);

/* Decides which of the variables that no call took are parts of a case. */
void variables_settle(const program *self);

/* ---- changes.c ---- */

/* As in words.add("hot"), words.pop() and Collections.addAll(words, "hot"). */
wl_status change_read_method(program *self, size_t call);

/* As in words += ["hot"]. */
wl_status change_read_addition(program *self, size_t label);

/* As in new ArrayList<>() {{ add("hot"); }}, if such a block starts at `opener`. */
wl_status change_read_initialiser(const program *self, size_t opener, variable *list);

/* Makes `name` stand for a known list. */
wl_status variable_alias(program *self, const token *name, variable *origin);

/* ---- statements.c ---- */

/* Drops what a statement has of no case. Call it after variables_read(). */
void statement_filter(const program *self, stretch statement);

/* ---- calls.c ---- */

/* The latest in scope that has this name, known or not; or NULL. */
variable *variable_entry(const program *self, span name);

/* The known variable that a name stands for, or NULL. */
variable *variable_named(const program *self, span name);

/* The same for a value, which is none if it is a part, as words[1:] is. */
variable *variable_in(const program *self, expression given);

wl_status variable_add(program *self, variable made, variable **added);

/* Sets `holds_case` if a pair of brackets has two words and a list, once its variables are replaced. */
wl_status call_read(program *self, size_t opener);

/* Whether these values have two words and a list, all as literals. */
bool stretch_holds_case(const program *self, stretch items);

#endif
