/* The words that a mistyped one may have been meant as.
 *
 * Each listed word within one slip gets a cost: roughly, how many times its likelihood is halved by the kind
 * of slip, by the word's rarity, and by a length that does not suit the ladder. The cheapest comes first.
 *
 * Hangul is typed a jamo at a time, so there a slip is one in the keys, which can change two syllables: 한국
 * without its first ㄱ is 하눅. */
#include "graph/edits.h"
#include "puzzle/slips.h"
#include "text/hangul.h"

enum {
    UNCOMMON_COST = 2,
    OTHER_LENGTH_COST = 10,
    WHOLE_SYLLABLE_COST = 8, /* a slip in the syllables that takes several in their jamo */
    DOUBTFUL_LENGTH_COST = 2 /* the other end is not listed, so its length may be a slip too */
};

typedef struct {
    uint64_t cost;
    const char *text;
} correction;

typedef struct {
    const wl_lexicon *lexicon;
    word typed;
    bool is_hangul;
    char keystrokes[KEY_CAPACITY]; /* if it is */
    size_t wanted_length;
    unsigned length_cost; /* of any other length */
    pattern_finder patterns;
    id_list near;
    ARRAY(correction) ranked;
} corrector;

static int compare_corrections(const void *a, const void *b) {
    const correction *const first = a, *const second = b;
    if (first->cost != second->cost) return first->cost < second->cost ? -1 : 1;
    return strcmp(first->text, second->text);
}

/* False unless a word's keys are those that were typed, or one slip from them. */
static bool cost_in_keystrokes(const corrector *self, const char *meant, unsigned *cost) {
    char keys[KEY_CAPACITY];
    size_t position;
    if (!key_keystrokes(meant, keys)) return false;
    const bool is_slip = key_step(keys, self->keystrokes, &position);
    *cost = is_slip ? slip_cost(keys, self->keystrokes) : 0;
    return is_slip || strcmp(keys, self->keystrokes) == 0;
}

static unsigned cost_of_slip(const corrector *self, const char *meant) {
    unsigned cost;
    size_t position;
    if (!self->is_hangul) return slip_cost(meant, self->typed.key);
    if (cost_in_keystrokes(self, meant, &cost)) return cost;
    const bool is_one_jamo = key_move(meant, self->typed.key, WL_MOVE_JAMO, &position);
    return slip_cost(meant, self->typed.key) + (is_one_jamo ? 0 : WHOLE_SYLLABLE_COST);
}

static wl_status find_near_words(corrector *self) {
    const wl_graph slips = {.lexicon = self->lexicon,
                            .moves = WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP};
    TRY(edits_neighbors(&slips, word_key(&self->typed), self->typed.length, &self->patterns, &self->near));
    for (size_t length = 1; self->is_hangul && length <= self->typed.length + 1; length++) {
        const word_set *const words = lexicon_words(self->lexicon, length);
        for (uint32_t number = 0; number < word_set_size(words); number++) {
            const char *const key = word_set_key(words, number);
            unsigned cost;
            size_t position;
            if (!cost_in_keystrokes(self, key, &cost)) continue;
            const bool is_new =
                !key_step(key, self->typed.key, &position) && strcmp(key, self->typed.key) != 0;
            if (is_new) TRY(ARRAY_PUSH(self->near, lexicon_range(self->lexicon, length).first + number));
        }
    }
    return WL_OK;
}

static wl_status rank(corrector *self) {
    const wl_lexicon *const lexicon = self->lexicon;
    self->is_hangul = key_has_hangul(self->typed.key) && key_keystrokes(self->typed.key, self->keystrokes);
    TRY(find_near_words(self));
    for (size_t i = 0; i < self->near.count; i++) {
        const uint32_t id = self->near.items[i];
        const obscurity standing = lexicon_obscurity(lexicon, id);
        if (standing.uncommon == OVERRIDING) continue;
        uint64_t cost = cost_of_slip(self, lexicon_key(lexicon, id)) + standing.rarity;
        if (standing.uncommon) cost += UNCOMMON_COST;
        if (lexicon_length(lexicon, id) != self->wanted_length) cost += self->length_cost;
        TRY(ARRAY_PUSH(self->ranked, (correction){cost, lexicon_text(lexicon, id)}));
    }
    if (self->ranked.count > 1)
        qsort(self->ranked.items, self->ranked.count, sizeof(correction), compare_corrections);
    return WL_OK;
}

wl_status wl_lexicon_correct(const wl_lexicon *lexicon, const char *text, const char *other, unsigned moves,
                             const char *words[WL_MAX_CORRECTIONS], size_t *count) {
    if (!lexicon || !words || !count || moves > ALL_MOVES) return WL_ERROR_ARGUMENT;
    corrector self = {.lexicon = lexicon};
    uint32_t id;
    if (other) {
        TRY(lexicon_parse(lexicon, other, &self.typed, &id));
        self.wanted_length = self.typed.length;
        if (!(moves & WL_MOVE_RESIZE))
            self.length_cost = id == NO_WORD ? DOUBTFUL_LENGTH_COST : OTHER_LENGTH_COST;
    }
    TRY(lexicon_parse(lexicon, text, &self.typed, &id));

    const wl_status status = rank(&self);
    *count = status == WL_OK ? smaller(self.ranked.count, WL_MAX_CORRECTIONS) : 0;
    for (size_t i = 0; i < *count; i++)
        words[i] = self.ranked.items[i].text;
    patterns_free(&self.patterns);
    free(self.near.items);
    free(self.ranked.items);
    return status;
}
