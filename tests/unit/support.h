/* What the unit tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#ifndef __wasi__
#include <setjmp.h>
#endif
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/span.h"

#define assert_ok(call) assert_int_equal((call), WL_OK)

/* cmocka returns the number of failures, and 256 of them would read as success. */
#define RUN_TESTS(tests) (cmocka_run_group_tests(tests, NULL, NULL) != 0)

typedef struct {
    wl_lexicon *lexicon;
    wl_graph *graph;
    wl_search *search;
} fixture;

/* Finishes and frees the builder. */
fixture fixture_from_builder(wl_builder *builder, unsigned moves);

/* From a list in any layout. */
fixture fixture_from_text(const char *list, unsigned moves);
void fixture_free(fixture *self);

void append(byte_list *text, const char *more);

/* Appends the words with spaces between. */
void append_words(byte_list *text, const char *const *words, size_t count);

/* A word a line: each word of `length` over the first `letters` of a-z, kept with a chance of `percent`. */
byte_list dense_list(size_t letters, size_t length, unsigned percent, uint64_t seed);

/* A word a line: a single chain of `count` words of two Han letters. */
byte_list chain_list(size_t count);

/* Callbacks that only ask for more. */
bool pass_edge(void *context, const char *first, const char *second);
bool pass_level(void *context, int32_t steps, const char *const *words, size_t count);

/* Borrowed from the lexicon, in alphabetical order. */
text_list all_words(const wl_lexicon *lexicon);

#endif
