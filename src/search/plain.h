/* The exercise as judges set it: one question, on words of A-Z and a-z. Building a graph for that would take
 * longer than a student's whole search, so these two searches read the caller's strings directly.
 *
 * Either may decline, at anything unusual or if it runs out of memory or time. The general path then answers,
 * and is alone in deciding what is an error. */
#ifndef WL_SEARCH_PLAIN_H
#define WL_SEARCH_PLAIN_H

#include "base/array.h"

enum { DECLINED = -2, MOST_WORDS_AS_BITS = 256 };

typedef struct {
    const char *begin, *target;
    const char *const *words;
    size_t count, length; /* the plain_length() of `begin` */
} plain_case;

/* 0 to 25 for a letter in either case, and more for any other byte. */
static inline unsigned plain_letter(char byte) {
    return ((unsigned char)byte | 0x20U) - 'a';
}

enum { PLAIN_LETTERS = 26 };

/* The letters of a plain word; 0 for any other text, and for NULL. */
static inline size_t plain_length(const char *text) {
    size_t length = 0;
    while (text && plain_letter(text[length]) < PLAIN_LETTERS)
        length++;
    return length > 0 && length <= WL_MAX_LETTERS && text[length] == '\0' ? length : 0;
}

/* Both take ends of one length. They give DECLINED or else, if the ends differ, the fewest steps or
 * WL_NO_LADDER. */
int32_t plain_steps_by_bits(const plain_case *given);
int32_t plain_steps_by_halves(const plain_case *given);

#endif
