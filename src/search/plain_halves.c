/* Any number of words, of up to 24 letters.
 *
 * Neighbours differ in one letter, so they agree in the whole of one half: those of "cold" are co.. or ..ld.
 * Each half is packed into a number, five bits a letter, and a word is filed in two hash tables, one for each
 * half. Its neighbours are then among the few words in its two slots, and an exclusive or picks them out. The
 * search runs from both ends.
 *
 * Where very many words share a half this would be quadratic, so the search declines past a linear amount of
 * work. For the same reason the hash needs no seed. */
#include "base/array.h"
#include "base/hash.h"
#include "search/plain.h"

enum { LETTER_BITS = 5, MOST_LETTERS = 24, MOST_WORDS = 1 << 24, COMPARISONS_PER_WORD = 48, LOOK_AHEAD = 16 };

typedef enum { UNSEEN, FROM_BEGIN, FROM_TARGET } side_mark;

/* Number 0 is the first word of the ladder. It is in no table, so 0 also ends a chain. */
typedef struct {
    uint64_t halves[2];
    uint32_t next[2]; /* in the same slot of each table */
} packed_word;

typedef struct {
    packed_word *words;
    uint32_t *tables[2], *queues[2];
    uint8_t *marks;
    unsigned shift; /* leaves the top bits of a hash, which are its slot */
    uint32_t target;
    int64_t comparisons_left;
} halves_search;

typedef struct {
    uint32_t *queue;
    size_t head, tail;
    side_mark mark;
} side;

/* Says whether the text is a plain word of this length. */
static inline bool pack(const char *text, size_t length, packed_word *out) {
    size_t position = 0;
    for (size_t half = 0, end = length / 2; half < 2; half++, end = length) {
        uint64_t packed = 0;
        for (; position < end; position++) {
            const unsigned letter = plain_letter(text[position]);
            if (letter >= PLAIN_LETTERS) return false;
            packed = packed << LETTER_BITS | letter;
        }
        out->halves[half] = packed;
    }
    return text[length] == '\0';
}

static inline uint32_t *slot_of(const halves_search *self, const packed_word *word, size_t half) {
    return &self->tables[half][word->halves[half] * GOLDEN_RATIO >> self->shift];
}

static inline bool is_same(const packed_word *a, const packed_word *b) {
    return ((a->halves[0] ^ b->halves[0]) | (a->halves[1] ^ b->halves[1])) == 0;
}

static bool file_words(halves_search *self, const plain_case *given) {
    packed_word target = {0};
    pack(given->begin, given->length, &self->words[0]);
    pack(given->target, given->length, &target);
    for (uint32_t number = 1; number <= given->count; number++) {
        const char *const text = given->words[number - 1];
        __builtin_prefetch(given->words[smaller(number + LOOK_AHEAD, given->count) - 1]);
        packed_word *const word = &self->words[number];
        if (!text || !pack(text, given->length, word)) {
            if (!plain_length(text)) return false;
            continue;
        }
        for (size_t half = 0; half < 2; half++) {
            uint32_t *const slot = slot_of(self, word, half);
            word->next[half] = *slot;
            *slot = number;
        }
        if (is_same(word, &target)) self->target = number;
    }
    return true;
}

/* Whether the bits that are set, if any, lie within one letter. Each letter is first reduced to its top bit:
 * adding 01111 to its four low bits carries into the fifth unless they are all 0. So 00110 and 10000 both
 * become 10000, and only 00000 stays 0. */
static inline bool is_one_letter(uint64_t difference) {
    const uint64_t each_letter = UINT64_C(0x0084210842108421); /* 00001, twelve times */
    const uint64_t low_bits = 0x0F * each_letter, top_bits = 0x10 * each_letter;
    const uint64_t carried = (difference & low_bits) + low_bits;
    const uint64_t letters = (carried | difference) & top_bits;
    return (letters & (letters - 1)) == 0; /* none is left once the lowest is cleared */
}

/* Moves a side on by one level, and says whether it met the other. */
static inline bool expand(halves_search *self, side *own) {
    const packed_word *const words = self->words;
    uint8_t *const marks = self->marks;
    uint32_t *const queue = own->queue;
    size_t tail = own->tail;
    unsigned marks_met = 0; /* of all the neighbours; each side's mark is one bit */
    int64_t left = self->comparisons_left;
    for (size_t i = own->head; i < own->tail && left >= 0 && !(marks_met & ~own->mark); i++) {
        const packed_word word = words[queue[i]];
        for (size_t half = 0; half < 2; half++) {
            for (uint32_t other = *slot_of(self, &word, half); other;
                 other = words[other].next[half], left--) {
                /* Branches here could not be predicted, so each condition is a factor of 0 or 1, and a word
                 * is always written to the queue but stays there only if it is new. */
                const unsigned is_near = (words[other].halves[half] == word.halves[half]) &
                                         is_one_letter(words[other].halves[!half] ^ word.halves[!half]);
                const unsigned mark = marks[other], is_new = is_near & (mark == UNSEEN);
                marks_met |= is_near * mark;
                marks[other] = (uint8_t)(mark | is_new * own->mark);
                queue[tail] = other;
                tail += is_new;
            }
        }
    }
    own->head = own->tail;
    own->tail = tail;
    self->comparisons_left = left;
    return marks_met & ~own->mark;
}

static inline size_t frontier_size(const side *own) {
    return own->tail - own->head;
}

static int32_t search(halves_search *self) {
    side sides[] = {{self->queues[0], 0, 1, FROM_BEGIN}, {self->queues[1], 0, 1, FROM_TARGET}};
    sides[0].queue[0] = 0;
    sides[1].queue[0] = self->target;
    self->marks[self->target] = FROM_TARGET;
    /* The first word must go first, since the other side could not find it. */
    size_t turn = 0;
    for (int32_t steps = 1; sides[turn].head < sides[turn].tail; steps++) {
        if (expand(self, &sides[turn])) return steps;
        if (self->comparisons_left < 0) return DECLINED;
        turn = frontier_size(&sides[1]) < frontier_size(&sides[0]) ? 1 : 0;
    }
    return WL_NO_LADDER;
}

/* One block, at `words`, holds everything. */
static bool allocate_search(halves_search *self, size_t count) {
    const size_t room = count + 2;
    *self = (halves_search){.shift = (unsigned)__builtin_clzll(room),
                            .comparisons_left = COMPARISONS_PER_WORD * (int64_t)room};
    const size_t slots = (size_t)1 << (64 - self->shift);       /* the first power of two above `room` */
    const size_t cleared = 2 * slots * sizeof(uint32_t) + room; /* the tables and the marks */
    self->words = allocate(room * (sizeof(packed_word) + 2 * sizeof(uint32_t)) + cleared, 1);
    if (!self->words) return false;
    self->queues[0] = (uint32_t *)(self->words + room);
    self->queues[1] = self->queues[0] + room;
    self->tables[0] = memset(self->queues[1] + room, 0, cleared);
    self->tables[1] = self->tables[0] + slots;
    self->marks = (uint8_t *)(self->tables[1] + slots);
    return true;
}

int32_t plain_steps_by_halves(const plain_case *given) {
    halves_search self;
    if (given->count > MOST_WORDS || given->length > MOST_LETTERS) return DECLINED;
    if (!allocate_search(&self, given->count)) return DECLINED;
    int32_t steps = DECLINED;
    if (file_words(&self, given)) steps = self.target ? search(&self) : WL_NO_LADDER;
    free(self.words);
    return steps;
}
