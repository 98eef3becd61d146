/* A step by jamo is also a change of one letter, so its buckets are found by splitting those of the changes.
 * Each syllable goes in three groups, one for each part that is left blank, and all other letters go in one.
 *
 *     the changes of "_사"    이사 인사 의사 기사
 *     a blank initial         이사 기사             인사 and 의사 are alone in theirs, which are dropped
 *     a blank vowel           이사 의사
 *     a blank final           이사 인사 */
#include "graph/buckets.h"
#include "text/hangul.h"

/* The groups of each blank part are numbered on from those of the one before. */
enum {
    FIRST_BLANK_VOWEL = VOWELS * FINALS,
    FIRST_BLANK_FINAL = FIRST_BLANK_VOWEL + INITIALS * FINALS,
    OTHER_LETTERS = FIRST_BLANK_FINAL + INITIALS * VOWELS,
    GROUPS
};

typedef struct {
    uint32_t id, group;
} membership;

typedef struct {
    const wl_lexicon *lexicon;
    ARRAY(membership) memberships;
    uint32_t sizes[GROUPS];  /* 0 between buckets */
    uint32_t places[GROUPS]; /* in the output, of each group's next member */
    bucket_list *out;
} splitter;

static wl_status join(splitter *self, uint32_t id, uint32_t group) {
    self->sizes[group]++;
    return ARRAY_PUSH(self->memberships, (membership){id, group});
}

static wl_status join_groups(splitter *self, uint32_t id, span letter) {
    syllable whole;
    if (!syllable_of(letter, &whole)) return join(self, id, OTHER_LETTERS);
    const uint32_t initial = whole.parts[0], vowel = whole.parts[1], final = whole.parts[2];
    TRY(join(self, id, vowel * FINALS + final));
    TRY(join(self, id, FIRST_BLANK_VOWEL + initial * FINALS + final));
    return join(self, id, FIRST_BLANK_FINAL + initial * VOWELS + vowel);
}

/* A group takes its room when its first member comes. Its size is then set to 0, as a mark of that. */
static wl_status write_groups(splitter *self) {
    id_list *const members = &self->out->members;
    if (members->count + self->memberships.count >= UINT32_MAX) return WL_ERROR_LIMIT;
    TRY(ARRAY_RESERVE(*members, members->count + self->memberships.count));
    for (size_t i = 0; i < self->memberships.count; i++) {
        const membership each = self->memberships.items[i];
        const uint32_t size = self->sizes[each.group];
        self->sizes[each.group] = 0;
        if (size == 1) continue;
        if (size > 1) {
            self->places[each.group] = (uint32_t)members->count;
            members->count += size;
            TRY(ARRAY_PUSH(self->out->ends, (uint32_t)members->count));
        }
        members->items[self->places[each.group]++] = each.id;
    }
    return WL_OK;
}

/* Of the letter at which two keys first differ. */
static size_t offset_of_change(const char *first, const char *second) {
    size_t offset = 0;
    while (span_equal(key_letter(first + offset), key_letter(second + offset)))
        offset += key_letter(first + offset).size;
    return offset;
}

static wl_status split_bucket(splitter *self, const uint32_t *ids, size_t count) {
    const wl_lexicon *const lexicon = self->lexicon;
    const size_t offset = offset_of_change(lexicon_key(lexicon, ids[0]), lexicon_key(lexicon, ids[1]));
    self->memberships.count = 0;
    for (size_t i = 0; i < count; i++)
        TRY(join_groups(self, ids[i], key_letter(lexicon_key(lexicon, ids[i]) + offset)));
    return write_groups(self);
}

wl_status buckets_for_jamo(const wl_lexicon *lexicon, size_t length, size_t first_position,
                           size_t end_position, bucket_list *out) {
    bucket_list changes = {0};
    splitter self = {.lexicon = lexicon, .out = out};
    wl_status status = buckets_for_changes(lexicon, length, first_position, end_position, &changes);
    for (size_t i = 0; i < changes.ends.count && status == WL_OK; i++) {
        const uint32_t start = i > 0 ? changes.ends.items[i - 1] : 0;
        status = split_bucket(&self, changes.members.items + start, changes.ends.items[i] - start);
    }
    bucket_list_free(&changes);
    free(self.memberships.items);
    return status;
}
