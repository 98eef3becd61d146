/* The tie-break. Going back from the target, each node and each link picks the next node with the least
 * obscure rest of a ladder. Among equals the lowest node is the alphabetically first. */
#include "search/dag.h"

typedef struct {
    obscurity total; /* from `next` to the target */
    uint32_t next;   /* 0 until it is chosen; node 0 follows nothing */
} choice;

static void consider(choice *best, choice other) {
    const int order = best->next ? obscurity_compare(other.total, best->total) : -1;
    if (order < 0 || (order == 0 && other.next < best->next)) *best = other;
}

static choice choose_head(const ladder_dag *self, const wl_lexicon *lexicon, const choice *by_node,
                          uint32_t link) {
    choice best = {0};
    const id_span heads = dag_heads(self, link);
    for (const uint32_t *head = heads.first; head < heads.end; head++) {
        const uint32_t id = self->nodes.items[*head].id;
        obscurity own = id == NO_WORD ? (obscurity){0} : lexicon_obscurity(lexicon, id);
        if (self->for_puzzle && id != NO_WORD && lexicon_has_mark(lexicon, id, MARK_INFLECTED))
            own.rarity += OVERRIDING;
        consider(&best, (choice){obscurity_sum(by_node[*head].total, own), *head});
    }
    return best;
}

wl_status dag_best(const ladder_dag *self, const wl_lexicon *lexicon, text_list *words) {
    TRY(ARRAY_RESERVE(*words, words->count + (size_t)self->steps));
    choice *const by_node = allocate_zeroed(self->nodes.count + dag_link_count(self), sizeof *by_node);
    if (!by_node) return WL_ERROR_MEMORY;
    choice *const by_link = by_node + self->nodes.count;
    const uint32_t target = (uint32_t)self->nodes.count - 1;
    for (uint32_t node = target; node-- > 0;) {
        const id_span links = dag_links(self, node);
        for (const uint32_t *link = links.first; link < links.end; link++) {
            if (!by_link[*link].next) by_link[*link] = choose_head(self, lexicon, by_node, *link);
            consider(&by_node[node], by_link[*link]);
        }
    }
    for (uint32_t node = 0; node != target; node = by_node[node].next)
        words->items[words->count++] = self->nodes.items[by_node[node].next].text;
    free(by_node);
    return WL_OK;
}
