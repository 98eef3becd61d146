/* Hashing, and seeded random numbers that are the same on every machine.
 *
 * Every hash table takes a seed from platform_random_seed(), so that nobody can choose words that crowd it.
 * No result may follow the order of a table's slots. */
#ifndef WL_BASE_HASH_H
#define WL_BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/platform.h"

#define EACH_BYTE UINT64_C(0x0101010101010101)
#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

/* Buffers that are hashed have this many spare bytes after their text, so that whole words can be loaded. */
enum { HASH_PADDING = 8 };

/* The first `size` bytes, 0 to 8 of them, as a little-endian number. Reads 8 bytes. */
static inline uint64_t load_bytes(const char *data, size_t size) {
    static const uint64_t masks[] = {
        0,         0xFF, 0xFFFF, 0xFFFFFF, UINT32_MAX, UINT64_MAX >> 24, UINT64_MAX >> 16, UINT64_MAX >> 8,
        UINT64_MAX};
    uint64_t value;
    memcpy(&value, data, sizeof value);
    return (IS_LITTLE_ENDIAN ? value : __builtin_bswap64(value)) & masks[size];
}

/* The SplitMix64 finaliser. */
static inline uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

static inline uint64_t hash_padded(const char *data, size_t size, uint64_t seed) {
    uint64_t hash = seed;
    for (; size > 8; data += 8, size -= 8)
        hash = mix(hash ^ load_bytes(data, 8));
    return mix(hash ^ load_bytes(data, size));
}

/* Stops at the first difference, so `other` may be a shorter string. */
static inline bool equal_padded(const char *data, const char *other, size_t size) {
    for (; size > 8; data += 8, other += 8, size -= 8)
        if (load_bytes(data, 8) != load_bytes(other, 8)) return false;
    return load_bytes(data, size) == load_bytes(other, size);
}

/* Quicker than memcpy() for a word. It may copy some of the padding too. */
static inline void copy_padded(char *to, const char *from, size_t size) {
    for (size_t at = 0; at < size; at += HASH_PADDING)
        memcpy(to + at, from + at, HASH_PADDING);
}

/* Maps a hash onto 0 .. range - 1 without dividing. */
static inline uint32_t scale_hash(uint32_t hash, size_t range) {
    return (uint32_t)((uint64_t)hash * range >> 32);
}

typedef struct {
    uint64_t state;
} random_source;

static inline uint64_t random_next(random_source *random) {
    random->state += GOLDEN_RATIO;
    return mix(random->state);
}

static inline uint32_t random_below(random_source *random, size_t bound) {
    return scale_hash((uint32_t)(random_next(random) >> 32), bound);
}

static inline void random_shuffle(random_source *random, uint32_t *items, size_t count) {
    for (; count > 1; count--) {
        const uint32_t chosen = random_below(random, count), last = items[count - 1];
        items[count - 1] = items[chosen];
        items[chosen] = last;
    }
}

#endif
