/* What the parts of a tree of code are: records, maps whose keys or values are words, and long strings. */
#ifndef WL_READ_CODE_ROLES_H
#define WL_READ_CODE_ROLES_H

#include "read/code/tree.h"

#define STRING_SEPARATORS ",;|"

typedef struct {
    enum { NO_ENTRIES, KEYS, VALUES, NEIGHBORS } entries; /* without entries, any keys are labels */
    bool has_records;
    bool is_doubtful; /* the keys may well be the names of settings */
} bracket_role;

/* Finds the long strings and sets `has_words`, which the functions below need. */
void collections_mark(code_tree *tree);

wl_status bracket_role_of(const code_tree *tree, const code_node *bracket, bracket_role *out);

/* The first child under one of `names`, or NULL. */
const code_node *field_named(const code_tree *tree, const code_node *record, const char *names);
const code_node *word_field(const code_tree *tree, const code_node *record);

bool is_named_words(const code_tree *tree, const code_node *node);

static inline bool is_string(const code_node *node) {
    return node->kind == NODE_STRING || node->kind == NODE_LONG_STRING;
}

static inline bool has_fields(const code_node *node) {
    return node->size > 1 && node[1].key;
}

#endif
