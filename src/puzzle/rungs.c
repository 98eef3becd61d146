#include "puzzle/rungs.h"

enum { HAS_LETTERS = 1, HAS_DIGITS = 2 };

/* Appends the letters between two blanks. */
static wl_status append_letters(const wl_lexicon *lexicon, span text, rung_pattern *out, size_t *size,
                                int *kinds) {
    char letters[WL_WORD_SIZE];
    word parsed;
    uint32_t id;
    if (text.size >= sizeof letters) return WL_ERROR_WORD_LENGTH;
    memcpy(letters, text.data, text.size);
    letters[text.size] = '\0';
    TRY(lexicon ? lexicon_parse(lexicon, letters, &parsed, &id) : word_parse(text, &parsed));
    if (*size + parsed.key_size >= KEY_CAPACITY - HASH_PADDING - WL_MAX_LETTERS) return WL_ERROR_WORD_LENGTH;
    memcpy(out->key + *size, parsed.key, parsed.key_size);
    *size += parsed.key_size;
    out->length += parsed.length;
    *kinds |= parsed.is_digits ? HAS_DIGITS : HAS_LETTERS;
    return *kinds == (HAS_LETTERS | HAS_DIGITS) ? WL_ERROR_WORD : WL_OK;
}

wl_status rung_parse(const wl_lexicon *lexicon, const char *text, rung_pattern *out) {
    size_t size = 0;
    int kinds = 0;
    out->length = 0;
    out->is_word = !strchr(text, '_');
    while (*text && out->length <= WL_MAX_LETTERS) {
        const size_t letters = strcspn(text, "_");
        if (letters > 0) {
            TRY(append_letters(lexicon, (span){text, letters}, out, &size, &kinds));
        } else {
            out->key[size++] = '_';
            out->length++;
        }
        text += larger(1, letters);
    }
    out->key[size] = '\0';
    if (out->length == 0) return WL_ERROR_WORD;
    return out->length > WL_MAX_LETTERS ? WL_ERROR_WORD_LENGTH : WL_OK;
}

wl_status wl_rung_length(const char *text, size_t *length) {
    rung_pattern pattern;
    if (!text || !length) return WL_ERROR_ARGUMENT;
    TRY(rung_parse(NULL, text, &pattern));
    *length = pattern.length;
    return WL_OK;
}

bool rung_fits(const rung_pattern *pattern, const char *key) {
    for (const char *wanted = pattern->key; *wanted;
         wanted = key_after_letter(wanted), key = key_after_letter(key))
        if (*wanted != '_' && !span_equal(key_letter(wanted), key_letter(key))) return false;
    return true;
}

static bucket_rungs with_word(bucket_rungs before, rung_mask mask) {
    return (bucket_rungs){before.once | mask, before.twice | (before.once & mask)};
}

static void fill_buckets(const placements *self, const wl_graph *graph, bucket_rungs *buckets, bool clears,
                         uint64_t *work) {
    for (size_t i = 0; i < self->words.count; i++) {
        const rung_mask mask = self->masks[self->words.items[i]];
        const id_span own = graph_buckets(graph, self->words.items[i]);
        for (const uint32_t *bucket = own.first; bucket < own.end; bucket++)
            buckets[*bucket] = clears ? (bucket_rungs){0} : with_word(buckets[*bucket], mask);
        *work += ids_count(own) + 1;
    }
}

/* Where some neighbour of a word can stand. Its buckets count the word too, so its own rungs need two. */
static rung_mask neighbors_rungs(const wl_graph *graph, const bucket_rungs *buckets, uint32_t id,
                                 rung_mask own_mask) {
    rung_mask found = 0;
    const id_span own = graph_buckets(graph, id);
    for (const uint32_t *bucket = own.first; bucket < own.end; bucket++)
        found |= buckets[*bucket].twice | (buckets[*bucket].once & ~own_mask);
    return found;
}

/* Drops the words that can stand nowhere, and tells which rungs have one word and which have two. */
static bucket_rungs compact(placements *self) {
    bucket_rungs all = {0};
    size_t kept = 0;
    for (size_t i = 0; i < self->words.count; i++) {
        const rung_mask mask = self->masks[self->words.items[i]];
        all = with_word(all, mask);
        if (mask) self->words.items[kept++] = self->words.items[i];
    }
    self->words.count = kept;
    return all;
}

/* Only the lowest bit: 0110 gives 0010. */
static rung_mask lowest_rung(rung_mask rungs) {
    return rungs & -rungs;
}

bool placements_narrow(placements *self, const wl_graph *graph, size_t count, bucket_rungs *buckets,
                       uint64_t *work) {
    for (bool changed = true; changed;) {
        const bucket_rungs all = compact(self);
        if (all.once != first_rungs(count) || self->words.count < count) return false;
        changed = false;
        fill_buckets(self, graph, buckets, false, work);
        for (size_t i = 0; i < self->words.count; i++) {
            rung_mask *const mask = &self->masks[self->words.items[i]];
            const rung_mask beside = neighbors_rungs(graph, buckets, self->words.items[i], *mask);
            /* A rung needs a neighbour before it unless it is the first, and one after unless the last. */
            const rung_mask has_previous = beside << 1 | rung_bit(0);
            const rung_mask has_next = beside >> 1 | rung_bit(count - 1);
            /* The only word for a rung can stand nowhere else, not even at another such rung. */
            const rung_mask needed_at = *mask & ~all.twice;
            const rung_mask allowed = needed_at ? lowest_rung(needed_at) : *mask;
            const rung_mask narrowed = allowed & has_previous & has_next;
            changed |= narrowed != *mask;
            *mask = narrowed;
        }
        fill_buckets(self, graph, buckets, true, work);
    }
    return true;
}
