#include "lexicon/patterns.h"

/* The unit of cost is one comparison of a pattern with a word. */
enum { LOOK_UP_COST = 8, FILING_COST = 10, USUAL_ALPHABET = 26 };

static inline size_t size_before(span key, span blank) {
    return (size_t)(blank.data - key.data);
}

static inline bool fits(const word_pattern *wanted, const char *key) {
    const size_t before = size_before(wanted->key, wanted->blank);
    if (!equal_padded(wanted->key.data, key, before)) return false;
    const span letter = key_letter(key + before),
               after = span_after(wanted->key, before + wanted->blank.size);
    return equal_padded(after.data, span_end(letter), after.size + 1) &&
           !(letter.size == wanted->except.size &&
             equal_padded(letter.data, wanted->except.data, letter.size));
}

static wl_status compare_with_all(const word_set *words, const word_pattern *wanted, id_list *out) {
    for (uint32_t number = 0; number < word_set_size(words); number++)
        if (fits(wanted, word_set_key(words, number))) TRY(ARRAY_PUSH(*out, number));
    return WL_OK;
}

static wl_status collect_alphabet(letter_set *alphabet, const word_set *words) {
    wl_status status = WL_OK;
    alphabet->seed = words->seed;
    for (size_t number = 0; number < word_set_size(words) && status == WL_OK; number++)
        status = letter_set_add_key(alphabet, word_set_key(words, number));
    if (status != WL_OK) letter_set_free(alphabet);
    return status;
}

static wl_status try_letters(const letter_set *alphabet, const word_set *words, const word_pattern *wanted,
                             id_list *out) {
    const size_t first = out->count;
    for (size_t i = 0; i < alphabet->letters.count; i++) {
        const span letter = alphabet->letters.items[i];
        char edited[KEY_CAPACITY];
        const uint32_t number =
            word_set_find(words, key_edit(wanted->key, wanted->blank, letter, span_of(""), edited));
        if (number != NO_WORD && !span_equal(letter, wanted->except)) TRY(ARRAY_PUSH(*out, number));
    }
    if (out->count > first) ids_sort(out->items + first, out->count - first);
    return WL_OK;
}

static inline size_t slot_of(const pattern_index *self, span key, span blank, uint64_t seed) {
    const size_t before = size_before(key, blank);
    const uint64_t hash =
        hash_padded(span_end(blank), key.size - before - blank.size, hash_padded(key.data, before, seed));
    return scale_hash((uint32_t)(hash >> 32), self->slot_count);
}

/* One pass of a counting sort: it counts the entries of each slot, or places them. Slot n is counted at
 * n + 2, so that after the sums n + 1 holds where it starts. Placing its entries moves that on to where slot
 * n + 1 starts. */
static void file_pass(const pattern_index *self, const word_set *words, bool places) {
    for (uint32_t number = 0; number < word_set_size(words); number++) {
        const span key = span_of(word_set_key(words, number));
        for (const char *at = key.data; *at; at = key_after_letter(at)) {
            uint32_t *const first = self->first_filed + slot_of(self, key, key_letter(at), words->seed);
            if (places)
                self->filed[first[1]++] = number;
            else
                first[2]++;
        }
    }
}

static wl_status file_words(pattern_index *self, const word_set *words, size_t entries) {
    self->first_filed = allocate_zeroed(entries + 1, 2 * sizeof *self->first_filed);
    if (!self->first_filed) return WL_ERROR_MEMORY;
    self->filed = self->first_filed + entries + 2;
    self->slot_count = entries;
    file_pass(self, words, false);
    for (size_t slot = 0; slot < entries; slot++)
        self->first_filed[slot + 2] += self->first_filed[slot + 1];
    file_pass(self, words, true);
    return WL_OK;
}

static wl_status look_up(const pattern_index *self, const word_set *words, const word_pattern *wanted,
                         id_list *out) {
    const uint32_t *const first = self->first_filed + slot_of(self, wanted->key, wanted->blank, words->seed);
    for (size_t i = first[0]; i < first[1]; i++) {
        /* Two patterns of a word may share a slot. */
        const bool is_repeat = i > first[0] && self->filed[i] == self->filed[i - 1];
        if (!is_repeat && fits(wanted, word_set_key(words, self->filed[i])))
            TRY(ARRAY_PUSH(*out, self->filed[i]));
    }
    return WL_OK;
}

/* Appends numbers within the set. */
static wl_status match(pattern_index *self, const word_set *words, const word_pattern *wanted, id_list *out) {
    const size_t count = word_set_size(words), entries = count * wanted->length;
    if (self->slot_count == 0 && self->work / FILING_COST > entries) TRY(file_words(self, words, entries));
    if (self->slot_count > 0) {
        self->work += LOOK_UP_COST;
        return look_up(self, words, wanted, out);
    }
    if (self->alphabet.letters.count == 0 && count > (size_t)LOOK_UP_COST * USUAL_ALPHABET)
        TRY(collect_alphabet(&self->alphabet, words));
    const size_t letters_cost = LOOK_UP_COST * self->alphabet.letters.count;
    const bool tries_letters = letters_cost > 0 && letters_cost < count;
    self->work += tries_letters ? letters_cost : count;
    return tries_letters ? try_letters(&self->alphabet, words, wanted, out)
                         : compare_with_all(words, wanted, out);
}

static wl_status find_index(pattern_finder *self, size_t length, pattern_index **index) {
    while (self->by_length.count <= length)
        TRY(ARRAY_PUSH(self->by_length, (pattern_index){0}));
    *index = &self->by_length.items[length];
    return WL_OK;
}

wl_status patterns_match(pattern_finder *self, const wl_lexicon *lexicon, word_pattern wanted, id_list *out) {
    if (wanted.length > lexicon->longest) return WL_OK;
    pattern_index *index;
    TRY(find_index(self, wanted.length, &index));
    const section *const part = &lexicon->sections[wanted.length];
    const size_t first = out->count;
    const uint64_t work_before = index->work;
    TRY(match(index, &part->words, &wanted, out));
    self->work += index->work - work_before;
    for (size_t i = first; i < out->count; i++)
        out->items[i] += part->first_id;
    return WL_OK;
}

static size_t anagram_slot(const word_set *words, const char *key) {
    return scale_hash((uint32_t)(mix(key_anagram_hash(key) ^ words->seed) >> 32), word_set_size(words));
}

/* The last word is filed first, so that each chain rises. */
static wl_status file_anagrams(pattern_index *self, const word_set *words) {
    const size_t count = word_set_size(words);
    uint32_t *const first = self->anagrams = allocate(count, 2 * sizeof *first);
    if (!first) return WL_ERROR_MEMORY;
    memset(first, 0xFF, count * sizeof *first); /* NO_WORD */
    for (size_t number = count; number-- > 0;) {
        const size_t slot = anagram_slot(words, word_set_key(words, number));
        first[count + number] = first[slot];
        first[slot] = (uint32_t)number;
    }
    return WL_OK;
}

wl_status patterns_match_anagrams(pattern_finder *self, const wl_lexicon *lexicon, span key, size_t length,
                                  id_list *out) {
    const word_set *const words = lexicon_words(lexicon, length);
    if (word_set_size(words) == 0) return WL_OK;
    pattern_index *index;
    TRY(find_index(self, length, &index));
    if (!index->anagrams) TRY(file_anagrams(index, words));
    const uint32_t *const next = index->anagrams + word_set_size(words);
    size_t position;
    for (uint32_t number = index->anagrams[anagram_slot(words, key.data)]; number != NO_WORD;
         number = next[number])
        if (key_move(key.data, word_set_key(words, number), WL_MOVE_ANAGRAM, &position))
            TRY(ARRAY_PUSH(*out, lexicon_range(lexicon, length).first + number));
    return WL_OK;
}

void patterns_free(pattern_finder *self) {
    for (size_t length = 0; length < self->by_length.count; length++) {
        letter_set_free(&self->by_length.items[length].alphabet);
        free(self->by_length.items[length].first_filed);
        free(self->by_length.items[length].anagrams);
    }
    free(self->by_length.items);
}
