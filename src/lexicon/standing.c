#include "lexicon/standing.h"

#include "lexicon/builtin.h"

/* A word's marks have no bit to spare, so the grim words are looked up in the built-in table. */
static void mark_grim(const wl_lexicon *lexicon, size_t length, uint8_t *standings) {
    for (span rest = builtin_lines(TABLE_ENGLISH, length, length); rest.size > 0;) {
        const builtin_entry entry = builtin_take(&rest);
        word parsed;
        if (!entry.is_grim || word_parse(entry.text, &parsed) != WL_OK) continue;
        const uint32_t id = lexicon_find(lexicon, word_key(&parsed), length);
        if (id != NO_WORD && standings[id] < STANDING_GRIM) standings[id] = STANDING_GRIM;
    }
}

uint8_t *standings_new(const wl_lexicon *lexicon) {
    uint8_t *const standings = allocate_zeroed(lexicon->size, sizeof *standings);
    for (size_t length = 1; standings && length <= lexicon->longest; length++) {
        const section *const part = &lexicon->sections[length];
        for (size_t number = 0; number < word_set_size(&part->words); number++) {
            const unsigned marks = part->words.marks.items[number];
            if (marks & MARK_INFLECTED) standings[part->first_id + number] = STANDING_INFLECTED;
            if (!(marks & lexicon->common_mark)) standings[part->first_id + number] = STANDING_UNCOMMON;
        }
        if (lexicon->has_builtin && word_set_size(&part->words) > 0) mark_grim(lexicon, length, standings);
    }
    return standings;
}
