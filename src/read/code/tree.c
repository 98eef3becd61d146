#include "read/code/tree.h"

#include "read/code/tokens.h"
#include "text/escapes.h"
#include "text/number.h"

typedef struct {
    code_tree *tree;
    code_lexer lexer;
    code_token previous, token;
    size_t stray_line;    /* of the first text that JSON cannot have, after the first bracket */
    size_t mismatch_line; /* of the first closing bracket of the wrong kind */
    bool has_bracket, has_assignment;
} parser;

/* A statement, or what stands between two commas. */
typedef struct {
    code_node next;      /* the key that its values get */
    code_token name;     /* the last */
    bool ends_in_string; /* or in a string and the sign that joins another to it */
    bool has_node, has_text, in_generics;
    bool follows_type; /* `name` does, as in vector<string> words */
    bool goes_on;      /* with the declaration before it, after a comma, and so has that one's indentation */
} element;

typedef struct {
    size_t commas, punctuation;
    bool has_semicolon, has_assignment;
} contents;

static void step(parser *self) {
    if (self->token.kind != CODE_END) self->previous = self->token;
    self->token = code_token_take(&self->lexer);
}

static void set_damage(const parser *self, size_t line, message_id damage) {
    if (self->tree->damage) return;
    self->tree->damage = damage;
    self->tree->damaged_line = line;
}

static wl_status append_text(byte_list *texts, span text) {
    const size_t start = texts->count;
    TRY(bytes_append(texts, text.data, text.size));
    texts->count = start + escapes_decode(texts->items + start, text.size);
    return bytes_append(texts, "", 1);
}

static wl_status add_node(const parser *self, element *into, node_kind kind, code_token from) {
    code_node node = into->next;
    node.kind = (uint8_t)kind;
    node.size = 1;
    node.line = (uint32_t)from.line;
    node.value = (uint32_t)self->tree->texts.count;
    if (!node.key) node.indent = (uint8_t)smaller(from.indent, UINT8_MAX);
    into->has_node = true;
    TRY(append_text(&self->tree->texts, from.text));
    return ARRAY_PUSH(self->tree->nodes, node);
}

static wl_status end_element(parser *self, element *done) {
    if (done->has_text && !done->next.key && self->has_bracket && !self->stray_line)
        self->stray_line = self->previous.line;
    if (!done->has_node && done->name.kind == CODE_NAME) TRY(add_node(self, done, NODE_ATOM, done->name));
    *done = (element){0};
    return WL_OK;
}

/* The pieces of a long string are joined by a sign, or stand side by side with a separator at the seam. */
static bool continues_string(const parser *self, const element *into) {
    const byte_list *const texts = &self->tree->texts;
    return into->ends_in_string && self->token.kind == CODE_STRING &&
           (self->previous.kind == CODE_SYMBOL || is_one_of(texts->items[texts->count - 2], " ,\n") ||
            is_one_of(self->token.text.data[0], " ,\\"));
}

/* The key is the string or the name before the sign. A type may follow a colon: WORDS: List[str] = ... */
static wl_status take_key(parser *self, element *into) {
    code_tree *const tree = self->tree;
    const bool assigns = self->token.kind != CODE_COLON;
    const code_node *const last = &tree->nodes.items[tree->nodes.count - 1];
    /* As in {["cat"] = 9}. */
    const bool is_bracketed = assigns && self->previous.kind == CODE_CLOSE && into->has_node &&
                              last->kind == NODE_STRING && last[-1].kind == NODE_LIST && last[-1].size == 2;
    if (into->ends_in_string || is_bracketed) {
        into->next = *last;
        tree->nodes.count -= is_bracketed ? 2 : 1;
        into->next.key = into->next.value;
        into->next.has_quoted_key = true;
    } else if (into->name.kind == CODE_NAME && !(assigns && into->next.key)) {
        into->next.key = (uint32_t)tree->texts.count;
        if (!into->goes_on) into->next.indent = (uint8_t)smaller(into->name.indent, UINT8_MAX);
        TRY(append_text(&tree->texts, into->name.text));
    }
    into->next.is_assigned |= assigns;
    *into = (element){.next = into->next};
    self->has_assignment |= assigns && self->previous.kind != CODE_SYMBOL;
    return WL_OK;
}

/* By what stands before it. */
static node_kind kind_of_bracket(const parser *self, const element *into) {
    const code_token before = self->previous;
    const char opener = self->token.text.data[0];
    if (opener == '{')
        return span_is_named(before.text, into->next.has_quoted_key ? ")" : ")|=>") ? NODE_BLOCK : NODE_LIST;
    const bool follows_value = before.kind == CODE_NAME || before.kind == CODE_CLOSE;
    if (opener == '[') return follows_value && !self->token.follows_blank ? NODE_CALL : NODE_LIST;
    const bool is_call = (follows_value || span_is_named(before.text, ">|!")) && !self->token.starts_line;
    return is_call && !span_is_named(before.text, "of|aslist|listof|arrayof|setof|array") ? NODE_CALL
                                                                                          : NODE_LIST;
}

/* What a bracket holds may correct its kind: many strings between commas make a list of any. */
static void settle_kind(code_tree *tree, code_node *node, const contents *found) {
    enum { STRINGS_OF_A_LIST = 3 };
    size_t strings = 0;
    for (code_node *child = node + 1; child < node + node->size; child += child->size) {
        if (found->commas && child->kind == NODE_CALL && !child->key && child->size > 1 &&
            child[1].kind == NODE_STRING && !child[1].key && code_value(tree, child).data[0] == '(')
            child->kind = NODE_ENTRY;
        strings += element_string(child) || child->has_quoted_key;
    }
    if (strings >= STRINGS_OF_A_LIST && found->commas + 1 >= strings) node->kind = NODE_LIST;
    if (code_value(tree, node).data[0] == '{' &&
        (found->has_semicolon || (found->has_assignment && !found->commas && node->size > 2)))
        node->kind = NODE_BLOCK;
    tree->is_program |=
        node->is_assigned || node->kind == NODE_BLOCK || (node->kind == NODE_CALL && strings > 0);
}

/* NOLINTBEGIN(misc-no-recursion): MAX_CODE_DEPTH bounds it */
static wl_status take_elements(parser *self, size_t depth, contents *found);

/* As in the C++ vector<string> words{"cat", "dog"}, which assigns without a sign. */
static bool initialises_name(const parser *self, const element *into) {
    code_lexer ahead = self->lexer;
    if (!span_starts(self->token.text, "{") || self->previous.kind != CODE_NAME) return false;
    if (into->next.key || !(into->follows_type || into->goes_on)) return false;
    /* A lone string may be the body of a function. */
    return code_token_take(&ahead).kind == CODE_STRING && span_starts(code_token_take(&ahead).text, ",");
}

static void check_closer(parser *self, code_token opener) {
    const char wanted = closing_bracket(opener.text.data[0]);
    if (self->token.kind == CODE_CLOSE && self->token.text.data[0] != wanted && !self->mismatch_line)
        self->mismatch_line = self->token.line;
}

static wl_status take_bracket(parser *self, element *into, size_t depth) {
    code_tree *const tree = self->tree;
    if (initialises_name(self, into)) TRY(take_key(self, into));
    const code_token opener = self->token;
    const size_t index = tree->nodes.count;
    if (!self->has_bracket) {
        tree->is_json = opener.starts_line && opener.text.data[0] != '(' && !into->next.key;
        into->has_text = false; /* a title */
    }
    self->has_bracket = true;
    TRY(add_node(self, into, kind_of_bracket(self, into), opener));
    contents found = {0};
    TRY(take_elements(self, depth + 1, &found));
    check_closer(self, opener);

    code_node *const node = &tree->nodes.items[index];
    node->size = (uint32_t)(tree->nodes.count - index);
    settle_kind(tree, node, &found);
    /* In a program that ends as programs do, an open bracket is our misreading of its language. */
    const bool is_data = node->kind == NODE_LIST && found.punctuation > 0 && !found.has_assignment &&
                         !span_is_named(self->previous.text, ";|)");
    if (self->token.kind == CODE_END && (is_data || (tree->is_json && !self->has_assignment)))
        set_damage(self, self->token.line, MESSAGE_open_bracket);
    if (found.punctuation > 0 || !node->key || node->size == 1 || self->token.kind == CODE_END) return WL_OK;
    /* Bare words in brackets, as in %w[cat dog], are one string. */
    tree->nodes.count = index;
    code_token inside = opener;
    inside.text = span_between(opener.text.data + 1, self->token.text.data);
    return add_node(self, into, NODE_STRING, inside);
}

/* Many languages end a statement with its line, unless an operator is left waiting. */
static bool starts_statement(const parser *self) {
    const code_token_kind before = self->previous.kind, now = self->token.kind;
    return self->token.starts_line && (now == CODE_NAME || now == CODE_STRING) && before != CODE_ASSIGN &&
           !(before == CODE_COLON && (now == CODE_STRING || self->tree->is_json));
}

static wl_status take_plain_items(parser *self, contents *found) {
    code_tree *const tree = self->tree;
    for (code_token item; code_take_plain_item(&self->lexer, &item); found->commas++) {
        const size_t start = tree->texts.count;
        TRY(ARRAY_RESERVE(tree->texts, start + item.text.size + 2));
        memcpy(tree->texts.items + start, item.text.data, item.text.size);
        tree->texts.items[start + item.text.size] = '\0';
        tree->texts.count += item.text.size + 1;
        tree->plain_items++;
        TRY(ARRAY_PUSH(tree->nodes, (code_node){.value = (uint32_t)start,
                                                .size = 1,
                                                .line = (uint32_t)item.line,
                                                .indent = (uint8_t)smaller(item.indent, UINT8_MAX),
                                                .kind = NODE_STRING,
                                                .is_plain = true}));
    }
    return WL_OK;
}

static wl_status take_comma(parser *self, element *into, contents *found) {
    const code_node before = into->next;
    if (into->in_generics) return WL_OK;
    TRY(end_element(self, into));
    if (!before.is_assigned) return take_plain_items(self, found);
    *into = (element){.next.indent = before.indent, .goes_on = true};
    return WL_OK;
}

static wl_status take_token(parser *self, element *into, size_t depth, contents *found) {
    const code_token token = self->token;
    if (token.is_cut) set_damage(self, token.line, MESSAGE_open_string);
    if (continues_string(self, into)) {
        self->tree->texts.count--;
        return append_text(&self->tree->texts, token.text);
    }
    const bool is_after_comma = into->goes_on && self->previous.kind == CODE_SEPARATOR;
    if (starts_statement(self) && !is_after_comma) TRY(end_element(self, into));
    found->punctuation += token.kind != CODE_NAME && token.kind != CODE_SYMBOL;
    found->has_assignment |= token.kind == CODE_ASSIGN;
    if (token.kind == CODE_COLON || token.kind == CODE_ASSIGN) return take_key(self, into);
    if (into->ends_in_string && token.kind == CODE_NAME)
        self->tree->nodes.items[self->tree->nodes.count - 1].is_split = span_is_named(token.text, "split*");
    into->ends_in_string =
        token.kind == CODE_STRING || (into->ends_in_string && span_is_named(token.text, "+|.|\\"));
    if (token.kind == CODE_STRING) return add_node(self, into, NODE_STRING, token);
    if (token.kind == CODE_OPEN) return take_bracket(self, into, depth);
    if (token.kind == CODE_SEPARATOR) {
        found->commas += token.text.data[0] == ',';
        found->has_semicolon |= token.text.data[0] == ';';
        return token.text.data[0] == ',' ? take_comma(self, into, found) : end_element(self, into);
    }
    if (token.kind == CODE_NAME) {
        into->follows_type =
            into->name.kind == CODE_NAME && !span_is_named(into->name.text, "new|return|match|switch|when");
        into->name = token;
    }
    into->in_generics |= token.text.data[0] == '<' && into->next.key && !into->next.is_assigned;
    into->has_text |=
        token.kind != CODE_NAME || !(is_number(token.text) || span_is_named(token.text, NO_VALUES));
    return WL_OK;
}

/* Any closing bracket closes the innermost, so that one that was misjudged does little harm. */
static wl_status take_elements(parser *self, size_t depth, contents *found) {
    element current = {0};
    if (depth > MAX_CODE_DEPTH) {
        set_damage(self, self->token.line, MESSAGE_deep_brackets);
        self->lexer.rest.size = 0;
    }
    for (step(self); self->token.kind != CODE_END && (self->token.kind != CODE_CLOSE || depth == 0);
         step(self))
        TRY(take_token(self, &current, depth, found));
    return end_element(self, &current);
}

/* NOLINTEND(misc-no-recursion) */

wl_status code_tree_parse(span text, size_t line, code_tree *out) {
    *out = (code_tree){0};
    parser self = {.tree = out,
                   .lexer = {.rest = text, .line = line},
                   .previous.text = span_of(""),
                   .token.text = span_of("")};
    TRY(add_node(&self, &(element){0}, NODE_BLOCK, self.token));
    TRY(take_elements(&self, 0, &(contents){0}));
    out->nodes.items[0].size = (uint32_t)out->nodes.count;
    out->is_json &= !self.has_assignment;
    if (out->is_json && self.mismatch_line) set_damage(&self, self.mismatch_line, MESSAGE_wrong_bracket);
    if (out->is_json && self.stray_line) set_damage(&self, self.stray_line, MESSAGE_unquoted_text);
    return WL_OK;
}

void code_tree_free(code_tree *self) {
    free(self->nodes.items);
    free(self->texts.items);
}
