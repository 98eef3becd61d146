#include "students.h"

#include <string.h>

int32_t steps_by_comparing(const wl_case *given) {
    /* The queue is the front of this array, and the words not yet reached are the rest. */
    static const char *words[MOST_WORDS + 1];
    const size_t length = strlen(given->begin);
    words[0] = given->begin;
    memcpy(words + 1, given->words, given->count * sizeof *words);
    int32_t steps = 1;
    for (size_t head = 0, tail = 1, level_end = 1; head < tail; head++) {
        if (head == level_end) steps++, level_end = tail;
        for (size_t i = tail; i <= given->count; i++) {
            const char *const word = words[i];
            size_t different = 0;
            for (size_t at = 0; at < length; at++)
                different += word[at] != words[head][at];
            if (different != 1) continue;
            if (strcmp(word, given->target) == 0) return steps;
            words[i] = words[tail];
            words[tail++] = word;
        }
    }
    return WL_NO_LADDER;
}

enum { LETTER_BITS = 5, LETTER_MASK = 31, MOST_SLOTS = 1 << 15 };

#define REACHED (UINT64_C(1) << 63)

static uint64_t packed(const char *word) {
    uint64_t number = 0;
    for (; *word; word++)
        number = number << LETTER_BITS | (uint64_t)(*word - 'a' + 1);
    return number;
}

static size_t find(const uint64_t *set, size_t mask, uint64_t word) {
    size_t slot = (size_t)(word * UINT64_C(0xD6E8FEB86659FD93) >> 45) & mask;
    while (set[slot] != 0 && (set[slot] & ~REACHED) != word)
        slot = (slot + 1) & mask;
    return slot;
}

int32_t steps_by_trying_letters(const wl_case *given) {
    static uint64_t set[MOST_SLOTS], queue[MOST_WORDS + 1];
    size_t mask = 1;
    while (mask < 6 * given->count)
        mask = 2 * mask + 1;
    memset(set, 0, (mask + 1) * sizeof *set);
    for (size_t i = 0; i < given->count; i++) {
        const uint64_t word = packed(given->words[i]);
        set[find(set, mask, word)] = word;
    }
    const uint64_t target = packed(given->target);
    const size_t bits = LETTER_BITS * strlen(given->begin);
    queue[0] = packed(given->begin);
    int32_t steps = 1;
    for (size_t head = 0, tail = 1, level_end = 1; head < tail; head++) {
        if (head == level_end) steps++, level_end = tail;
        for (size_t shift = 0; shift < bits; shift += LETTER_BITS) {
            const uint64_t rest = queue[head] & ~((uint64_t)LETTER_MASK << shift);
            for (uint64_t letter = 1; letter <= 26; letter++) {
                const uint64_t word = rest | letter << shift;
                const size_t slot = find(set, mask, word);
                if (set[slot] != word) continue;
                if (word == target) return steps;
                set[slot] |= REACHED;
                queue[tail++] = word;
            }
        }
    }
    return WL_NO_LADDER;
}
