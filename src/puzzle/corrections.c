/* The words that a mistyped one may have been meant as.
 *
 * Each listed word within one slip gets a cost: roughly, how many times its likelihood is halved by the kind
 * of slip, by the word's rarity, and by a length that does not suit the ladder. The cheapest comes first. */
#include "graph/edits.h"
#include "puzzle/slips.h"

enum {
    UNCOMMON_COST = 2,
    OTHER_LENGTH_COST = 10,
    DOUBTFUL_LENGTH_COST = 2 /* the other end is not listed, so its length may be a slip too */
};

typedef struct {
    uint64_t cost;
    const char *text;
} correction;

typedef struct {
    const wl_lexicon *lexicon;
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

static wl_status rank(corrector *self, const word *typed) {
    const wl_lexicon *const lexicon = self->lexicon;
    const wl_graph slips = {.lexicon = lexicon, .moves = WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP};
    TRY(edits_neighbors(&slips, word_key(typed), typed->length, &self->patterns, &self->near));
    for (size_t i = 0; i < self->near.count; i++) {
        const uint32_t id = self->near.items[i];
        const obscurity standing = lexicon_obscurity(lexicon, id);
        if (standing.uncommon == OVERRIDING) continue;
        uint64_t cost = slip_cost(lexicon_key(lexicon, id), typed->key) + standing.rarity;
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
    const unsigned known_moves = WL_MOVE_CHANGE | WL_MOVE_RESIZE | WL_MOVE_SWAP | WL_MOVE_ANAGRAM;
    if (!lexicon || !words || !count || (moves & ~known_moves)) return WL_ERROR_ARGUMENT;
    corrector self = {.lexicon = lexicon};
    word parsed;
    uint32_t id;
    if (other) {
        TRY(lexicon_parse(lexicon, other, &parsed, &id));
        self.wanted_length = parsed.length;
        if (!(moves & WL_MOVE_RESIZE))
            self.length_cost = id == NO_WORD ? DOUBTFUL_LENGTH_COST : OTHER_LENGTH_COST;
    }
    TRY(lexicon_parse(lexicon, text, &parsed, &id));

    const wl_status status = rank(&self, &parsed);
    *count = status == WL_OK ? smaller(self.ranked.count, WL_MAX_CORRECTIONS) : 0;
    for (size_t i = 0; i < *count; i++)
        words[i] = self.ranked.items[i].text;
    patterns_free(&self.patterns);
    free(self.near.items);
    free(self.ranked.items);
    return status;
}
