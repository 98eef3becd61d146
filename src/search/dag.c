#include "search/dag.h"

/* Stamps on buckets. One of the meeting level is traced in both directions. */
enum { STAMP_TRACED_BACK = STAMP_MET + 1, STAMP_TRACED_ON, STAMP_LINKED };

#define NO_LINK UINT32_MAX

typedef struct {
    uint32_t word_stamp, bucket_stamp;
    uint32_t depth, level; /* of the words to collect: on their side, and from the sources */
} trace_step;

static void trace_from(walker *walk, uint32_t id, trace_step step) {
    const id_span buckets = graph_buckets(walk->graph, id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++) {
        if (walk->buckets[*bucket].stamp == step.bucket_stamp) continue;
        walk->buckets[*bucket].stamp = step.bucket_stamp;
        const id_span members = graph_members(walk->graph, *bucket);
        for (const uint32_t *other = members.first; other < members.end; other++) {
            if (walk->words[*other].stamp != step.word_stamp || walk->words[*other].value != step.depth)
                continue;
            walk->words[*other] = (mark){walk->epoch + STAMP_MET, step.level};
            walk->met[walk->met_count++] = *other;
        }
    }
}

/* Adds to the words where the sides met those that lead from there to either end. */
static void trace(walker *walk, uint32_t distance) {
    const uint32_t epoch = walk->epoch, middle = walk->words[walk->met[0]].value;
    for (size_t i = 0; i < walk->met_count; i++) {
        const uint32_t level = walk->words[walk->met[i]].value;
        if (level > 0)
            trace_from(
                walk, walk->met[i],
                (trace_step){epoch + STAMP_SOURCE_SIDE, epoch + STAMP_TRACED_BACK, level - 1, level - 1});
    }
    for (size_t i = 0; i < walk->met_count; i++) {
        const uint32_t level = walk->words[walk->met[i]].value;
        if (level >= middle && level < distance)
            trace_from(walk, walk->met[i],
                       (trace_step){epoch + STAMP_TARGET_SIDE, epoch + STAMP_TRACED_ON, distance - level - 1,
                                    level + 1});
    }
}

/* Sorts the traced words into levels, between the unlisted ends, and marks each with its node. */
static wl_status number_nodes(ladder_dag *self, walker *walk, const ladder_ends *ends) {
    const wl_lexicon *const lexicon = walk->graph->lexicon;
    const size_t last = (size_t)self->steps;
    const bool apart = ends->relation == ENDS_APART;
    /* The nodes, 0 or 1, that each end needs besides the traced words. */
    const uint32_t adds_from = !apart || !end_is_listed(&ends->from);
    const uint32_t adds_to = last > 0 && !end_is_listed(&ends->to);
    const size_t traced = apart ? walk->met_count : 0, count = traced + adds_from + adds_to;
    TRY(ARRAY_RESERVE(self->nodes, count));
    TRY(ARRAY_RESERVE(self->first_node, last + 3));
    self->nodes.count = count;
    self->first_node.count = last + 2;

    named_word *const nodes = self->nodes.items;
    uint32_t *const first = memset(self->first_node.items, 0, (last + 3) * sizeof *first);
    /* A counting sort within one array. After the sums, next[n] is where level n starts. Placing its words
     * moves that on to where level n + 1 starts, which is what first[n + 1] must hold. */
    uint32_t *const next = first + 1, *const sizes = first + 2;
    sizes[0] += adds_from;
    sizes[last] += adds_to;
    for (size_t i = 0; i < traced; i++)
        sizes[walk->words[walk->met[i]].value + adds_from]++;
    for (size_t level = 0; level <= last; level++)
        next[level + 1] = next[level] + sizes[level];
    if (adds_from) nodes[next[0]++] = (named_word){end_text(&ends->from, lexicon), NO_WORD};
    if (adds_to) nodes[next[last]++] = (named_word){end_text(&ends->to, lexicon), NO_WORD};
    for (const uint32_t *id = walk->met; id < walk->met + traced; id++) {
        const uint32_t level = walk->words[*id].value + adds_from;
        nodes[next[level]++] = (named_word){lexicon_text(lexicon, *id), *id};
    }

    for (size_t level = 0; level <= last; level++)
        named_words_sort(nodes + first[level], first[level + 1] - first[level]);
    for (uint32_t node = 0; node < count; node++)
        if (nodes[node].id != NO_WORD) walk->words[nodes[node].id].value = node;
    return WL_OK;
}

/* Makes a link of the heads pushed since the last one, if there are any. */
static wl_status close_link(ladder_dag *self, uint32_t *link) {
    const uint32_t start = self->first_head.items[dag_link_count(self)];
    *link = self->heads.count > start ? (uint32_t)dag_link_count(self) : NO_LINK;
    if (*link == NO_LINK) return WL_OK;
    ids_sort(self->heads.items + start, self->heads.count - start);
    return ARRAY_PUSH(self->first_head, (uint32_t)self->heads.count);
}

static wl_status link_bucket(ladder_dag *self, walker *walk, uint32_t bucket, uint32_t first_of_next) {
    const id_span members = graph_members(walk->graph, bucket);
    for (const uint32_t *id = members.first; id < members.end; id++)
        if (walk->words[*id].stamp == walk->epoch + STAMP_MET && walk->words[*id].value >= first_of_next)
            TRY(ARRAY_PUSH(self->heads, walk->words[*id].value));
    walk->buckets[bucket].stamp = walk->epoch + STAMP_LINKED;
    return close_link(self, &walk->buckets[bucket].value);
}

/* A bucket spans two levels at most, so a link from an earlier level leads no further. */
static wl_status link_node(ladder_dag *self, walker *walk, uint32_t node, uint32_t first_of_next,
                           size_t level_links) {
    const id_span buckets = graph_buckets(walk->graph, self->nodes.items[node].id);
    for (const uint32_t *bucket = buckets.first; bucket < buckets.end; bucket++) {
        if (walk->buckets[*bucket].stamp != walk->epoch + STAMP_LINKED)
            TRY(link_bucket(self, walk, *bucket, first_of_next));
        const uint32_t link = walk->buckets[*bucket].value;
        if (link != NO_LINK && link >= level_links) TRY(ARRAY_PUSH(self->links, link));
    }
    return WL_OK;
}

static wl_status link_level(ladder_dag *self, walker *walk, size_t level) {
    const uint32_t *const first = self->first_node.items + level;
    const size_t level_links = dag_link_count(self);
    /* An unlisted end has no buckets, but neighbours the whole of the level beside it. */
    uint32_t to_all = NO_LINK;
    if (self->nodes.items[first[0]].id == NO_WORD || self->nodes.items[first[1]].id == NO_WORD) {
        for (uint32_t head = first[1]; head < first[2]; head++)
            TRY(ARRAY_PUSH(self->heads, head));
        TRY(close_link(self, &to_all));
    }
    for (uint32_t node = first[0]; node < first[1]; node++) {
        if (to_all == NO_LINK)
            TRY(link_node(self, walk, node, first[1], level_links));
        else
            TRY(ARRAY_PUSH(self->links, to_all));
        TRY(ARRAY_PUSH(self->first_link, (uint32_t)self->links.count));
    }
    return WL_OK;
}

wl_status dag_build(ladder_dag *self, walker *walk, const ladder_ends *ends) {
    self->steps = ends_steps(ends, walk, true);
    if (self->steps == WL_NO_LADDER) return WL_OK;
    if (ends->relation == ENDS_APART) trace(walk, (uint32_t)self->steps - ends_extra_steps(ends));
    TRY(number_nodes(self, walk, ends));
    self->first_link.count = self->links.count = self->first_head.count = self->heads.count = 0;
    TRY(ARRAY_PUSH(self->first_link, 0));
    TRY(ARRAY_PUSH(self->first_head, 0));
    for (size_t level = 0; level < (size_t)self->steps; level++)
        TRY(link_level(self, walk, level));
    return WL_OK;
}

void dag_free(ladder_dag *self) {
    free(self->nodes.items);
    free(self->first_node.items);
    free(self->first_link.items);
    free(self->links.items);
    free(self->first_head.items);
    free(self->heads.items);
}

uint32_t dag_successor(const ladder_dag *self, uint32_t node, uint32_t least) {
    uint32_t lowest = NO_WORD;
    const id_span links = dag_links(self, node);
    for (const uint32_t *link = links.first; link < links.end; link++) {
        const id_span heads = dag_heads(self, *link);
        const uint32_t *low = heads.first, *high = heads.end;
        while (low < high) {
            const uint32_t *const middle = low + (high - low) / 2;
            if (*middle < least)
                low = middle + 1;
            else
                high = middle;
        }
        if (low < heads.end && *low < lowest) lowest = *low;
    }
    return lowest;
}
