/* The words in reach of a word, by their distance from it. */
#include "search/search.h"

wl_status wl_search_each_level(wl_search *search, const char *text, wl_level_fn visit, void *context) {
    if (!search || search->graph->is_partial || !visit) return WL_ERROR_ARGUMENT;
    const wl_lexicon *const lexicon = search->graph->lexicon;
    const ladder_end *const source = &search->ends.from;
    const walker *const walk = &search->walk;
    text_list *const level = &search->draft.words;
    TRY(ends_resolve_one(&search->ends, search->graph, text));
    const size_t count = walker_flood(&search->walk, ids_of(&source->seeds));
    TRY(ARRAY_RESERVE(*level, count));
    int32_t steps = 0;
    if (!end_is_listed(source) &&
        !visit(context, steps++, (const char *const[]){end_text(source, lexicon)}, 1))
        return WL_OK;
    for (const uint32_t *id = walk->queues[0], *const end = id + count; id < end; steps++) {
        const uint32_t depth = walk->words[*id].value;
        for (level->count = 0; id < end && walk->words[*id].value == depth; id++)
            level->items[level->count++] = lexicon_text(lexicon, *id);
        texts_sort(level->items, level->count);
        if (!visit(context, steps, level->items, level->count)) break;
    }
    return WL_OK;
}
