/* JSON or code as a tree of its brackets and strings, each with the key or the name that it stands under.
 *
 *     const WORDS: string[] = ["cat", ...MORE];        list "WORDS" (assigned)
 *                                                          string "cat"
 *                                                          atom "MORE"
 */
#ifndef WL_READ_CODE_TREE_H
#define WL_READ_CODE_TREE_H

#include "base/array.h"
#include "base/problem.h"

enum { MAX_CODE_DEPTH = 200 };

#define NO_VALUES "null|none|nil|true|false|undefined"

typedef enum {
    NODE_ATOM, /* an element without strings or brackets, such as 9 or null */
    NODE_STRING,
    NODE_LONG_STRING, /* of many words; see collections_mark() */
    NODE_LIST,        /* an array, a set, a tuple or a map */
    NODE_ENTRY,       /* a call with a string, between commas: Word("cat", "noun") */
    NODE_CALL,        /* arguments or a subscript */
    NODE_BLOCK,       /* statements */
} node_kind;

/* A node's descendants follow it, and its next sibling follows them. */
typedef struct {
    uint32_t key, value; /* offsets in `texts`; 0 for none */
    uint32_t size;       /* in nodes, with its descendants */
    uint32_t line;
    uint8_t indent, kind;
    bool is_assigned : 1, has_quoted_key : 1;
    bool is_split : 1;  /* a string on which split() is called */
    bool is_plain : 1;  /* a string that is known to have no ASCII blank or sign */
    bool has_words : 1; /* it is or holds a collection; see collections_mark() */
} code_node;

typedef struct {
    ARRAY(code_node) nodes; /* the first is the file, as a block */
    byte_list texts;
    size_t plain_items; /* the nodes that have `is_plain` */
    bool is_json;       /* a bracket comes first, and nothing is assigned */
    bool is_program;    /* there is a block, an assigned bracket, or a call with a string */
    message_id damage;  /* or NO_MESSAGE; a sample is usually damaged at its end */
    size_t damaged_line;
} code_tree;

#define EACH_CHILD(child, parent)                                                                            \
    for (const code_node *(child) = (parent) + 1; (child) < (parent) + (parent)->size;                       \
         (child) += (child)->size)

static inline span code_key(const code_tree *self, const code_node *node) {
    return span_of(self->texts.items + node->key);
}

static inline span code_value(const code_tree *self, const code_node *node) {
    return span_of(self->texts.items + node->value);
}

/* Its key, or failing that its value. */
static inline span code_entry(const code_tree *self, const code_node *node) {
    return node->key ? code_key(self, node) : code_value(self, node);
}

/* The string that an element of a list stands for, or NULL. */
static inline const code_node *element_string(const code_node *node) {
    return node->kind == NODE_ENTRY ? node + 1 : node->kind == NODE_STRING && !node->key ? node : NULL;
}

/* `text` starts in `line`. Free the tree even after a failure, which can only be a lack of memory. */
wl_status code_tree_parse(span text, size_t line, code_tree *out);
void code_tree_free(code_tree *self);

#endif
