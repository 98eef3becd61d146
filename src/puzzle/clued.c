/* Puzzles with a clue on every rung. */
#include "puzzle/generator.h"

/* Spells each word as the list does, which may take its accents off. */
static wl_status copy_own_clues(const wl_lexicon *lexicon, const wl_clues *from, wl_clues *to) {
    char spelt[WL_WORD_SIZE];
    for (size_t i = 0; i < from->own.count; i++) {
        TRY(wl_lexicon_spell(lexicon, from->own.items[i].word, spelt));
        TRY(wl_clues_add(to, spelt, from->own.items[i].text));
    }
    return WL_OK;
}

static wl_status mark_words_without_clues(wl_generator *self) {
    for (uint32_t id = 0; id < self->lexicon->size; id++) {
        const wl_word_clue *clue;
        if (self->standings[id] == STANDING_UNCOMMON) continue;
        TRY(wl_clues_find(self->clues, lexicon_text(self->lexicon, id), &clue));
        if (!clue) self->standings[id] = STANDING_WITHOUT_CLUE;
    }
    return WL_OK;
}

wl_status wl_generator_set_clues(wl_generator *generator, const wl_clues *clues) {
    if (!generator_can_be_set(generator) || !clues || generator->clues) return WL_ERROR_ARGUMENT;
    TRY(wl_clues_new(&generator->clues));
    TRY(copy_own_clues(generator->lexicon, clues, generator->clues));
    return mark_words_without_clues(generator);
}

static wl_status append_clue(wl_generator *self, const char *text) {
    const wl_word_clue *found;
    TRY(wl_clues_find(self->clues, text, &found));
    if (!found) return ARRAY_PUSH(self->puzzle_clues, (wl_word_clue){0});
    TRY(owned_texts_push(&self->clue_texts, span_of(found->text)));
    const char *const copy = self->clue_texts.items[self->clue_texts.count - 1];
    return ARRAY_PUSH(self->puzzle_clues, (wl_word_clue){copy, found->source});
}

wl_status generator_add_clues(wl_generator *self) {
    if (!self->clues) return WL_OK;
    const wl_ladder *const ladder = self->puzzle.ladder;
    owned_texts_free(&self->clue_texts);
    self->puzzle_clues.count = 0;
    for (int32_t i = 0; i <= ladder->steps; i++)
        TRY(append_clue(self, ladder->words[i]));
    self->puzzle.clues = self->puzzle_clues.items;
    return WL_OK;
}
