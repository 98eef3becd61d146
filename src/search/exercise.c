#include "search/exercise.h"

#include "base/status.h"
#include "search/plain.h"

static wl_status make_lexicon(wl_builder *builder, const char *const *words, size_t count, size_t length,
                              wl_lexicon **lexicon) {
    TRY(wl_builder_set(builder, WL_SET_MIN_LENGTH, length));
    TRY(wl_builder_set(builder, WL_SET_MAX_LENGTH, length));
    for (size_t i = 0; i < count; i++)
        TRY(wl_builder_add_word(builder, WL_LISTED, words[i], 0));
    return wl_builder_finish(builder, 1, lexicon);
}

wl_status exercise_prepare(exercise *self, const char *const *words, size_t count, size_t length) {
    if (!words && count > 0) return WL_ERROR_ARGUMENT;
    wl_builder *builder;
    TRY(wl_builder_new(&builder));
    const wl_status status = make_lexicon(builder, words, count, length, &self->lexicon);
    wl_builder_free(builder);
    TRY(status);
    TRY(wl_graph_new(self->lexicon, WL_MOVE_CHANGE, 1, &self->graph));
    return wl_search_new(self->graph, &self->search);
}

void exercise_free(exercise *self) {
    wl_search_free(self->search);
    wl_graph_free(self->graph);
    wl_lexicon_free(self->lexicon);
    *self = (exercise){0};
}

static bool ends_differ(const plain_case *given) {
    for (size_t i = 0; i < given->length; i++)
        if (plain_letter(given->begin[i]) != plain_letter(given->target[i])) return true;
    return false;
}

static int32_t plain_steps(const char *begin, const char *target, const char *const *words, size_t count) {
    const plain_case given = {begin, target, words, count, plain_length(begin)};
    if (!words || given.length == 0 || given.length != plain_length(target)) return DECLINED;
    const int32_t steps =
        count <= MOST_WORDS_AS_BITS ? plain_steps_by_bits(&given) : plain_steps_by_halves(&given);
    /* Equal ends are searched too, because the search is what checks the list's words. */
    if (steps == DECLINED) return DECLINED;
    return ends_differ(&given) ? steps : 0;
}

wl_status wl_min_steps(const char *begin, const char *target, const char *const *words, size_t count,
                       int32_t *steps) {
    const int32_t plain = steps ? plain_steps(begin, target, words, count) : DECLINED;
    if (plain != DECLINED) {
        *steps = plain;
        return WL_OK;
    }
    size_t length;
    TRY(wl_word_normalize(begin, NULL, &length));
    exercise list = {0};
    wl_status status = exercise_prepare(&list, words, count, length);
    if (status == WL_OK) status = wl_search_steps(list.search, begin, target, 0, steps);
    exercise_free(&list);
    return status;
}
