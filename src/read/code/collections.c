#include "read/code/collections.h"

#include <stdio.h>

#include "read/cells.h"
#include "read/code/roles.h"
#include "text/number.h"

enum { NAME_SIZE = 96, MAX_NAMES = 256 };

/* The lower, the better. To that of a named collection or a long string the indentation is added. */
enum {
    RANK_PICKED,
    RANK_NAMED,
    RANK_LONG_STRING = 1000,
    RANK_NAMELESS = 2000,
    RANK_FIELD,
    RANK_DOUBTFUL,
    RANK_FEW_WORDS,
    RANK_DIGITS,
    RANK_NONE
};

/* Where in the file the walk is. */
typedef struct {
    char name[NAME_SIZE];
    unsigned rank, depth;
    bool is_named;
    size_t collection; /* its index and 1, once it has been looked up */
} place;

typedef struct {
    place at;
    size_t words, digits, others, letters, line; /* `letters` are the words of one byte */
    unsigned rank;
} collection;

/* The tree is walked twice: to count and rank the collections, and then, with `entries`, to read the best. */
typedef struct {
    code_tree tree;
    key_list keys;
    ARRAY(collection) found;
    size_t names; /* of collections with words */
    unsigned best;
    bool has_letters;
    bool may_stop_counting; /* at the first word, since the only collection of a JSON file is read whatever
                               its size */
    entry_sink *entries;
} walk;

static const place top = {"top", RANK_NAMED, 0, false, 0};

static place ranked(place at, unsigned rank) {
    at.rank = (unsigned)larger(at.rank, rank);
    at.collection = 0;
    return at;
}

/* A part of a literal shares its rank and extends its name. A statement starts afresh. */
static place place_of(const walk *self, const code_node *node, const code_node *parent, place at) {
    if (!self->tree.is_json &&
        (parent->kind == NODE_BLOCK || (node->is_assigned && (parent->kind == NODE_CALL || !at.is_named)))) {
        at = (place){.rank = RANK_NAMED + node->indent + at.depth, .depth = at.depth + 1};
        snprintf(at.name, sizeof at.name, "line %u", (unsigned)node->line);
    }
    if (!node->key) return at;
    const size_t used = at.is_named ? smaller(strlen(at.name), NAME_SIZE - 2) : 0;
    const span key = span_clip(code_key(&self->tree, node), NAME_SIZE - 2 - used);
    if (key.size > 0)
        snprintf(at.name + used, NAME_SIZE - used, "%s%.*s", used ? "." : "", (int)key.size, key.data);
    at.is_named = true;
    at.collection = 0;
    return at;
}

/* A key is any part of a name between points; but it picks a field beside the words only by the last part. */
static bool is_picked(wanted_key *key, const place *at) {
    for (const char *part = strstr(at->name, key->name); part && *part; part = strstr(part + 1, key->name)) {
        const char after = part[strlen(key->name)];
        if ((part == at->name || part[-1] == '.') && (!after || (after == '.' && at->rank != RANK_FIELD)))
            return key->was_found = true;
    }
    return false;
}

static size_t find(const walk *self, const place *at) {
    size_t i = self->found.count;
    while (i > 0 && (self->found.items[i - 1].at.rank != at->rank ||
                     strcmp(self->found.items[i - 1].at.name, at->name) != 0))
        i--;
    return i;
}

static wl_status look_up(walk *self, place *here, size_t line) {
    place at = ranked(*here, here->is_named || self->tree.is_json ? RANK_NAMED : RANK_NAMELESS);
    for (size_t i = 0; i < self->keys.count; i++)
        if (is_picked(&self->keys.items[i], here)) at.rank = RANK_PICKED;
    if (self->found.count >= MAX_NAMES && !find(self, &at)) snprintf(at.name, sizeof at.name, "...");
    if (!find(self, &at)) TRY(ARRAY_PUSH(self->found, (collection){.at = at, .line = line}));
    here->collection = find(self, &at);
    return WL_OK;
}

/* `weight` is the node of a frequency or a rank, or NULL. */
static wl_status take(walk *self, place *at, span text, const code_node *weight, size_t line) {
    if (!at->collection) TRY(look_up(self, at, line));
    collection *const into = &self->found.items[at->collection - 1];
    if (!self->entries && self->may_stop_counting && into->words > 0) return WL_OK;
    text = span_trim(text);
    if (!self->entries) {
        const text_kind kind = classify_text(text);
        into->letters += kind == TEXT_WORD && text.size == 1;
        self->has_letters |= kind == TEXT_WORD;
        ++*(kind == TEXT_WORD ? &into->words : kind == TEXT_DIGITS ? &into->digits : &into->others);
        return WL_OK;
    }
    if (into->rank != self->best) return WL_OK;
    if (!weight) return sink_offer(self->entries, text, 0, line);
    const span number = span_trim(code_value(&self->tree, weight)), name = code_key(&self->tree, weight);
    const bool is_weight =
        is_number(number) || (weight->kind == NODE_ATOM && !span_is_named(number, NO_VALUES));
    self->entries->has_ranks = span_is_named(name, RANK_NAMES) && !span_equal(text, name);
    return sink_offer_weighted(self->entries, text, is_weight ? number : span_of(""), line);
}

static const code_node *weight_field(const walk *self, const code_node *record) {
    const code_node *const field = field_named(&self->tree, record, WEIGHT_NAMES);
    return field ? field : field_named(&self->tree, record, RANK_NAMES);
}

static wl_status take_long_string(walk *self, const code_node *node, place at) {
    if (!node->is_split || !is_named_words(&self->tree, node))
        at = ranked(at, RANK_LONG_STRING + at.rank % RANK_LONG_STRING);
    span rest = code_value(&self->tree, node);
    for (span piece; (piece = span_take_token(&rest, STRING_SEPARATORS)).size > 0;)
        TRY(take(self, &at, piece, NULL, node->line));
    return WL_OK;
}

static wl_status take_map(walk *self, const code_node *map, place at, bracket_role role) {
    const code_tree *const tree = &self->tree;
    /* In code, a few keys without quotes are a structure's fields. */
    if (role.entries == KEYS && !tree->is_json && !map[1].has_quoted_key &&
        (role.is_doubtful || !at.is_named))
        return WL_OK;
    if (role.is_doubtful) at = ranked(at, RANK_DOUBTFUL);
    EACH_CHILD (child, map) {
        if (role.entries == VALUES && is_string(child))
            TRY(take(self, &at, code_value(tree, child), NULL, child->line));
        if (role.entries == VALUES || !child->key) continue;
        TRY(take(self, &at, code_key(tree, child), role.has_records ? weight_field(self, child) : child,
                 child->line));
        /* A neighbour may have no key of its own. */
        if (role.entries == NEIGHBORS && self->entries)
            EACH_CHILD (below, child)
                TRY(take(self, &at, code_entry(tree, below), NULL, below->line));
    }
    return WL_OK;
}

static bool is_bare_number(const code_tree *tree, const code_node *list, const code_node *node) {
    return node < list + list->size && node->kind == NODE_ATOM && !node->key &&
           is_number(code_value(tree, node));
}

/* A lone number after a word is its weight. Bare numbers are words only in JSON's outermost array. */
static wl_status take_element(walk *self, const code_node *list, const code_node *node, place *at) {
    const code_tree *const tree = &self->tree;
    const bool is_outermost = tree->is_json && list == tree->nodes.items + 1;
    if (node->kind == NODE_ATOM && !(is_outermost && span_is_digits(code_value(tree, node)))) return WL_OK;
    const bool has_weight =
        !is_outermost && is_bare_number(tree, list, node + 1) && !is_bare_number(tree, list, node + 2);
    return take(self, at, code_value(tree, node), has_weight ? node + 1 : NULL, node->line);
}

/* NOLINTBEGIN(misc-no-recursion): MAX_CODE_DEPTH bounds it */
static wl_status visit(walk *self, const code_node *node, place at);

/* Beside a field of words, the others count only if they are picked. */
static wl_status take_record(walk *self, const code_node *record, place outer) {
    const code_node *const words = word_field(&self->tree, record);
    EACH_CHILD (field, record) {
        if (field->kind == NODE_ATOM) continue;
        const bool is_entry = field == words ? field->kind == NODE_STRING : is_string(field);
        place at = ranked(place_of(self, field, record, outer),
                          field != words && (words || is_entry) ? RANK_FIELD : 0);
        TRY(is_entry
                ? take(self, &at, code_value(&self->tree, field), weight_field(self, record), field->line)
                : visit(self, field, at));
    }
    return WL_OK;
}

static wl_status visit(walk *self, const code_node *node, place at) {
    if (node->kind == NODE_LONG_STRING) return take_long_string(self, node, at);
    bracket_role role;
    TRY(bracket_role_of(&self->tree, node, &role));
    if (role.entries != NO_ENTRIES) return take_map(self, node, at, role);
    EACH_CHILD (child, node) {
        const code_node *const element =
            child->kind == NODE_ATOM && !child->key ? child : element_string(child);
        /* A string that stands alone, as a description of a function does, is no list. */
        const bool is_used = node->kind != NODE_BLOCK || child->is_assigned || child->is_split;
        if (element && node->kind == NODE_LIST)
            TRY(take_element(self, node, element, &at));
        else if (role.has_records && has_fields(child))
            TRY(take_record(self, child, child->has_words ? place_of(self, child, node, at) : at));
        else if (child->size > 1 || (child->kind == NODE_LONG_STRING && is_used))
            TRY(visit(self, child, place_of(self, child, node, at)));
    }
    return WL_OK;
}
/* NOLINTEND(misc-no-recursion) */

/* ---- Choosing ---- */

static size_t size_of(const collection *each) {
    return each->words ? each->words : each->digits;
}

static unsigned rank_of(const walk *self, const collection *each) {
    const size_t size = size_of(each);
    if (size < (each->at.is_named || self->tree.is_json ? 1U : 2U)) return RANK_NONE;
    if (each->at.rank == RANK_PICKED) return RANK_PICKED;
    if (each->words == 0) return self->has_letters ? RANK_NONE : RANK_DIGITS;
    const bool is_plain_json = self->tree.is_json && each->at.rank == RANK_NAMED;
    /* Messages, or a keyboard. */
    return (size < each->others || size < 2 * each->letters) && !is_plain_json ? RANK_FEW_WORDS
                                                                               : each->at.rank;
}

static wl_status survey(walk *self, span text, size_t line) {
    TRY(code_tree_parse(text, line, &self->tree));
    collections_mark(&self->tree);
    const code_tree *const tree = &self->tree;
    self->may_stop_counting =
        tree->is_json && self->keys.count == 0 && tree->plain_items > tree->nodes.count / 2;
    TRY(visit(self, tree->nodes.items, top));
    if (self->may_stop_counting && (self->found.count != 1 || self->found.items[0].at.rank != RANK_NAMED)) {
        self->may_stop_counting = false;
        self->found.count = 0;
        TRY(visit(self, tree->nodes.items, top));
    }
    self->best = RANK_NONE;
    for (size_t i = 0; i < self->found.count; i++) {
        collection *const each = &self->found.items[i];
        each->rank = rank_of(self, each);
        self->names += each->rank != RANK_NONE;
        self->best = (unsigned)smaller(self->best, each->rank);
    }
    return WL_OK;
}

static wl_status refuse_choice(const walk *self, message_id cause, problem *why) {
    char names[ARGUMENT_SIZE] = "";
    for (size_t i = 0, used = 0; i < self->found.count && used < sizeof names; i++) {
        const collection *const each = &self->found.items[i];
        const bool fits = used + strlen(each->at.name) + sizeof ", (1000000000), ..." < sizeof names;
        if (each->rank == RANK_NONE) continue;
        used += (size_t)snprintf(names + used, sizeof names - used, fits ? "%s%s (%zu)" : "%s...",
                                 used ? ", " : "", each->at.name, size_of(each));
        if (!fits) break;
    }
    return problem_set(why, cause, names);
}

static wl_status read_best(walk *self, bool needs_key, entry_sink *entries, problem *why) {
    const code_tree *const tree = &self->tree;
    if (tree->damage) return problem_set(why, tree->damage, decimal(tree->damaged_line).text);
    if (self->names == 0 && !(tree->is_json && tree->nodes.count == 2))
        return problem_set(why, tree->is_json ? MESSAGE_json_without_words : MESSAGE_code_without_words);
    size_t read = 0;
    bool has_name = false;
    entries->digits_are_words = true;
    for (size_t i = 0; i < self->found.count; i++) {
        const collection *const each = &self->found.items[i];
        read += each->rank == self->best;
        has_name |= each->rank != RANK_NONE && each->at.is_named;
        entries->digits_are_words &= each->rank != self->best || each->words == 0;
    }
    const bool lacks_key = needs_key && self->keys.count > 0 && self->best != RANK_PICKED && has_name;
    const bool is_unclear = read > 1 && (self->best == RANK_NAMELESS || self->best == RANK_FIELD);
    for (size_t i = 0; i < self->found.count && (self->names > 1 || lacks_key); i++) {
        const collection *const each = &self->found.items[i];
        const bool is_read = each->rank == self->best && !lacks_key && !is_unclear;
        if (each->rank != RANK_NONE)
            sink_note(entries, is_read ? WL_NOTE_COLLECTION_READ : WL_NOTE_COLLECTION_UNREAD, size_of(each),
                      span_of(each->at.name));
    }
    if (lacks_key) return refuse_choice(self, MESSAGE_other_collections, why);
    if (is_unclear) return refuse_choice(self, MESSAGE_unclear_collections, why);
    self->entries = entries;
    return visit(self, tree->nodes.items, top);
}

static wl_status finish(walk *self, wl_status status) {
    code_tree_free(&self->tree);
    free(self->found.items);
    return status;
}

wl_status collections_probe(span sample, size_t line, code_signs *out) {
    walk self = {0};
    const wl_status status = survey(&self, sample, line);
    *out = (code_signs){0, self.tree.is_json, self.tree.is_program};
    for (size_t i = self.found.count; status == WL_OK && i-- > 0;)
        if (self.found.items[i].rank != RANK_NONE) out->collection_line = self.found.items[i].line;
    return finish(&self, status);
}

wl_status collections_read(span text, size_t line, key_list keys, bool needs_key, entry_sink *entries,
                           problem *why) {
    walk self = {.keys = keys};
    const wl_status status = survey(&self, text, line);
    return finish(&self, status == WL_OK ? read_best(&self, needs_key, entries, why) : status);
}
