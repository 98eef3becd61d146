/* The tie-break. Going back from the target, each node and each link picks the next node with the least
 * obscure rest of a ladder. Among equals the lowest node is the alphabetically first.
 *
 * To rank several ladders, each keeps that many choices, in order. That is enough, because the rest of a
 * ladder that is among the best from one word is among the best from the next. */
#include "search/best.h"

#include "lexicon/standing.h"

struct choice {
    obscurity total; /* from `next` to the target */
    uint32_t next;   /* 0 until it is chosen; node 0 follows nothing */
    uint32_t rank;   /* which of the choices of `next` goes on */
};

static bool is_better(const choice *offer, const choice *held) {
    if (!held->next) return true;
    const int order = obscurity_compare(offer->total, held->total);
    return order < 0 || (order == 0 && offer->next < held->next);
}

/* Puts the offer in its place among `width` choices. False if it is not good enough. */
static inline bool consider(choice *choices, size_t width, choice offer) {
    size_t place = width;
    for (; place > 0 && is_better(&offer, &choices[place - 1]); place--)
        if (place < width) choices[place] = choices[place - 1];
    if (place < width) choices[place] = offer;
    return place < width;
}

/* Each outweighs any sum of those above it that a ladder can have. */
static const obscurity by_standing[] = {
    [STANDING_INFLECTED] = {.rarity = OVERRIDING},
    [STANDING_GRIM] = {.rarity = OVERRIDING << 10},
    [STANDING_WITHOUT_CLUE] = {.uncommon = 1},
    [STANDING_UNCOMMON] = {.uncommon = 1 << 20},
};

static obscurity obscurity_of(const ladder_dag *self, const wl_lexicon *lexicon, uint32_t node) {
    const uint32_t id = self->nodes.items[node].id;
    if (id == NO_WORD) return (obscurity){0};
    const obscurity own = lexicon_obscurity(lexicon, id);
    return self->standings ? obscurity_sum(own, by_standing[self->standings[id]]) : own;
}

static void choose_heads(const ladder_dag *self, const wl_lexicon *lexicon, const ladder_ranking *ranking,
                         uint32_t link, choice *best) {
    const id_span heads = dag_heads(self, link);
    for (const uint32_t *head = heads.first; head < heads.end; head++) {
        const obscurity own = obscurity_of(self, lexicon, *head);
        const choice *const onward = ranking->choices + *head * ranking->width;
        /* The target has no choices, and its one ladder ends there. */
        for (uint32_t rank = 0; rank == 0 || (rank < ranking->width && onward[rank].next); rank++)
            if (!consider(best, ranking->width,
                          (choice){obscurity_sum(onward[rank].total, own), *head, rank}))
                break;
    }
}

wl_status dag_rank(const ladder_dag *self, const wl_lexicon *lexicon, size_t width, ladder_ranking *out) {
    choice *const by_node =
        allocate_zeroed(self->nodes.count + dag_link_count(self), width * sizeof *by_node);
    if (!by_node) return WL_ERROR_MEMORY;
    choice *const by_link = by_node + self->nodes.count * width;
    *out = (ladder_ranking){by_node, width, .count = 1};
    for (uint32_t node = (uint32_t)self->nodes.count - 1; node-- > 0;) {
        const id_span links = dag_links(self, node);
        for (const uint32_t *link = links.first; link < links.end; link++) {
            choice *const offers = by_link + *link * width;
            if (!offers[0].next) choose_heads(self, lexicon, out, *link, offers);
            for (size_t i = 0; i < width && offers[i].next; i++)
                if (!consider(by_node + node * width, width, offers[i])) break;
        }
    }
    while (out->count < width && by_node[out->count].next)
        out->count++;
    return WL_OK;
}

void dag_write_ranked(const ladder_dag *self, const ladder_ranking *ranking, size_t rank,
                      const char **words) {
    for (size_t node = 0; node != self->nodes.count - 1;) {
        const choice taken = ranking->choices[node * ranking->width + rank];
        *words++ = self->nodes.items[taken.next].text;
        node = taken.next;
        rank = taken.rank;
    }
}

wl_status dag_best(const ladder_dag *self, const wl_lexicon *lexicon, text_list *words) {
    ladder_ranking ranking;
    TRY(ARRAY_RESERVE(*words, words->count + (size_t)self->steps));
    TRY(dag_rank(self, lexicon, 1, &ranking));
    dag_write_ranked(self, &ranking, 0, words->items + words->count);
    words->count += (size_t)self->steps;
    free(ranking.choices);
    return WL_OK;
}
