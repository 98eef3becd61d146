#include "output/syllables.h"

#include <stdio.h>

enum { MOST_NAMED = 4 };

const char *name_of_syllable_part(wl_part part) {
    return part == WL_PART_LETTER || part == WL_PART_LOOSE ? NULL : wl_name("part", part);
}

typedef struct {
    size_t count;
    bool has_other_letters;
    struct {
        size_t position;
        const char *name;
        char jamo[sizeof "ㅅ"];
    } first[MOST_NAMED];
} changed_parts;

static bool note_change(void *context, const wl_word_part *each) {
    changed_parts *const changes = context;
    const char *const name = name_of_syllable_part(each->part);
    if (!each->differs) return true;
    changes->has_other_letters |= !name;
    if (name && changes->count < MOST_NAMED) {
        changes->first[changes->count].position = each->position;
        changes->first[changes->count].name = name;
        snprintf(changes->first[changes->count].jamo, sizeof changes->first->jamo, "%s", each->text);
    }
    changes->count++;
    return true;
}

/* Those of `word`. There are none unless steps go by jamo, and the words differ only in their syllables. */
static changed_parts changes_of(const engine *source, const char *word, const char *other) {
    changed_parts changes = {0};
    const bool goes_by_jamo = (source->moves & (WL_MOVE_JAMO | WL_MOVE_CHANGE)) == WL_MOVE_JAMO;
    if (goes_by_jamo && require_word(word) == require_word(other))
        must(wl_word_each_part(word, other, note_change, &changes));
    return changes.has_other_letters ? (changed_parts){0} : changes;
}

bool print_jamo_step(const engine *source, const char *from, const char *to) {
    const changed_parts before = changes_of(source, from, to), after = changes_of(source, to, from);
    if (before.count != 1) return false;
    const char *const gone = before.first->jamo, *const come = after.first->jamo;
    printf("%s %s → %s", before.first->name, *gone ? gone : "none", *come ? come : "none");
    return true;
}

void append_changed_parts(const engine *source, const char *from, const char *to, byte_list *out) {
    const changed_parts changes = changes_of(source, to, from);
    char text[64];
    if (changes.count < 2) return;
    snprintf(text, sizeof text, "; it changes %zu parts", changes.count);
    append_text(out, text);
    for (size_t i = 0; i < changes.count && changes.count <= MOST_NAMED; i++) {
        snprintf(text, sizeof text, "%s the %s of syllable %zu", i == 0 ? ":" : ",", changes.first[i].name,
                 changes.first[i].position + 1);
        append_text(out, text);
    }
}
