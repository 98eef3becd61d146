#include "search/descent.h"

component_words *descent_words(const adjacency *component, const wl_lexicon *lexicon) {
    component_words *const words = allocate((size_t)component->word_count + 1, sizeof(node_word));
    if (!words) return NULL;
    words->are_equally_obscure = true;
    for (uint32_t node = 0; node < component->word_count; node++) {
        const uint32_t id = component->ids[node];
        words->of_node[node] = (node_word){lexicon_text(lexicon, id), lexicon_obscurity(lexicon, id)};
        words->are_equally_obscure &=
            obscurity_compare(words->of_node[node].obscurity, words->of_node[0].obscurity) == 0;
    }
    return words;
}

wl_status descent_begin(descent *self, const adjacency *component, const component_words *words,
                        uint32_t target, distance_view view) {
    if (!self->choices) self->choices = allocate_zeroed(component->node_count, sizeof *self->choices);
    if (!self->choices) return WL_ERROR_MEMORY;
    self->component = component;
    self->words = words;
    self->view = view;
    self->choices[target] = (node_choice){.next = target, .stamp = ++self->stamp};
    return WL_OK;
}

static inline bool is_hub(const descent *self, uint32_t node) {
    return node >= self->component->word_count;
}

/* The node is known to be at most two further than `distance`. A hub counts as being as far as its nearest
 * member, which is one less than adjacency_search() gives it. */
static inline bool is_at(const descent *self, uint32_t node, uint32_t distance) {
    const distance_view view = self->view;
    return view.by_node ? view.by_node[node] - is_hub(self, node) == distance
                        : sweep_is_at(view.lanes, view.lane, node, distance);
}

/* Appends the nodes at this distance that a node leads to. */
static inline wl_status push_heads(descent *self, uint32_t node, uint32_t distance) {
    const id_span arcs = adjacency_arcs(self->component, node);
    size_t count = self->heads.count;
    TRY(ARRAY_RESERVE(self->heads, count + ids_count(arcs)));
    uint32_t *const heads = self->heads.items;
    for (const uint32_t *other = arcs.first; other < arcs.end; other++) {
        /* Always written, and kept only if it counts: a branch here could not be predicted. */
        heads[count] = *other;
        count += is_at(self, *other, distance);
    }
    self->heads.count = count;
    return WL_OK;
}

static inline wl_status open_up(descent *self, uint32_t node, uint32_t distance) {
    if (!is_hub(self, node)) distance--; /* a hub is no step */
    TRY(ARRAY_PUSH(self->open, (open_node){node, distance, self->heads.count, self->heads.count}));
    return push_heads(self, node, distance);
}

/* Picks among the last heads, and drops them. */
static inline node_choice choose(descent *self, size_t first_head) {
    node_choice best = {.stamp = self->stamp};
    for (size_t i = first_head; i < self->heads.count; i++) {
        const uint32_t head = self->heads.items[i];
        const uint32_t next = is_hub(self, head) ? self->choices[head].next : head;
        const int order = i == first_head ? -1 : obscurity_compare(self->choices[head].total, best.total);
        if (order > 0 ||
            (order == 0 && strcmp(self->words->of_node[next].text, self->words->of_node[best.next].text) > 0))
            continue;
        best.total = self->choices[head].total;
        best.next = next;
    }
    self->heads.count = first_head;
    return best;
}

/* Chooses among the heads, after making the choices that this one depends on. `distance` is that of the
 * heads. */
static wl_status choose_in_depth(descent *self, uint32_t distance, uint32_t *next) {
    const bool needs_totals = !self->words->are_equally_obscure;
    /* The bottom of the stack stands for the caller. Like a hub, it adds no obscurity of its own. */
    TRY(ARRAY_PUSH(self->open, (open_node){NO_WORD, distance, 0, 0}));
    while (self->open.count > 0) {
        open_node *const top = &self->open.items[self->open.count - 1];
        if (top->next_head < self->heads.count) {
            const uint32_t head = self->heads.items[top->next_head++];
            if ((needs_totals || is_hub(self, head)) && self->choices[head].stamp != self->stamp)
                TRY(open_up(self, head, top->distance));
            continue;
        }
        node_choice made = choose(self, top->first_head);
        if (needs_totals && !is_hub(self, top->node))
            made.total = obscurity_sum(made.total, self->words->of_node[top->node].obscurity);
        self->open.count--;
        if (self->open.count > 0) self->choices[top->node] = made;
        *next = made.next;
    }
    return WL_OK;
}

wl_status descent_write_ladder(descent *self, uint32_t distance, const char **words) {
    uint32_t node = 0;
    TRY(choose_in_depth(self, distance, &node));
    for (;; node = self->choices[node].next, distance--) {
        *words++ = self->words->of_node[node].text;
        if (distance == 0) return WL_OK;
        if (self->choices[node].stamp == self->stamp) continue;
        TRY(push_heads(self, node, distance - 1));
        self->choices[node].stamp = self->stamp;
        TRY(choose_in_depth(self, distance - 1, &self->choices[node].next));
    }
}

void descent_free(descent *self) {
    free(self->choices);
    free(self->heads.items);
    free(self->open.items);
}
