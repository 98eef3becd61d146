#include "read/code/roles.h"

#include "read/cells.h"

enum {
    MANY_WORDS = 16,              /* more than a sentence has without a stop, or than a record has fields */
    MANY_KEYS = 256,              /* more than a file has labels */
    EQUAL_WORDS = 4,              /* so many of one length are no sentence */
    MOST_FIELDS = 2 * MANY_WORDS, /* that are looked at in a record */
};

typedef struct {
    size_t count, length; /* that all share, or 0 */
} word_count;

static void count_word(word_count *self, span text) {
    word parsed;
    if (entry_parse(text, &parsed) != WL_OK) return;
    if (self->count == 0) self->length = parsed.length;
    if (self->length != parsed.length) self->length = 0;
    self->count++;
}

bool is_named_words(const code_tree *tree, const code_node *node) {
    for (span key = code_key(tree, node); key.size > 0; key = span_after(key, 1))
        if (span_is_named(key, "words|wordlist|word_list")) return true;
    return false;
}

/* A list of words rather than a word or a sentence. */
static bool is_long_string(const code_tree *tree, const code_node *node) {
    if (node->kind != NODE_STRING || node->is_plain) return false;
    span rest = span_trim(code_value(tree, node));
    if (!strpbrk(rest.data, " \t\n\r" STRING_SEPARATORS)) return false;
    word_count words = {0};
    size_t pieces = 0;
    bool has_phrase = false;
    for (span piece; (piece = span_take_token(&rest, STRING_SEPARATORS)).size > 0; pieces++) {
        if (is_one_of(span_end(piece)[-1], ".!?:") && pieces < MANY_KEYS) return false;
        count_word(&words, piece);
        has_phrase |= rest.size > 1 && rest.data[0] == ' ' && !is_one_of(rest.data[1], " \n");
    }
    const bool is_mostly_words = 10 * words.count >= 8 * pieces;
    if (words.count < 2 || !is_mostly_words) return false;
    if (node->is_split || is_named_words(tree, node) || words.count >= MANY_WORDS) return true;
    return words.count >= EQUAL_WORDS && (words.length || !has_phrase);
}

const code_node *field_named(const code_tree *tree, const code_node *record, const char *names) {
    size_t fields = 0;
    EACH_CHILD (field, record) {
        if (fields == MOST_FIELDS) break;
        if (span_is_named(code_key(tree, field), names)) return field;
        fields++;
    }
    return NULL;
}

const code_node *word_field(const code_tree *tree, const code_node *record) {
    const code_node *field = field_named(tree, record, WORD_NAMES);
    if (!field) field = field_named(tree, record, OTHER_WORD_NAMES);
    return field && (is_string(field) || field->has_words) ? field : NULL;
}

static bool describes_word(const code_tree *tree, const code_node *record) {
    return field_named(tree, record, WEIGHT_NAMES "|" RANK_NAMES "|" TEXT_NAMES);
}

/* Records are maps with fields that a table would have, or with the same keys as each other. */
static bool are_records(const code_tree *tree, const code_node *first, const code_node *second) {
    if ((word_field(tree, first) || describes_word(tree, first)) &&
        (word_field(tree, second) || describes_word(tree, second)))
        return true;
    const code_node *twin = second + 1;
    size_t fields = 0;
    EACH_CHILD (field, first) {
        if (twin == second + second->size || !span_equal(code_key(tree, field), code_key(tree, twin)))
            return false;
        twin += twin->size;
        fields++;
    }
    return first != second && !span_is_digits(code_key(tree, first + 1)) && fields < MOST_FIELDS;
}

/* Whether an element of a list is a word, or a record that may hold one. */
static bool may_give_word(const code_tree *tree, const code_node *element) {
    const code_node *const string = element_string(element);
    if (string && classify_text(span_trim(code_value(tree, string))) != TEXT_OTHER) return true;
    if (element->key || !has_fields(element)) return false;
    /* The records of {"hot": [{"meaning": "warm"}]} only describe its key. */
    return word_field(tree, element) || !describes_word(tree, element);
}

/* Goes backwards, so that a node's children are marked before it. */
void collections_mark(code_tree *tree) {
    for (code_node *node = tree->nodes.items + tree->nodes.count; node-- > tree->nodes.items;) {
        if (is_long_string(tree, node)) node->kind = NODE_LONG_STRING;
        const bool is_list = node->kind == NODE_LIST;
        if (node->size == 1 && node->key && (is_list || node->kind == NODE_LONG_STRING))
            node->has_words = node->is_split || is_named_words(tree, node);
        EACH_CHILD (child, node) {
            if (node->has_words) break;
            node->has_words = child->has_words || (is_list && may_give_word(tree, child));
        }
    }
}

/* Whether most of what stands under the keys is keys again. */
static wl_status holds_neighbors(const code_tree *tree, const code_node *map, bool *out) {
    text_list keys = {0};
    TRY(ARRAY_RESERVE(keys, (size_t)map->size));
    EACH_CHILD (child, map)
        keys.items[keys.count++] = code_key(tree, child).data;
    texts_sort(keys.items, keys.count);
    int64_t balance = 0;
    EACH_CHILD (child, map)
        EACH_CHILD (below, child)
            balance += sorted_texts_contain(keys.items, keys.count, code_entry(tree, below).data) ? 1 : -1;
    free(keys.items);
    *out = balance > 0;
    return WL_OK;
}

/* Whether the map is a dictionary, such as {"hot": ["of high temperature"]}: its keys that hold only phrases
 * outnumber the items in its lists of words. */
static bool holds_definitions(const code_node *map) {
    size_t defined = 0, listed = 0;
    EACH_CHILD (child, map) {
        if (child->has_words && child->size == 1) return false;
        if (child->has_words)
            listed += child->size - 1;
        else if (child->size > 1 && element_string(child + 1))
            defined++;
    }
    return defined > listed;
}

wl_status bracket_role_of(const code_tree *tree, const code_node *bracket, bracket_role *out) {
    size_t children = 0, keyed = 0, strings = 0, long_strings = 0, maps = 0, lists = 0;
    const code_node *first = NULL, *second = NULL;
    word_count keys = {0};
    EACH_CHILD (child, bracket) {
        children++;
        if (child->key) keyed++;
        if (is_string(child)) strings++;
        if (child->key && child->kind == NODE_LONG_STRING) long_strings++;
        if (child->has_words) lists++;
        if (child->key && !span_is_digits(code_key(tree, child))) count_word(&keys, code_key(tree, child));
        if (!has_fields(child)) continue;
        if (maps == 0) first = child;
        if (maps == 1) second = child;
        maps++;
    }
    /* The file's one map is the list itself, whatever its keys are. */
    const bool may_hold_records = bracket->kind != NODE_BLOCK || (tree->is_json && maps > 1);
    *out = (bracket_role){.has_records = may_hold_records && 2 * maps > children &&
                                         are_records(tree, first, second ? second : first)};
    if (bracket->kind != NODE_LIST || 2 * keyed <= children) return WL_OK;
    const bool keys_are_words = 2 * keys.count >= keyed;
    bool keys_are_labels =
        (lists > 0 && !holds_definitions(bracket)) || maps > 0 || 2 * long_strings > children;
    bool are_neighbors = false;
    if (out->has_records)
        keys_are_labels =
            !keys_are_words || word_field(tree, first) || (lists > 0 && !describes_word(tree, first));
    else if (keys_are_labels)
        TRY(holds_neighbors(tree, bracket, &are_neighbors));
    if (keys_are_labels && !are_neighbors && !(keys_are_words && keys.count >= MANY_KEYS)) return WL_OK;
    if (are_neighbors)
        out->entries = NEIGHBORS;
    else
        out->entries = keys_are_words || 2 * strings <= children ? KEYS : VALUES;
    out->is_doubtful = out->entries == KEYS && !is_named_words(tree, bracket) && keyed < MANY_WORDS &&
                       (!keys.length || keyed < 2 || strings > 0);
    return WL_OK;
}
