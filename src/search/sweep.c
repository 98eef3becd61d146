#include "search/sweep.h"

#include "base/platform.h"

static void gather_portable(const adjacency *component, uint32_t first, uint32_t end, const lane_set *in,
                            lane_set *out) {
    for (uint32_t node = first; node < end; node++) {
        lane_set all = in[node];
        const id_span arcs = adjacency_arcs(component, node);
        for (const uint32_t *other = arcs.first; other < arcs.end; other++)
            for (size_t i = 0; i < LANE_WORDS; i++)
                all.bits[i] |= in[*other].bits[i];
        out[node] = all;
    }
}

#if HAVE_AVX2
#include <immintrin.h>

static AVX2_FUNCTION void gather_avx2(const adjacency *component, uint32_t first, uint32_t end,
                                      const lane_set *in, lane_set *out) {
    const uint32_t *const first_arc = component->first_arc.items, *const arcs = component->arcs.items;
    for (uint32_t node = first; node < end; node++) {
        __m256i all = _mm256_load_si256((const void *)&in[node]);
        const bool has_all_lanes =
            _mm256_testc_si256(all, _mm256_set1_epi8(-1)); /* most do, late in a sweep */
        if (!has_all_lanes)
            for (const uint32_t *other = arcs + first_arc[node]; other < arcs + first_arc[node + 1]; other++)
                all |= _mm256_load_si256((const void *)&in[*other]);
        _mm256_store_si256((void *)&out[node], all);
    }
}
#endif

wl_status sweep_prepare(sweep *self, const adjacency *component, bool keeps_trail) {
    if (self->memory) return WL_OK;
    const size_t nodes = component->node_count;
    const size_t arrays = keeps_trail ? 4 : 2; /* `reached`, `spare`, and the two of the trail */
    char *const memory = allocate(arrays * nodes + 1, sizeof(lane_set)); /* one more, to align them */
    if (!memory) return WL_ERROR_MEMORY;
    const size_t padding = (sizeof(lane_set) - (uintptr_t)memory % sizeof(lane_set)) % sizeof(lane_set);
    lane_set *const aligned = (void *)(memory + padding);
    *self = (sweep){component, aligned, aligned + nodes, .memory = memory, .gather = gather_portable};
    for (size_t i = 0; keeps_trail && i < COUNT_OF(self->trail); i++)
        self->trail[i] = aligned + (2 + i) * nodes;
#if HAVE_AVX2
    if (platform_has_avx2()) self->gather = gather_avx2;
#endif
    return WL_OK;
}

void sweep_free(sweep *self) {
    free(self->memory);
}

void sweep_start(sweep *self, const uint32_t *sources, size_t count) {
    const adjacency *const component = self->component;
    memset(self->reached, 0, component->node_count * sizeof(lane_set));
    memset(self->spare + component->word_count, 0,
           (component->node_count - component->word_count) * sizeof(lane_set));
    if (self->trail[0]) memset(self->trail[0], 0, 2 * (size_t)component->node_count * sizeof(lane_set));
    self->level = 0;
    for (size_t lane = 0; lane < count; lane++)
        self->reached[sources[lane]].bits[lane / 64] |= UINT64_C(1) << (lane % 64);
}

static void flip_unreached(lane_set *restrict trail, const lane_set *restrict reached, size_t count) {
    for (size_t node = 0; node < count; node++)
        for (size_t i = 0; i < LANE_WORDS; i++)
            trail[node].bits[i] ^= ~reached[node].bits[i];
}

void sweep_advance(sweep *self) {
    const adjacency *const component = self->component;
    lane_set *const before = self->reached;
    /* A hub is no step: it takes its members' bits and hands them on within the level. */
    self->gather(component, component->word_count, component->node_count, before, before);
    if (self->trail[0]) flip_unreached(self->trail[self->level % 2], before, component->node_count);
    self->level++;
    self->gather(component, 0, component->word_count, before, self->spare);
    self->reached = self->spare;
    self->spare = before;
}

size_t sweep_first_unfinished(const sweep *self, size_t count) {
    lane_set everywhere = self->reached[0];
    for (uint32_t node = 1; node < self->component->word_count; node++)
        for (size_t i = 0; i < LANE_WORDS; i++)
            everywhere.bits[i] &= self->reached[node].bits[i];
    size_t lane = 0;
    while (lane < count && lanes_have(&everywhere, lane))
        lane++;
    return lane;
}
