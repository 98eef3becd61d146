/* Gathering words from calls, files and the built-in list. */
#include "lexicon/builder.h"

#include <fcntl.h>
#include <math.h>
#include <unistd.h>

#include "io/stream.h"
#include "lexicon/builtin.h"
#include "read/layout_rules.h"

enum { FIRST_COMPACT_BYTES = 128 << 20, BYTES_PER_ENTRY = 14, COMPACT_GROWTH = 3 };

wl_status wl_builder_new(wl_builder **builder) {
    if (!builder) return WL_ERROR_ARGUMENT;
    *builder = allocate_zeroed(1, sizeof **builder);
    if (!*builder) return WL_ERROR_MEMORY;
    (*builder)->compact_at = FIRST_COMPACT_BYTES;
    (*builder)->seed = platform_random_seed();
    return WL_OK;
}

void builder_drop_words(wl_builder *self) {
    for (size_t length = 0; length < self->by_length.count; length++)
        word_set_free(&self->by_length.items[length]);
    word_set_free(&self->excluded);
    self->by_length.count = self->held = 0;
    self->has_common_list = self->has_builtin = false;
    self->case_balance = 0;
}

void wl_builder_free(wl_builder *builder) {
    if (!builder) return;
    builder_drop_words(builder);
    free(builder->by_length.items);
    free(builder->encoding.items);
    for (size_t i = 0; i < builder->keys.count; i++)
        free(builder->keys.items[i].name);
    free(builder->keys.items);
    free(builder->kept_letters.items);
    free(builder);
}

wl_status wl_builder_set(wl_builder *builder, wl_setting setting, size_t value) {
    if (!builder || (size_t)setting >= SETTING_COUNT) return WL_ERROR_ARGUMENT;
    builder->settings[setting] = value;
    return WL_OK;
}

wl_status wl_builder_set_encoding(wl_builder *builder, const char *name) {
    if (!builder) return WL_ERROR_ARGUMENT;
    byte_list copy = {0};
    const wl_status status = name ? encoding_read_name(name, &copy) : WL_OK;
    free(status == WL_OK ? builder->encoding.items : copy.items);
    if (status == WL_OK) builder->encoding = copy;
    return status;
}

wl_status wl_builder_set_layout(wl_builder *builder, const char *name) {
    if (!builder || (name && layout_named(name) == LAYOUT_EMPTY)) return WL_ERROR_ARGUMENT;
    builder->layout = layout_named(name ? name : "");
    return WL_OK;
}

wl_status wl_builder_add_key(wl_builder *builder, const char *name) {
    if (!builder || !name) return WL_ERROR_ARGUMENT;
    TRY(ARRAY_RESERVE(builder->keys, builder->keys.count + 1));
    byte_list copy = {0};
    TRY(bytes_append_text(&copy, name));
    return ARRAY_PUSH(builder->keys, (wanted_key){copy.items, false});
}

wl_status wl_builder_ignore_accents(wl_builder *builder, const char *keep) {
    if (!builder || builder->held > 0) return WL_ERROR_ARGUMENT;
    word letters;
    if (keep) TRY(word_from_argument(keep, &letters));
    TRY(bytes_set(&builder->kept_letters, keep ? word_key(&letters) : span_of("")));
    builder->ignores_accents = true;
    return WL_OK;
}

wl_status wl_builder_set_listener(wl_builder *builder, wl_note_fn report, void *context) {
    if (!builder) return WL_ERROR_ARGUMENT;
    builder->listener = (listener){report, context};
    return WL_OK;
}

wl_status wl_builder_set_interrupt(wl_builder *builder, wl_interrupt_fn is_wanted, void *context) {
    if (!builder) return WL_ERROR_ARGUMENT;
    builder->interrupt = (interrupt){is_wanted, context};
    return WL_OK;
}

const char *wl_builder_error(const wl_builder *builder) {
    return builder && builder->status != WL_OK ? builder->why.text : "";
}

const wl_message *wl_builder_message(const wl_builder *builder) {
    return builder ? problem_message(&builder->why) : NULL;
}

static wl_status merge_repeats(wl_builder *self) {
    self->held = 0;
    for (size_t i = 0; i <= self->by_length.count; i++) {
        word_set *const words = i < self->by_length.count ? &self->by_length.items[i] : &self->excluded;
        TRY(word_set_compact(words, self->seed));
        word_set_drop_index(words);
        self->held += words->text.count + BYTES_PER_ENTRY * word_set_size(words);
    }
    self->compact_at = larger(FIRST_COMPACT_BYTES, COMPACT_GROWTH * self->held);
    return WL_OK;
}

/* Where a sink's words go. */
typedef struct {
    wl_builder *builder;
    wl_role role;
    unsigned marks;
} destination;

static wl_status store(void *context, word *entry, double weight) {
    const destination *const to = context;
    wl_builder *const self = to->builder;
    if (self->ignores_accents) TRY(accents_strip(entry, self->kept_letters.items));
    while (self->by_length.count <= entry->length)
        TRY(ARRAY_PUSH(self->by_length, (word_set){0}));
    word_set *const words = to->role == WL_EXCLUDED ? &self->excluded : &self->by_length.items[entry->length];
    TRY(word_set_add(words, entry, to->marks, weight));
    self->held += entry->key_size + BYTES_PER_ENTRY;
    return self->held < self->compact_at ? WL_OK : merge_repeats(self);
}

static wl_status begin_addition(wl_builder *self, wl_role role, destination *to, entry_sink *entries) {
    if (!self || (size_t)role > WL_EXCLUDED) return WL_ERROR_ARGUMENT;
    TRY(self->status);
    *to =
        (destination){self, role, MARK_ACCEPTED | (role == WL_COMMON ? MARK_COMMON : MARK_COMMON_BY_DEFAULT)};
    memset(entries, 0, offsetof(entry_sink, parsed));
    const size_t longest = self->settings[WL_SET_MAX_LENGTH];
    entries->min_length = larger(1, self->settings[WL_SET_MIN_LENGTH]);
    entries->max_length = longest ? longest : SIZE_MAX;
    entries->lowercase_only = self->settings[WL_SET_LOWERCASE_ONLY] && role != WL_EXCLUDED;
    entries->may_be_empty = role == WL_EXCLUDED;
    entries->listener = self->listener;
    entries->take = store;
    entries->context = to;
    problem_clear(&self->why);
    return entries->min_length <= entries->max_length ? WL_OK : WL_ERROR_ARGUMENT;
}

static wl_status end_addition(const destination *to, const entry_sink *entries, wl_status status) {
    wl_builder *const self = to->builder;
    self->has_common_list |= to->role == WL_COMMON;
    if (to->role == WL_LISTED) self->case_balance += entries->case_balance;
    if (status != WL_OK && status != self->why.status) problem_from_status(&self->why, status);
    return self->status = status;
}

wl_status wl_builder_add_word(wl_builder *builder, wl_role role, const char *text, double weight) {
    destination to;
    entry_sink entries;
    if (!isfinite(weight) || weight < 0) return WL_ERROR_ARGUMENT;
    TRY(begin_addition(builder, role, &to, &entries));
    TRY(word_from_argument(text, &entries.parsed));
    entries.digits_are_words = true;
    return end_addition(&to, &entries, sink_accept(&entries, span_of(text), weight, 0));
}

wl_status wl_builder_add_builtin(wl_builder *builder) {
    return wl_builder_add_builtin_list(builder, WL_BUILTIN_STANDARD);
}

wl_status wl_builder_add_builtin_list(wl_builder *builder, unsigned list) {
    const unsigned named = list & ~(unsigned)WL_BUILTIN_PAR_ON_BOTH;
    /* In its own table, the Korean list has the same kinds of words as the game list. */
    const word_table table = named == WL_BUILTIN_KOREAN ? TABLE_KOREAN : TABLE_ENGLISH;
    const unsigned own = table == TABLE_KOREAN ? WL_BUILTIN_GAME : named;
    if (own != WL_BUILTIN_STANDARD && own != WL_BUILTIN_GAME && own != WL_BUILTIN_CHILDREN)
        return WL_ERROR_ARGUMENT;
    destination to;
    entry_sink entries;
    TRY(begin_addition(builder, WL_LISTED, &to, &entries));
    const unsigned loaded = named == list ? own : WL_BUILTIN_STANDARD | WL_BUILTIN_GAME;
    wl_status status = WL_OK;
    span rest = builtin_lines(table, entries.min_length, entries.max_length);
    while (rest.size > 0 && status == WL_OK) {
        const builtin_entry entry = builtin_take(&rest);
        to.marks = entry.marks | (entry.lists & own ? MARK_ACCEPTED : 0U);
        if (own == WL_BUILTIN_CHILDREN && !entry.is_for_children)
            to.marks &= ~(unsigned)MARK_COMMON_BY_DEFAULT;
        if (entry.lists & loaded) status = sink_offer(&entries, entry.text, entry.weight, 0);
    }
    builder->has_builtin = true;
    return end_addition(&to, &entries, status);
}

static wl_status add_list(wl_builder *self, wl_role role, origin from) {
    destination to;
    entry_sink entries;
    TRY(begin_addition(self, role, &to, &entries));
    const size_t column = self->settings[WL_SET_COLUMN];
    const layout_kind kind = column                         ? LAYOUT_TABLE
                             : self->settings[WL_SET_SPLIT] ? LAYOUT_SPLIT
                                                            : self->layout;
    const read_options options = {self->encoding.count > 0 ? self->encoding.items : NULL,
                                  {kind, column},
                                  self->keys,
                                  role != WL_LISTED,
                                  (unsigned)smaller(self->settings[WL_SET_THREADS], MAX_WORKERS)};
    self->needs_keys |= role == WL_LISTED;
    from.limited = true;
    from.interrupt = self->interrupt;
    return end_addition(&to, &entries, read_list(from, options, &entries, &self->why));
}

wl_status wl_builder_add_descriptor(wl_builder *builder, wl_role role, int descriptor) {
    return descriptor < 0 ? WL_ERROR_ARGUMENT : add_list(builder, role, (origin){.descriptor = descriptor});
}

wl_status wl_builder_add_bytes(wl_builder *builder, wl_role role, const void *data, size_t size) {
    if (!data && size > 0) return WL_ERROR_ARGUMENT;
    return add_list(builder, role, (origin){.descriptor = -1, .memory = {data ? data : "", size}});
}

wl_status wl_builder_add_file(wl_builder *builder, wl_role role, const char *path) {
    if (!builder || !path) return WL_ERROR_ARGUMENT;
    TRY(builder->status);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return builder->status = problem_from_errno(&builder->why);
    const wl_status status = wl_builder_add_descriptor(builder, role, descriptor);
    close(descriptor);
    return status;
}
