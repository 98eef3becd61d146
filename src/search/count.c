/* Counting ladders exactly: a node's count is the sum of its successors', level by level from the target.
 * Counts are numbers in base 10^9, as wide as their level needs. Limbs have 64 bits, so all of a node's
 * successors can be added before carrying. Addition is all that is needed, hence no library for big numbers.
 */
#include <inttypes.h>
#include <stdio.h>

#include "search/dag.h"

enum { LIMB_BASE = 1000000000, LIMB_DIGITS = 9, CARRY_LIMBS = 2 };

typedef ARRAY(uint64_t) limb_list;

/* A row of limbs for each node or link of one level. */
typedef struct {
    limb_list limbs;
    size_t first;        /* the node or link of row 0 */
    size_t stride, used; /* limbs in a row, and how many of them any row needs */
} count_table;

static uint64_t *table_row(const count_table *table, size_t index) {
    return table->limbs.items + (index - table->first) * table->stride;
}

static wl_status table_reset(count_table *table, size_t first, size_t end, size_t stride) {
    if (end - first > SIZE_MAX / stride) return WL_ERROR_MEMORY;
    TRY(ARRAY_RESERVE(table->limbs, larger(1, (end - first) * stride)));
    memset(table->limbs.items, 0, (end - first) * stride * sizeof *table->limbs.items);
    table->first = first;
    table->stride = table->used = stride;
    return WL_OK;
}

static void add_rows(uint64_t *sum, const count_table *table, id_span rows) {
    for (const uint32_t *index = rows.first; index < rows.end; index++) {
        const uint64_t *const term = table_row(table, *index);
        for (size_t limb = 0; limb < table->used; limb++)
            sum[limb] += term[limb];
    }
}

/* Returns the limbs in use. */
static size_t carry(uint64_t *number, size_t size) {
    size_t used = 1;
    for (size_t limb = 0; limb < size; limb++) {
        if (limb + 1 < size) number[limb + 1] += number[limb] / LIMB_BASE;
        number[limb] %= LIMB_BASE;
        if (number[limb]) used = limb + 1;
    }
    return used;
}

/* Replaces the next level's counts in `nodes` by this level's. `links` is left at the level's first link. */
static wl_status count_level(const ladder_dag *self, const wl_lexicon *lexicon, size_t level,
                             count_table *nodes, count_table *links) {
    const uint32_t *const first = self->first_node.items + level;
    const size_t end_link = links->first, first_link = *dag_links(self, first[0]).first;
    TRY(table_reset(links, first_link, end_link, nodes->used));
    for (size_t link = first_link; link < end_link; link++)
        add_rows(table_row(links, link), nodes, dag_heads(self, (uint32_t)link));

    TRY(table_reset(nodes, first[0], first[1], links->used + CARRY_LIMBS));
    size_t used = 1;
    for (uint32_t node = first[0]; node < first[1]; node++) {
        const uint32_t id = self->nodes.items[node].id;
        if (self->standings && id != NO_WORD && !lexicon_has_mark(lexicon, id, MARK_ACCEPTED)) continue;
        add_rows(table_row(nodes, node), links, dag_links(self, node));
        used = larger(used, carry(table_row(nodes, node), nodes->stride));
    }
    nodes->used = used;
    return WL_OK;
}

static wl_status count_all(const ladder_dag *self, const walker *walk, count_table *nodes, count_table *links,
                           byte_list *digits) {
    TRY(table_reset(nodes, self->nodes.count - 1, self->nodes.count, 1));
    nodes->limbs.items[0] = 1;
    links->first = dag_link_count(self);
    for (size_t level = (size_t)self->steps; level-- > 0;) {
        TRY(interrupt_check(walk->interrupt));
        TRY(count_level(self, walk->graph->lexicon, level, nodes, links));
    }

    digits->count = 0;
    for (size_t limb = nodes->used; limb-- > 0;) {
        char text[24];
        const int width = digits->count == 0 ? 1 : LIMB_DIGITS; /* the first limb has no leading zeros */
        const int size = snprintf(text, sizeof text, "%0*" PRIu64, width, nodes->limbs.items[limb]);
        TRY(bytes_append(digits, text, (size_t)size));
    }
    return WL_OK;
}

wl_status dag_count(const ladder_dag *self, const walker *walk, byte_list *digits) {
    count_table nodes = {0}, links = {0};
    const wl_status status = count_all(self, walk, &nodes, &links, digits);
    free(nodes.limbs.items);
    free(links.limbs.items);
    return status;
}
