/* Every shortest ladder, and every step that one of them takes. */
#include "search/search.h"

/* Works like an odometer: turn the last level that has another successor, then take the first of each after
 * it. */
static void list_ladders(const trail *path, uint32_t *nodes, const char **words, wl_ladder_fn visit,
                         void *context) {
    const size_t last = (size_t)path->steps;
    const wl_ladder ladder = {.from = path->nodes.items[0].text,
                              .to = path->nodes.items[path->nodes.count - 1].text,
                              .steps = path->steps,
                              .words = words,
                              .cost = last};
    nodes[0] = 0;
    for (size_t level = 0;;) {
        words[level] = path->nodes.items[nodes[level]].text;
        if (level < last) {
            nodes[level + 1] = trail_successor(path, nodes[level], 0);
            level++;
            continue;
        }
        if (!visit(context, &ladder)) return;
        while (level > 0 &&
               (nodes[level] = trail_successor(path, nodes[level - 1], nodes[level] + 1)) == NO_WORD)
            level--;
        if (level == 0) return;
    }
}

wl_status wl_search_each_ladder(wl_search *search, const char *from, const char *to, unsigned flags,
                                wl_ladder_fn visit, void *context) {
    if (!visit) return WL_ERROR_ARGUMENT;
    TRY(search_build_trail(search, from, to, flags));
    if (search->trail.steps == WL_NO_LADDER) return WL_OK;
    const size_t levels = (size_t)search->trail.steps + 1;
    TRY(ARRAY_RESERVE(search->words, levels));
    uint32_t *const nodes = allocate(levels, sizeof *nodes);
    if (!nodes) return WL_ERROR_MEMORY;
    list_ladders(&search->trail, nodes, search->words.items, visit, context);
    free(nodes);
    return WL_OK;
}

wl_status wl_search_each_step(wl_search *search, const char *from, const char *to, unsigned flags,
                              wl_step_fn visit, void *context) {
    if (!visit) return WL_ERROR_ARGUMENT;
    TRY(search_build_trail(search, from, to, flags));
    const trail *const path = &search->trail;
    for (int32_t level = 0; level < path->steps; level++)
        for (uint32_t node = path->first_node.items[level]; node < path->first_node.items[level + 1]; node++)
            for (uint32_t next = 0; (next = trail_successor(path, node, next + 1)) != NO_WORD;)
                if (!visit(context, level, path->nodes.items[node].text, path->nodes.items[next].text))
                    return WL_OK;
    return WL_OK;
}
