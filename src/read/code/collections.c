#include "read/code/collections.h"

#include <stdio.h>

#include "read/cells.h"
#include "read/code/roles.h"
#include "read/code/tree.h"
#include "read/sample.h"
#include "text/number.h"

enum { NAME_SIZE = 96, MAX_NAMES = 256 };

/* The lower, the better. To the first two ranks the indentation is added. */
enum {
    RANK_NAMED = 1,
    RANK_LONG_STRING = 1000,
    RANK_NAMELESS = 2000,
    RANK_FIELD,
    RANK_DOUBTFUL,
    RANK_FEW_WORDS,
    RANK_DIGITS,
    RANK_UNPICKED,
    RANK_NONE
};

/* Where in the file the walk is. */
typedef struct {
    char name[NAME_SIZE];
    unsigned rank, depth;
    bool is_named;
    enum { UNPICKED, PICKED_WITHIN, PICKED } choice;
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
    bool has_pick, has_letters;
    entry_sink *entries;
} walk;

static place ranked(place at, unsigned rank) {
    at.rank = (unsigned)larger(at.rank, rank);
    return at;
}

/* A part of a literal shares its rank and extends its name. A statement starts afresh. */
static place place_of(const walk *self, const code_node *node, place outer, bool is_statement) {
    place at = outer;
    if (is_statement && !self->tree.is_json) {
        at = (place){.rank = RANK_NAMED + node->indent + outer.depth,
                     .depth = outer.depth + 1,
                     .choice = outer.choice};
        snprintf(at.name, sizeof at.name, "line %u", (unsigned)node->line);
    }
    if (node->key) {
        const size_t used = at.is_named ? smaller(strlen(at.name), NAME_SIZE - 2) : 0;
        const span key = span_clip(code_key(&self->tree, node), NAME_SIZE - 2 - used);
        if (key.size > 0)
            snprintf(at.name + used, NAME_SIZE - used, "%s%.*s", used ? "." : "", (int)key.size, key.data);
        at.is_named = true;
        at.choice = at.choice ? PICKED_WITHIN : UNPICKED;
    }
    for (size_t i = 0; i < self->keys.count; i++) {
        wanted_key *const key = &self->keys.items[i];
        const size_t start = strlen(at.name) - smaller(strlen(at.name), strlen(key->name));
        if (strcmp(at.name + start, key->name) != 0 || (start > 0 && at.name[start - 1] != '.')) continue;
        key->was_found = true;
        at.choice = PICKED;
    }
    return at;
}

static collection *find(const walk *self, const place *at) {
    for (size_t i = self->found.count; i-- > 0;) {
        const place *const other = &self->found.items[i].at;
        if (other->rank == at->rank && other->choice == at->choice && strcmp(other->name, at->name) == 0)
            return &self->found.items[i];
    }
    return NULL;
}

static wl_status collection_at(walk *self, place at, const code_node *node, collection **out) {
    if (!at.is_named && !self->tree.is_json) at = ranked(at, RANK_NAMELESS);
    if (self->found.count >= MAX_NAMES && !find(self, &at)) snprintf(at.name, sizeof at.name, "...");
    if (!find(self, &at)) TRY(ARRAY_PUSH(self->found, (collection){.at = at, .line = node->line}));
    *out = find(self, &at);
    return WL_OK;
}

/* `weight` is the node of a frequency or a rank, or NULL. */
static wl_status take(walk *self, collection *into, span text, const code_node *weight, size_t line) {
    text = span_trim(text);
    if (!self->entries) {
        const text_kind kind = classify_text(text);
        into->letters += kind == TEXT_WORD && text.size == 1;
        self->has_letters |= kind == TEXT_WORD;
        ++*(kind == TEXT_WORD ? &into->words : kind == TEXT_DIGITS ? &into->digits : &into->others);
        return WL_OK;
    }
    if (into->rank != self->best) return WL_OK;
    const span number = weight ? span_trim(code_value(&self->tree, weight)) : span_of("");
    const bool is_weight =
        is_number(number) || (weight && weight->kind == NODE_ATOM && !span_is_named(number, NO_VALUES));
    self->entries->has_ranks = weight && span_is_named(code_key(&self->tree, weight), RANK_NAMES) &&
                               !span_equal(text, code_key(&self->tree, weight));
    return sink_offer_weighted(self->entries, text, is_weight ? number : span_of(""), line);
}

static const code_node *weight_field(const walk *self, const code_node *record) {
    const code_node *const field = field_named(&self->tree, record, WEIGHT_NAMES);
    return field ? field : field_named(&self->tree, record, RANK_NAMES);
}

static wl_status take_long_string(walk *self, const code_node *node, place at) {
    collection *into;
    const bool is_plain = node->is_split && is_named_words(&self->tree, node);
    TRY(collection_at(self, is_plain ? at : ranked(at, RANK_LONG_STRING + at.rank % RANK_LONG_STRING), node,
                      &into));
    span rest = code_value(&self->tree, node);
    for (span piece; (piece = span_take_token(&rest, STRING_SEPARATORS)).size > 0;)
        TRY(take(self, into, piece, NULL, node->line));
    return WL_OK;
}

static wl_status take_map(walk *self, const code_node *map, place at, bracket_role role) {
    const code_tree *const tree = &self->tree;
    /* In code, a few keys without quotes are a structure's fields. */
    if (role.entries == KEYS && !tree->is_json && !map[1].has_quoted_key &&
        (role.is_doubtful || !at.is_named))
        return WL_OK;
    collection *into;
    TRY(collection_at(self, role.is_doubtful ? ranked(at, RANK_DOUBTFUL) : at, map, &into));
    EACH_CHILD (child, map) {
        if (role.entries == VALUES && child->kind == NODE_STRING)
            TRY(take(self, into, code_value(tree, child), NULL, child->line));
        if (role.entries == VALUES || !child->key) continue;
        TRY(take(self, into, code_key(tree, child), role.has_records ? weight_field(self, child) : child,
                 child->line));
        /* A neighbour may have no key of its own. */
        if (role.entries == NEIGHBORS && self->entries)
            EACH_CHILD (below, child)
                TRY(take(self, into, code_entry(tree, below), NULL, below->line));
    }
    return WL_OK;
}

/* NOLINTBEGIN(misc-no-recursion): MAX_CODE_DEPTH bounds it */
static wl_status visit(walk *self, const code_node *node, place at);

/* Beside a field of words, the others count only if they are picked. */
static wl_status take_record(walk *self, const code_node *record, place outer) {
    const code_node *const words = word_field(&self->tree, record);
    EACH_CHILD (field, record) {
        if (field->kind == NODE_ATOM) continue;
        place at = place_of(self, field, outer, false);
        const bool is_entry =
            field->kind == NODE_STRING && (field != words || !is_long_string(&self->tree, field));
        if (field != words && (words || is_entry)) at = ranked(at, RANK_FIELD);
        collection *into;
        TRY(is_entry ? collection_at(self, at, record, &into) : visit(self, field, at));
        if (is_entry)
            TRY(take(self, into, code_value(&self->tree, field), weight_field(self, record), field->line));
    }
    return WL_OK;
}

/* A row such as ["cat", 5] is a word and its weight. Bare numbers are words only in JSON's outermost array.
 */
static wl_status take_strings(walk *self, const code_node *list, place at) {
    const bool is_outermost = self->tree.is_json && list == self->tree.nodes.items + 1;
    collection *into = NULL;
    EACH_CHILD (child, list) {
        if (child->key ||
            !(child->kind == NODE_STRING ? !is_long_string(&self->tree, child)
                                         : is_outermost && span_is_digits(code_value(&self->tree, child))))
            continue;
        if (!into) TRY(collection_at(self, at, list, &into));
        const bool is_row = !is_outermost && list->size == 3 && child == list + 1 &&
                            is_number(code_value(&self->tree, child + 1)) && child[1].kind == NODE_ATOM;
        TRY(take(self, into, code_value(&self->tree, child), is_row ? child + 1 : NULL, child->line));
        if (list->kind == NODE_ENTRY) break;
    }
    return WL_OK;
}

static wl_status visit(walk *self, const code_node *node, place at) {
    if (node->kind == NODE_STRING) return take_long_string(self, node, at);
    bracket_role role;
    TRY(bracket_role_of(&self->tree, node, &role));
    if (role.entries != NO_ENTRIES) return take_map(self, node, at, role);
    if (node->kind == NODE_LIST || node->kind == NODE_ENTRY) TRY(take_strings(self, node, at));
    EACH_CHILD (child, node) {
        const bool is_statement =
            node->kind == NODE_BLOCK || (child->is_assigned && (node->kind == NODE_CALL || !at.is_named));
        /* A string that stands alone, as a description of a function does, is no list. */
        const bool is_used = node->kind != NODE_BLOCK || child->is_assigned || child->is_split;
        if (child->size == 1 && !(is_used && is_long_string(&self->tree, child))) continue;
        const bool is_record = role.has_records && child->size > 1 && child[1].key;
        const place inner = is_record && !child->has_words ? at : place_of(self, child, at, is_statement);
        TRY(is_record ? take_record(self, child, inner) : visit(self, child, inner));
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
    if (each->words == 0) return self->has_letters && each->at.choice != PICKED ? RANK_NONE : RANK_DIGITS;
    const bool is_plain_json = self->tree.is_json && each->at.rank == RANK_NAMED;
    /* Messages, or a keyboard. */
    return (size < each->others || size < 2 * each->letters) && !is_plain_json ? RANK_FEW_WORDS
                                                                               : each->at.rank;
}

static wl_status survey(walk *self, span text, size_t line) {
    TRY(code_tree_parse(text, line, &self->tree));
    collections_mark(&self->tree);
    TRY(visit(self, self->tree.nodes.items, (place){"top", RANK_NAMED, .choice = UNPICKED}));
    self->best = RANK_NONE;
    for (size_t i = 0; i < self->found.count; i++) {
        collection *const each = &self->found.items[i];
        each->rank = rank_of(self, each);
        self->names += each->rank != RANK_NONE;
        self->has_pick |= each->rank != RANK_NONE && each->at.choice;
    }
    for (size_t i = 0; i < self->found.count; i++) {
        collection *const each = &self->found.items[i];
        if (each->rank == RANK_NONE) continue;
        if (each->at.choice == PICKED || (each->at.choice && each->at.rank != RANK_FIELD)) each->rank = 0;
        if (self->has_pick && !each->at.choice) each->rank = RANK_UNPICKED;
        self->best = (unsigned)smaller(self->best, each->rank);
    }
    return WL_OK;
}

static wl_status refuse_choice(const walk *self, const char *cause, problem *why) {
    char names[sizeof why->text * 2 / 3] = "";
    for (size_t i = 0, used = 0; i < self->found.count && used < sizeof names; i++) {
        const collection *const each = &self->found.items[i];
        const bool fits = used + strlen(each->at.name) + sizeof ", (1000000000), ..." < sizeof names;
        if (each->rank == RANK_NONE) continue;
        used += (size_t)snprintf(names + used, sizeof names - used, fits ? "%s%s (%zu)" : "%s...",
                                 used ? ", " : "", each->at.name, size_of(each));
        if (!fits) break;
    }
    return problem_set(why, WL_ERROR_KEY, "%s: %s", cause, names);
}

static wl_status read_best(walk *self, bool needs_key, entry_sink *entries, problem *why) {
    const code_tree *const tree = &self->tree;
    if (tree->damage)
        return problem_set(why, WL_ERROR_CONTENT,
                           "seems to be broken JSON or code: line %zu %s; mend it, or fetch it again",
                           tree->damaged_line, tree->damage);
    if (self->names == 0 && !(tree->is_json && tree->nodes.count == 2))
        return problem_set(
            why, WL_ERROR_CONTENT,
            "seems to be %s, but has no collection of words in quotes; save its words as plain text",
            tree->is_json ? "JSON" : "code");
    size_t read = 0;
    bool has_name = false;
    entries->digits_are_words = true;
    for (size_t i = 0; i < self->found.count; i++) {
        const collection *const each = &self->found.items[i];
        read += each->rank == self->best;
        has_name |= each->rank != RANK_NONE && each->at.is_named;
        entries->digits_are_words &= each->rank != self->best || each->words == 0;
    }
    const bool lacks_key = needs_key && self->keys.count > 0 && !self->has_pick && has_name;
    const bool is_unclear = read > 1 && (self->best == RANK_NAMELESS || self->best == RANK_FIELD);
    for (size_t i = 0; i < self->found.count && (self->names > 1 || lacks_key); i++) {
        const collection *const each = &self->found.items[i];
        const bool is_read = each->rank == self->best && !lacks_key && !is_unclear;
        if (each->rank != RANK_NONE)
            sink_note(entries, is_read ? WL_NOTE_COLLECTION_READ : WL_NOTE_COLLECTION_UNREAD, size_of(each),
                      span_of(each->at.name));
    }
    if (lacks_key) return refuse_choice(self, "has no collection of that name; it has", why);
    if (is_unclear) return refuse_choice(self, "does not show which of these is the list", why);
    self->entries = entries;
    return visit(self, tree->nodes.items, (place){"top", RANK_NAMED, .choice = UNPICKED});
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
