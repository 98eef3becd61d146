/* Up to 256 words, so that a set of words is one, two or four numbers, with a bit for each word.
 *
 * A table holds, for each position and letter, the set of words that have that letter there. For "hit", the
 * sets of h__, _i_ and __t are read, and the neighbours are the words that are missing from one of them at
 * most. A word is thus compared with the whole list in three operations a letter. */
#include "search/plain.h"

enum { WORDS_PER_BLOCK = 64, MOST_BLOCKS = MOST_WORDS_AS_BITS / WORDS_PER_BLOCK, MOST_LETTERS = 32 };

/* Every function is compiled for each number of blocks, so that the loops over them vanish. */
#define FOR_EACH_SIZE static inline __attribute__((always_inline))

typedef struct {
    uint64_t blocks[MOST_BLOCKS];
} word_bits;

typedef struct {
    word_bits same, near; /* the words that differ from a word at no position, and at one at most */
} matches;

typedef struct {
    uint64_t *sets; /* by position, letter and block */
    size_t length, blocks;
} letter_table;

FOR_EACH_SIZE uint64_t *set_of(letter_table table, size_t position, size_t letter) {
    return table.sets + (position * PLAIN_LETTERS + letter) * table.blocks;
}

FOR_EACH_SIZE matches match(letter_table table, const char *text) {
    matches found;
    memset(&found, 0xFF, sizeof found);
    for (size_t position = 0; position < table.length; position++) {
        /* The word has been checked, and the low five bits of a letter count from 1 in either case. */
        const uint64_t *const agree = set_of(table, position, ((size_t)text[position] & 0x1F) - 1);
        for (size_t i = 0; i < table.blocks; i++) {
            /* A word stays near if it agrees here, or if this is its first difference. */
            found.near.blocks[i] = (found.near.blocks[i] & agree[i]) | found.same.blocks[i];
            found.same.blocks[i] &= agree[i];
        }
    }
    return found;
}

/* Says whether the text is a plain word of this length. If not, its bit may be left in some sets. */
FOR_EACH_SIZE bool add_word(letter_table table, const char *text, size_t block, uint64_t bit) {
    for (size_t position = 0; position < table.length; position++) {
        const unsigned letter = plain_letter(text[position]);
        if (letter >= PLAIN_LETTERS) return false;
        set_of(table, position, letter)[block] |= bit;
    }
    return text[table.length] == '\0';
}

FOR_EACH_SIZE bool fill_table(letter_table table, const plain_case *given, word_bits *listed) {
    const char *const *const words = given->words;
    const size_t count = given->count;
    /* The strings may lie anywhere, and waiting for each in turn would take half the time. */
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(words[i]);
    memset(table.sets, 0, table.length * PLAIN_LETTERS * table.blocks * sizeof *table.sets);
    for (size_t block = 0, i = 0; block < table.blocks; block++) {
        uint64_t added = 0;
        for (const size_t end = smaller(count, i + WORDS_PER_BLOCK); i < end; i++) {
            const char *const text = words[i];
            const uint64_t bit = UINT64_C(1) << i % WORDS_PER_BLOCK;
            if (text && add_word(table, text, block, bit))
                added |= bit;
            else if (!plain_length(text))
                return false;
        }
        listed->blocks[block] = added;
    }
    return true;
}

FOR_EACH_SIZE bool overlap(word_bits a, word_bits b, size_t blocks) {
    uint64_t shared = 0;
    for (size_t i = 0; i < blocks; i++)
        shared |= a.blocks[i] & b.blocks[i];
    return shared != 0;
}

FOR_EACH_SIZE word_bits neighbors_of(letter_table table, const char *const *words, word_bits level) {
    word_bits all = {0};
    for (size_t block = 0; block < table.blocks; block++) {
        for (uint64_t rest = level.blocks[block]; rest; rest &= rest - 1) { /* clears the lowest bit */
            const word_bits near =
                match(table, words[block * WORDS_PER_BLOCK + (size_t)__builtin_ctzll(rest)]).near;
            for (size_t i = 0; i < table.blocks; i++)
                all.blocks[i] |= near.blocks[i];
        }
    }
    return all;
}

FOR_EACH_SIZE int32_t search(const plain_case *given, size_t blocks) {
    uint64_t sets[MOST_LETTERS * PLAIN_LETTERS * MOST_BLOCKS];
    const letter_table table = {sets, given->length, blocks};
    word_bits unseen = {0};
    if (given->length > MOST_LETTERS || !fill_table(table, given, &unseen)) return DECLINED;
    const word_bits target = match(table, given->target).same;
    if (!overlap(target, unseen, blocks)) return WL_NO_LADDER;
    word_bits level = match(table, given->begin).near;
    for (int32_t steps = 1; overlap(level, unseen, blocks); steps++) {
        for (size_t i = 0; i < blocks; i++) {
            level.blocks[i] &= unseen.blocks[i];
            unseen.blocks[i] &= ~level.blocks[i];
        }
        if (overlap(level, target, blocks)) return steps;
        level = neighbors_of(table, given->words, level);
    }
    return WL_NO_LADDER;
}

/* Apart from the usual size, whose code would otherwise have to share registers with these. */
static __attribute__((noinline)) int32_t search_several_blocks(const plain_case *given) {
    if (given->count <= 2 * (size_t)WORDS_PER_BLOCK) return search(given, 2);
    return given->count <= MOST_WORDS_AS_BITS ? search(given, MOST_BLOCKS) : DECLINED;
}

int32_t plain_steps_by_bits(const plain_case *given) {
    return given->count <= WORDS_PER_BLOCK ? search(given, 1) : search_several_blocks(given);
}
