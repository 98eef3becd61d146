/* Any bytes as a word list. The first byte picks a length and the second the options, so a text seed starts
 * with two characters such as "3@". Loading one length must equal loading all and filtering, errors included.
 */
#include "base/array.h"
#include "base/span.h"
#include "fuzz.h"

enum { COLUMN = 1, SPLIT = 2, CP949 = 4, LOWERCASE_ONLY = 8, TOP = 16, CODE = 32, KEY = 128 };

static bool describe_entry(void *context, const wl_entry *entry) {
    char normalized[WL_WORD_SIZE], figures[64];
    require(wl_word_normalize(entry->word, normalized, NULL) == WL_OK, "every entry is a word");
    require(strcmp(normalized, entry->word) == 0, "entries are normalised");
    const int size = snprintf(figures, sizeof figures, " %a %u\n", entry->weight, (unsigned)entry->rarity);
    return bytes_append(context, entry->word, strlen(entry->word)) == WL_OK &&
           bytes_append(context, figures, (size_t)size) == WL_OK;
}

/* The error, or the words of `length` with their weights. */
static byte_list load(span file, unsigned options, size_t length, bool only_that_length) {
    wl_builder *builder;
    wl_lexicon *lexicon = NULL;
    require(wl_builder_new(&builder) == WL_OK, "memory");
    wl_builder_set(builder, WL_SET_MIN_LENGTH, only_that_length ? length : 0);
    wl_builder_set(builder, WL_SET_MAX_LENGTH, only_that_length ? length : 0);
    wl_builder_set(builder, WL_SET_COLUMN, options & COLUMN ? 1 + length % 2 : 0);
    wl_builder_set(builder, WL_SET_SPLIT, options & SPLIT);
    wl_builder_set(builder, WL_SET_LOWERCASE_ONLY, options & LOWERCASE_ONLY);
    wl_builder_set(builder, WL_SET_TOP, options & TOP ? 2 : 0);
    wl_builder_set_encoding(builder, options & CP949 ? "cp949" : NULL);
    wl_builder_set_layout(builder, options & CODE ? "code" : NULL);
    if (options & KEY) wl_builder_add_key(builder, "words");

    byte_list outcome = {0};
    const wl_status status = wl_builder_add_bytes(builder, WL_LISTED, file.data, file.size);
    const char *const error = wl_builder_error(builder);
    require((status == WL_OK) == (*error == '\0'), "a failure, and only a failure, is explained");
    require(bytes_append(&outcome, error, strlen(error)) == WL_OK, "memory");
    const wl_status finished = wl_builder_finish(builder, 1, &lexicon);
    require(finished == status || (status == WL_OK && finished == WL_ERROR_KEY),
            "a failed list cannot be finished");
    if (lexicon) wl_lexicon_each(lexicon, length, describe_entry, &outcome);
    wl_lexicon_free(lexicon);
    wl_builder_free(builder);
    return outcome;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 3) return 0;
    const size_t length = data[0] % 8 ? data[0] % 8 : 8;
    const unsigned options = data[1];
    const span file = {(const char *)data + 2, size - 2};
    const byte_list all = load(file, options, length, false), one = load(file, options, length, true);
    require(strcmp(all.items, one.items) == 0, "loading one length equals loading all and filtering");
    free(all.items);
    free(one.items);
    return 0;
}
