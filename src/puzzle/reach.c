#include "puzzle/reach.h"

#include "base/parallel.h"
#include "search/sweep.h"

typedef struct {
    const uint8_t *standings;
    id_range ends;
    uint32_t steps;
    bool *is_short, *is_done; /* by id */
    adjacency component;
    id_list sources;
    sweep all, fair;
} reach_job;

uint64_t reach_cost(size_t words, size_t fair_words, uint32_t steps) {
    enum { LEVELS_PER_SEARCH = 8, SEARCHES_TO_PREPARE = 4 };
    return (uint64_t)words *
           (SEARCHES_TO_PREPARE + tasks_for(fair_words, LANES) * (1 + steps / LEVELS_PER_SEARCH));
}

/* Gives the lanes that still have a fair ladder. */
static lane_set advance(reach_job *self) {
    sweep_advance(&self->all);
    sweep_advance(&self->fair);
    lane_set alive = {0};
    for (uint32_t node = 0; node < self->component.word_count; node++) {
        const uint64_t if_fair = self->standings[self->component.ids[node]] <= STANDING_GRIM ? UINT64_MAX : 0;
        for (size_t i = 0; i < LANE_WORDS; i++) {
            self->fair.reached[node].bits[i] &= if_fair & ~self->all.spare[node].bits[i];
            alive.bits[i] |= self->fair.reached[node].bits[i];
        }
    }
    return alive;
}

static void sweep_sources(reach_job *self, const uint32_t *sources, size_t count) {
    const lane_set none = {0};
    sweep_start(&self->all, sources, count);
    sweep_start(&self->fair, sources, count);
    lane_set alive = advance(self);
    for (uint32_t level = 1; level < self->steps && memcmp(&alive, &none, sizeof none) != 0; level++)
        alive = advance(self);
    for (size_t lane = 0; lane < count; lane++)
        self->is_short[self->component.ids[sources[lane]]] |= !lanes_have(&alive, lane);
}

static wl_status mark_component(reach_job *self, walker *walk, uint32_t first_id) {
    TRY(adjacency_build(&self->component, walk, first_id));
    self->sources.count = 0;
    for (uint32_t node = 0; node < self->component.word_count; node++) {
        const uint32_t id = self->component.ids[node];
        self->is_done[id] = true;
        if (id < self->ends.first || id >= self->ends.end || self->standings[id] > STANDING_GRIM) continue;
        /* No two of its words are further apart than twice its depth. */
        if (self->steps > 2 * self->component.depth)
            self->is_short[id] = true;
        else if (!self->is_short[id])
            TRY(ARRAY_PUSH(self->sources, node));
    }
    for (size_t first = 0; first < self->sources.count; first += LANES) {
        TRY(interrupt_check(walk->interrupt));
        TRY(sweep_prepare(&self->all, &self->component, false));
        TRY(sweep_prepare(&self->fair, &self->component, false));
        sweep_sources(self, self->sources.items + first, smaller(LANES, self->sources.count - first));
    }
    return WL_OK;
}

wl_status reach_mark_short(walker *walk, const uint8_t *standings, id_range ends, uint32_t steps,
                           bool *is_short) {
    reach_job self = {.standings = standings, .ends = ends, .steps = steps};
    self.is_short = is_short;
    self.is_done = allocate_zeroed(walk->graph->word_count, sizeof *self.is_done);
    wl_status status = self.is_done ? WL_OK : WL_ERROR_MEMORY;
    for (uint32_t id = ends.first; id < ends.end && status == WL_OK; id++) {
        if (self.is_done[id] || is_short[id] || standings[id] > STANDING_GRIM) continue;
        status = mark_component(&self, walk, id);
        adjacency_free(&self.component);
        sweep_free(&self.all);
        sweep_free(&self.fair);
        self.all = self.fair = (sweep){0};
    }
    free(self.is_done);
    free(self.sources.items);
    return status;
}
