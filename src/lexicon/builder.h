/* The state of a word list in the making. */
#ifndef WL_LEXICON_BUILDER_H
#define WL_LEXICON_BUILDER_H

#include "lexicon/word_set.h"
#include "read/reader.h"
#include "text/accents.h"

enum { SETTING_COUNT = WL_SET_THREADS + 1 };

struct wl_builder {
    size_t settings[SETTING_COUNT];
    byte_list encoding;
    layout_kind layout;
    key_list keys;
    bool needs_keys; /* a file of listed words was read with them */
    bool ignores_accents;
    byte_list kept_letters; /* as a key */
    listener listener;
    interrupt interrupt;
    wl_status status; /* of the first addition that failed part-way */
    problem why;

    uint64_t seed; /* of every hash of these words */
    ARRAY(word_set) by_length;
    word_set excluded; /* of any length */
    bool has_common_list, has_builtin;
    int64_t case_balance;
    size_t held, compact_at; /* bytes, roughly: repeats are merged before they can fill memory */
};

void builder_drop_words(wl_builder *self);

#endif
