/* A game in progress, and choosing a puzzle for one. */
#include "puzzle/hints.h"
#include "puzzle/subset.h"
#include "text/hangul.h"

enum { USUAL_LENGTH = 4, USUAL_SYLLABLES = 2, USUAL_STEPS = 4 };

struct wl_game {
    wl_search *search;
    subset common; /* of the last hint through common words */
    text_list words;
    unsigned hint_level; /* of the last hint at the current word; 0 if there was none */
    wl_game_state state;
};

static const char *current_word(const wl_game *self) {
    return self->words.items[self->words.count - 1];
}

static void update_after_move(wl_game *self) {
    wl_game_state *const state = &self->state;
    self->hint_level = 0;
    state->words = self->words.items;
    state->steps = self->words.count - 1;
    /* Equal ends that are not listed may be spelt differently, as with the two sigmas. */
    state->won = state->best->steps == 0 || strcmp(current_word(self), state->best->to) == 0;
}

static wl_status start(wl_game *self, const wl_graph *graph, const char *from, const char *to) {
    TRY(wl_search_new(graph, &self->search));
    TRY(wl_search_solve(self->search, from, to, 0, &self->state.best));
    self->state.par = self->state.best->steps;
    TRY(ARRAY_PUSH(self->words, self->state.best->from));
    update_after_move(self);
    return WL_OK;
}

wl_status wl_game_new(const wl_graph *graph, const char *from, const char *to, wl_game **game) {
    if (!game) return WL_ERROR_ARGUMENT;
    *game = allocate_zeroed(1, sizeof **game);
    const wl_status status = *game ? start(*game, graph, from, to) : WL_ERROR_MEMORY;
    if (status != WL_OK) {
        wl_game_free(*game);
        *game = NULL;
    }
    return status;
}

static wl_status draw_with_detour(const wl_graph *graph, size_t length, int32_t steps, int32_t detour,
                                  uint64_t seed, wl_game **game) {
    wl_generator *generator;
    const wl_puzzle *puzzle;
    if (wl_lexicon_size(graph->lexicon, length) == 0) return WL_OK;
    TRY(wl_generator_new(graph, length, steps, 0, seed, &generator));
    wl_status status = wl_generator_set_detour(generator, detour);
    if (status == WL_OK) status = wl_generator_next(generator, &puzzle);
    if (status == WL_OK && puzzle)
        status = wl_game_new(graph, puzzle->ladder->from, puzzle->ladder->to, game);
    wl_generator_free(generator);
    return status;
}

/* Without a detour, the player need only swap in the target's letters. */
static wl_status draw_exactly(const wl_graph *graph, size_t length, int32_t steps, uint64_t seed,
                              wl_game **game) {
    /* A way of two steps or fewer is never a detour. */
    if (steps > 2) TRY(draw_with_detour(graph, length, steps, 1, seed, game));
    return *game ? WL_OK : draw_with_detour(graph, length, steps, 0, seed, game);
}

static size_t usual_length(const wl_lexicon *lexicon) {
    const word_set *const words = lexicon_words(lexicon, USUAL_SYLLABLES);
    return word_set_size(words) > 0 && key_has_hangul(word_set_key(words, 0)) ? USUAL_SYLLABLES
                                                                              : USUAL_LENGTH;
}

wl_status wl_game_draw(const wl_graph *graph, size_t length, int32_t steps, uint64_t seed, wl_game **game) {
    if (!game) return WL_ERROR_ARGUMENT;
    *game = NULL;
    if (!graph || graph->is_partial || steps < 0) return WL_ERROR_ARGUMENT;
    const size_t usual = usual_length(graph->lexicon);
    for (int32_t par = steps ? steps : USUAL_STEPS; par > 0 && par >= steps && !*game; par--) {
        if (length) TRY(draw_exactly(graph, length, par, seed, game));
        for (size_t i = 0; !length && i < WL_MAX_LETTERS && !*game; i++)
            TRY(draw_exactly(graph, (usual - 1 + i) % WL_MAX_LETTERS + 1, par, seed, game));
    }
    return WL_OK;
}

void wl_game_free(wl_game *game) {
    if (!game) return;
    wl_search_free(game->search);
    subset_free(&game->common);
    free(game->words.items);
    free(game);
}

wl_status wl_game_set_par(wl_game *game, int32_t par) {
    if (!game || par < 0) return WL_ERROR_ARGUMENT;
    const int32_t fewest = game->state.best->steps;
    game->state.par = fewest != WL_NO_LADDER && par > fewest ? par : fewest;
    return WL_OK;
}

const wl_game_state *wl_game_view(const wl_game *game) {
    return game ? &game->state : NULL;
}

wl_status wl_game_move(wl_game *game, const char *text, wl_fault *fault) {
    if (!game || !fault || game->state.won) return WL_ERROR_ARGUMENT;
    const wl_check *check;
    TRY(wl_search_check(game->search, (const char *const[]){current_word(game), text}, 2, &check));
    *fault = check->fault;
    if (*fault != WL_VALID) return WL_OK;
    wl_entry entry;
    TRY(wl_lexicon_find(game->search->graph->lexicon, text, &entry));
    TRY(ARRAY_PUSH(game->words, entry.word));
    update_after_move(game);
    return WL_OK;
}

wl_status wl_game_undo(wl_game *game, size_t steps) {
    if (!game || steps > game->state.steps) return WL_ERROR_ARGUMENT;
    game->words.count -= steps;
    if (steps > 0) update_after_move(game);
    return WL_OK;
}

static wl_status take_hint(wl_game *self, wl_search *route, const wl_hint **hint) {
    const wl_hint_level level = hint_level_after(self->hint_level, route->graph->moves);
    TRY(wl_search_hint_at(route, current_word(self), self->state.best->to, level, hint));
    self->hint_level = level;
    self->state.hints_taken++;
    return WL_OK;
}

wl_status wl_game_hint(wl_game *game, const wl_hint **hint) {
    return game ? take_hint(game, game->search, hint) : WL_ERROR_ARGUMENT;
}

wl_status wl_game_hint_common(wl_game *game, const wl_hint **hint) {
    if (!game) return WL_ERROR_ARGUMENT;
    const wl_graph *const graph = game->search->graph;
    const char *const from = current_word(game), *const to = game->state.best->to;
    word parsed;
    uint32_t from_id, to_id;
    int32_t fewest, common_steps;
    TRY(lexicon_parse(graph->lexicon, from, &parsed, &from_id));
    TRY(lexicon_parse(graph->lexicon, to, &parsed, &to_id));
    TRY(subset_of_common_words(&game->common, graph, from_id, to_id));
    TRY(wl_search_steps(game->search, from, to, 0, &fewest));
    TRY(wl_search_steps(game->common.search, from, to, 0, &common_steps));
    wl_search *const route = common_steps == WL_NO_LADDER ? game->search : game->common.search;
    TRY(take_hint(game, route, hint));
    route->hint.fewest = fewest;
    return WL_OK;
}
