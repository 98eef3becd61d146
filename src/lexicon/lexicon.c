#include "lexicon/lexicon.h"

#include <math.h>

#include "text/accents.h"

void wl_lexicon_free(wl_lexicon *lexicon) {
    for (size_t length = 0; lexicon && length <= lexicon->longest; length++)
        word_set_free(&lexicon->sections[length].words);
    if (lexicon) free(lexicon->kept_letters.items);
    free(lexicon);
}

static void renumber(wl_lexicon *self) {
    self->size = 0;
    for (size_t length = 0; length <= self->longest; length++) {
        self->sections[length].first_id = self->size;
        self->size += (uint32_t)word_set_size(&self->sections[length].words);
    }
}

wl_status wl_lexicon_take_length(wl_lexicon *lexicon, size_t length, wl_lexicon **part) {
    if (!part) return WL_ERROR_ARGUMENT;
    *part = NULL;
    if (!lexicon || length == 0) return WL_ERROR_ARGUMENT;
    const size_t taken = length <= lexicon->longest ? length : 0; /* which is always empty */
    wl_lexicon *const made = allocate_zeroed(1, sizeof *made + (taken + 1) * sizeof(section));
    if (!made) return WL_ERROR_MEMORY;
    *made = *lexicon;
    made->longest = taken;
    made->kept_letters = (byte_list){0};
    if (made->ignores_accents &&
        bytes_set(&made->kept_letters, bytes_span(&lexicon->kept_letters)) != WL_OK) {
        free(made);
        return WL_ERROR_MEMORY;
    }
    made->sections[taken] = lexicon->sections[taken];
    lexicon->sections[taken] = (section){0};
    renumber(lexicon);
    renumber(made);
    *part = made;
    return WL_OK;
}

static const section *section_for_length(const wl_lexicon *self, size_t length) {
    return &self->sections[length <= self->longest ? length : 0];
}

/* The last section that starts at or before the id: a binary search, in a form that needs no branch. */
static const section *section_of(const wl_lexicon *self, uint32_t id) {
    const section *found = self->sections;
    for (size_t count = self->longest + 1; count > 1; count -= count / 2)
        found += found[count / 2].first_id <= id ? count / 2 : 0;
    return found;
}

const word_set *lexicon_words(const wl_lexicon *self, size_t length) {
    return &section_for_length(self, length)->words;
}

id_range lexicon_range(const wl_lexicon *self, size_t length) {
    if (length == 0) return (id_range){0, self->size};
    const section *const part = section_for_length(self, length);
    return (id_range){part->first_id, part->first_id + (uint32_t)word_set_size(&part->words)};
}

uint32_t lexicon_find(const wl_lexicon *self, span key, size_t length) {
    const section *const part = section_for_length(self, length);
    const uint32_t number = word_set_find(&part->words, key);
    return number == NO_WORD ? NO_WORD : part->first_id + number;
}

wl_status lexicon_parse(const wl_lexicon *self, const char *text, word *parsed, uint32_t *id) {
    TRY(word_from_argument(text, parsed));
    if (self->ignores_accents) TRY(accents_strip(parsed, self->kept_letters.items));
    *id = lexicon_find(self, word_key(parsed), parsed->length);
    return WL_OK;
}

const char *lexicon_text(const wl_lexicon *self, uint32_t id) {
    const section *const part = section_of(self, id);
    return word_set_text(&part->words, id - part->first_id);
}

const char *lexicon_key(const wl_lexicon *self, uint32_t id) {
    const section *const part = section_of(self, id);
    return word_set_key(&part->words, id - part->first_id);
}

size_t lexicon_length(const wl_lexicon *self, uint32_t id) {
    return (size_t)(section_of(self, id) - self->sections);
}

bool lexicon_has_mark(const wl_lexicon *self, uint32_t id, unsigned mark) {
    const section *const part = section_of(self, id);
    return part->words.marks.items[id - part->first_id] & mark;
}

bool lexicon_is_common(const wl_lexicon *self, uint32_t id) {
    return lexicon_has_mark(self, id, self->common_mark);
}

/* 1 + floor(log2(heaviest / weight)). It compares exponents and mantissas, because dividing could round
 * across a power of two. */
static uint32_t rarity_of(const section *part, double weight, bool common) {
    if (part->heaviest == 0) return common ? 1 : 2;
    int top_exponent, exponent;
    const double top = frexp(part->heaviest, &top_exponent);
    const double mantissa = frexp(weight > 0 ? weight : part->lightest, &exponent);
    int doublings = top_exponent - exponent;
    if (top < mantissa) doublings--;
    return (uint32_t)(1 + doublings);
}

obscurity lexicon_obscurity(const wl_lexicon *self, uint32_t id) {
    const section *const part = section_of(self, id);
    const unsigned marks = part->words.marks.items[id - part->first_id];
    const bool common = marks & self->common_mark;
    const uint32_t rarity = rarity_of(part, word_set_weight(&part->words, id - part->first_id), common);
    /* A word that the user calls common is taken to be acceptable. */
    if (common) return (obscurity){0, rarity};
    return (obscurity){marks & MARK_OFFENSIVE ? OVERRIDING : 1, rarity};
}

uint32_t lexicon_unlisted_rarity(const wl_lexicon *self, size_t length) {
    return rarity_of(section_for_length(self, length), 0, false);
}

static int compare_named(const void *a, const void *b) {
    return strcmp(((const named_word *)a)->text, ((const named_word *)b)->text);
}

void named_words_sort(named_word *words, size_t count) {
    if (count > 1) qsort(words, count, sizeof *words, compare_named);
}

named_word *lexicon_sorted(const wl_lexicon *self, id_range range) {
    named_word *const words = allocate(range.end - range.first, sizeof *words);
    if (!words) return NULL;
    for (uint32_t id = range.first; id < range.end; id++)
        words[id - range.first] = (named_word){lexicon_text(self, id), id};
    named_words_sort(words, range.end - range.first);
    return words;
}

static wl_entry describe(const wl_lexicon *self, uint32_t id) {
    const section *const part = section_of(self, id);
    const size_t number = id - part->first_id;
    const obscurity standing = lexicon_obscurity(self, id);
    const bool is_name = self->mostly_lower_case && !(part->words.marks.items[number] & MARK_LOWER_CASE);
    unsigned flags = 0;
    if (!standing.uncommon) flags |= WL_ENTRY_COMMON;
    if (is_name) flags |= WL_ENTRY_NAME;
    if (standing.uncommon == OVERRIDING) flags |= WL_ENTRY_OFFENSIVE;
    return (wl_entry){word_set_text(&part->words, number), word_set_weight(&part->words, number),
                      (uint32_t)standing.rarity, flags};
}

size_t wl_lexicon_size(const wl_lexicon *lexicon, size_t length) {
    if (!lexicon) return 0;
    const id_range range = lexicon_range(lexicon, length);
    return range.end - range.first;
}

wl_status wl_lexicon_find(const wl_lexicon *lexicon, const char *text, wl_entry *entry) {
    word parsed;
    if (!lexicon || !entry) return WL_ERROR_ARGUMENT;
    *entry = (wl_entry){0};
    uint32_t id;
    TRY(lexicon_parse(lexicon, text, &parsed, &id));
    if (id != NO_WORD) *entry = describe(lexicon, id);
    return WL_OK;
}

wl_status wl_lexicon_spell(const wl_lexicon *lexicon, const char *text, char spelt[WL_WORD_SIZE]) {
    word parsed;
    uint32_t id;
    if (!lexicon || !spelt) return WL_ERROR_ARGUMENT;
    TRY(lexicon_parse(lexicon, text, &parsed, &id));
    const char *const spelling = id == NO_WORD ? word_text(&parsed) : lexicon_text(lexicon, id);
    memcpy(spelt, spelling, strlen(spelling) + 1);
    return WL_OK;
}

wl_status wl_lexicon_each(const wl_lexicon *lexicon, size_t length, wl_entry_fn visit, void *context) {
    if (!lexicon || !visit) return WL_ERROR_ARGUMENT;
    const id_range range = lexicon_range(lexicon, length);
    named_word *const words = lexicon_sorted(lexicon, range);
    if (!words) return WL_ERROR_MEMORY;
    for (size_t i = 0; i < range.end - range.first; i++) {
        const wl_entry entry = describe(lexicon, words[i].id);
        if (!visit(context, &entry)) break;
    }
    free(words);
    return WL_OK;
}
