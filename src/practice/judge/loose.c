#include "practice/judge/loose.h"

bool loose_look_like_words(const loose_text *self, const token *a, const token *b) {
    const size_t length = token_length(a);
    const bool same_line = a->line == b->line, same_length = length == token_length(b);
    if (length == 0 || token_length(b) == 0 || a->quoted != b->quoted) return false;
    if (a->quoted) return same_line || same_length;
    if (span_is_capitalised(a->text) || role_named(a->text) != ROLE_NONE) return false;
    if (!same_line) return same_length && is_ascii_letter(a->text.data[0]);
    /* Korean headings are often two words of two letters, so equal lengths count only in ASCII. */
    return self->after_bare_case || (same_length && length == a->text.size);
}

const token *loose_drop(loose_text *self, size_t used) {
    const token *const pieces = self->pieces.items;
    const size_t spare = self->pieces.count - used;
    self->pieces.count = self->statement = 0;
    /* One end that is used may have a partner among the spare pieces. */
    for (size_t i = 1; i < spare + (used == 1); i++)
        if (loose_look_like_words(self, &pieces[i - 1], &pieces[i])) return &pieces[i - 1];
    return NULL;
}

void loose_drop_keywords(loose_text *self) {
    while (self->pieces.count > self->statement && !self->pieces.items[self->pieces.count - 1].quoted)
        self->pieces.count--;
}

/* Removes the statement's bare pieces if it has quoted ones too, and counts the quoted. */
static size_t prefer_quoted(loose_text *self) {
    size_t kept = self->statement;
    for (size_t i = self->statement; i < self->pieces.count; i++)
        if (self->pieces.items[i].quoted) self->pieces.items[kept++] = self->pieces.items[i];
    if (kept > self->statement) self->pieces.count = kept;
    return kept - self->statement;
}

static bool is_row_of_words(const loose_text *self, const token *row, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (!loose_look_like_words(self, row + i - 1, row + i) ||
            (!row->quoted && token_length(row + i) != token_length(row)))
            return false;
    return true;
}

const token *loose_end_statement(loose_text *self) {
    const size_t count = self->pieces.count - self->statement;
    const size_t quoted = prefer_quoted(self);
    const size_t kept = self->pieces.count - self->statement;
    /* Quoted pieces alone are values. Bare ones alone are so outside code, and a mixture only in a call of
     * the judge's function. */
    const bool are_values = quoted == count || (quoted == 0 ? !self->is_code : self->calls_judge);
    const token *lost = NULL;
    if (!are_values || kept > 2) {
        const token *const row = self->pieces.items + self->statement;
        self->pieces.count = self->statement;
        const bool is_row = (!self->is_code || self->calls_judge) && is_row_of_words(self, row, kept);
        if (are_values && (is_row || (self->calls_judge && quoted > 0)))
            lost = row;
        else if (!self->is_code)
            lost = loose_drop(self, 0);
    }
    self->statement = self->pieces.count;
    self->is_code = self->calls_judge = false;
    return lost;
}

static bool is_ascii(const token *at) {
    return token_length(at) == at->text.size;
}

/* As in "단어 목록 [hot]" or "the words [hot]". */
static bool is_caption(const token *last, const token *listed) {
    if (listed->kind != TOKEN_TEXT || token_length(last) == token_length(listed)) return false;
    return role_named(last->text) == ROLE_WORDS ||
           (token_length(last) > 0 && is_ascii(listed) && !is_ascii(last));
}

bool loose_has_ends(loose_text *self, size_t wanted, const token *opener) {
    if (wanted == 0) return true;
    const bool is_prose = self->pieces.count - self->statement > wanted && prefer_quoted(self) == 0;
    if (is_prose || self->pieces.count < wanted) return false;
    const token *const first = self->pieces.items + self->pieces.count - wanted;
    const token *const last = first + wanted - 1, *const listed = opener + 1;
    if (first->quoted || last->quoted) return true;
    /* As in "to cog" above "via [hot]". */
    const bool splits_line =
        first->line != last->line && first > self->pieces.items && first[-1].line == first->line;
    if (splits_line || is_caption(last, listed)) return false;
    if (token_length(first) == token_length(last)) return true;
    /* Ends that differ in length make a case too, if one of them is as long as the listed words. */
    const bool fits_list = listed->kind != TOKEN_TEXT || token_length(first) == token_length(listed) ||
                           token_length(last) == token_length(listed);
    return token_is(opener, '[') && !span_is_capitalised(first->text) && fits_list;
}

bool loose_can_follow_list(const loose_text *self, size_t wanted, const token *first_word) {
    if (self->pieces.count < wanted) return false;
    for (size_t i = self->pieces.count - wanted; i < self->pieces.count; i++) {
        const token *const piece = &self->pieces.items[i];
        const bool fits =
            first_word && (first_word->kind != TOKEN_TEXT || token_length(piece) == token_length(first_word));
        if (!piece->quoted && !fits) return false;
    }
    return true;
}
