/* Every shortest ladder, and every step that one of them takes. */
#include "search/search.h"

/* The next ladder changes the last word that has a later alternative, and takes the first successor of
 * each word from there on. */
static void list_ladders(const ladder_dag *dag, uint32_t *nodes, const char **words, wl_ladder_fn visit,
                         void *context) {
    const size_t last = (size_t)dag->steps;
    const wl_ladder ladder = {.from = dag->nodes.items[0].text,
                              .to = dag->nodes.items[dag->nodes.count - 1].text,
                              .steps = dag->steps,
                              .words = words,
                              .cost = last};
    nodes[0] = 0;
    for (size_t level = 0;;) {
        words[level] = dag->nodes.items[nodes[level]].text;
        if (level < last) {
            nodes[level + 1] = dag_successor(dag, nodes[level], 0);
            level++;
            continue;
        }
        if (!visit(context, &ladder)) return;
        while (level > 0 &&
               (nodes[level] = dag_successor(dag, nodes[level - 1], nodes[level] + 1)) == NO_WORD)
            level--;
        if (level == 0) return;
    }
}

wl_status wl_search_each_ladder(wl_search *search, const char *from, const char *to, unsigned flags,
                                wl_ladder_fn visit, void *context) {
    if (!visit) return WL_ERROR_ARGUMENT;
    TRY(search_build_dag(search, from, to, flags));
    if (search->dag.steps == WL_NO_LADDER) return WL_OK;
    const size_t levels = (size_t)search->dag.steps + 1;
    TRY(ARRAY_RESERVE(search->draft.words, levels));
    uint32_t *const nodes = allocate(levels, sizeof *nodes);
    if (!nodes) return WL_ERROR_MEMORY;
    list_ladders(&search->dag, nodes, search->draft.words.items, visit, context);
    free(nodes);
    return WL_OK;
}

wl_status wl_search_each_step(wl_search *search, const char *from, const char *to, unsigned flags,
                              wl_step_fn visit, void *context) {
    if (!visit) return WL_ERROR_ARGUMENT;
    TRY(search_build_dag(search, from, to, flags));
    const ladder_dag *const dag = &search->dag;
    for (int32_t level = 0; level < dag->steps; level++)
        for (uint32_t node = dag->first_node.items[level]; node < dag->first_node.items[level + 1]; node++)
            for (uint32_t next = 0; (next = dag_successor(dag, node, next + 1)) != NO_WORD;)
                if (!visit(context, level, dag->nodes.items[node].text, dag->nodes.items[next].text))
                    return WL_OK;
    return WL_OK;
}
