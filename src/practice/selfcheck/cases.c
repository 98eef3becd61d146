#include "practice/selfcheck/cases.h"

#include <inttypes.h>
#include <stdio.h>

/* Tangled lists in no order, for faults that the probes were not designed for. */
static const probe_design tangled[] = {
    {.begin = "hit", .target = "cog", .words = "hot dot dog lot log cog"},
    {.begin = "hit", .target = "hot", .words = ""},
    {.begin = "stop", .target = "pots", .words = "spot post slop slot soot poot poos pots"},
    {.begin = "bag", .target = "rap", .words = "rag cat rat rap bit"},
    {.begin = "sad", .target = "map", .words = "rap lap lad map mud"},
    {.begin = "can", .target = "dud", .words = "bad dad lad dud can cad"},
    {.begin = "sun", .target = "men", .words = "lug bug bun men mug"},
    {.begin = "lap", .target = "pot", .words = "log lag lot pot lop"},
    {.begin = "tin", .target = "bud", .words = "bun had bin tin bid bud"},
    {.begin = "run", .target = "mud", .words = "bun bud men dud mud"},
    {.begin = "lag", .target = "mid", .words = "mad big lad log bad lip"},
    {.begin = "mud", .target = "pug", .words = "dug pug cud men pun mug"},
    {.begin = "pen", .target = "rap", .words = "tap men man map rap tin"},
    {.begin = "tap", .target = "cud", .words = "cad lad cap mad cud tap lip"},
    {.begin = "sip", .target = "hat", .words = "hip tap hid lip hat lap"},
    {.begin = "tug", .target = "can", .words = "tap tan can rag bun tag"},
    {.begin = "bug", .target = "top", .words = "bug hop tug top hug hog lop"},
    {.begin = "lag", .target = "bud", .words = "bug sun ban lug bud bin bun"},
    {.begin = "dig", .target = "sin", .words = "dip din hip hen sip cup dug"},
    {.begin = "tug", .target = "rag", .words = "dug rag dud mat rug mug rut"},
    {.begin = "cad", .target = "tip", .words = "cat mat map tap tip mad pit"},
    {.begin = "sap", .target = "rid", .words = "sin sap sun lad rip dip rid sip"},
    {.begin = "cod", .target = "tip", .words = "big bid cop bop tip bog lop"},
    {.begin = "sap", .target = "put", .words = "put sad map pad pat tap pup"},
    {.begin = "dug", .target = "cut", .words = "cap dug lug bug lap cup cut lag bat"},
    {.begin = "had", .target = "cop", .words = "mad cad cop hop cud mop cup can"},
    {.begin = "top", .target = "tap", .words = "dad pop pet dot mop pot tot mat"},
    {.begin = "con", .target = "pod", .words = "lot pod cot pit lit ten pot cod"},
    {.begin = "bin", .target = "pop", .words = "bop pop din tin ton pen dip top"},
    {.begin = "lap", .target = "dud", .words = "sap dad lug rap dud lap rag lad sad"},
    {.begin = "pan", .target = "rod", .words = "run cad can ran rod cap pop cud"},
    {.begin = "top", .target = "pot", .words = "cop cot dot dig tip dip dog pig pot"},
    {.begin = "dot", .target = "ban", .words = "tot bag don ton tan bog ban ten met"},
    {.begin = "pup", .target = "pan", .words = "pan cap ran cup pug can dug rug rag"},
    {.begin = "sit", .target = "pup", .words = "lit pug put mug lag map pit pat sip"},
};

/* Genes are longer, and a wrapped file may grow by only 16 KB. */
enum { TANGLED_GENES = 9 };

/* For a judge that keeps globals, these run again, one after another. Each has run alone before, so one that
 * fails only here shows state that was left over. */
static const probe_id series[] = {CHAIN_OF_4, MIDDLE_LETTER, CHAIN_OF_4, ONE_NEIGHBOR, BENT};

_Static_assert(COUNT_OF(tangled) + COUNT_OF(series) == OTHER_CASES, "each has its result");

static int place_of(const check_list *self, probe_id id) {
    for (size_t i = 0; id != NO_PROBE && i < self->count; i++)
        if (self->items[i].result == &self->probes.of[id]) return (int)i;
    return -1;
}

/* Leaves out a case that breaks the judge's limits. */
static wl_status add(check_list *self, const probe_design *design, check_case added) {
    TRY(probe_result_prepare(added.result, design, self->probes.judge));
    if (!added.result->grader.grade.broken_limit) self->items[self->count++] = added;
    return WL_OK;
}

static wl_status add_probes(check_list *self, bool large) {
    for (probe_id id = 0; id < PROBE_COUNT; id++) {
        const probe_design *const design = &probe_designs[id];
        if (probe_is_large(id) == large)
            TRY(add(self, design, (check_case){&self->probes.of[id], place_of(self, design->baseline), 0}));
    }
    return WL_OK;
}

wl_status check_list_make(check_list *self, wl_judge judge) {
    self->probes.judge = judge;
    TRY(add_probes(self, false));
    /* Each waits for the one before, so that a solution that hangs loses no more time on them. */
    probe_result *next = self->others;
    const size_t tangled_count = judge == WL_LEETCODE_433 ? TANGLED_GENES : COUNT_OF(tangled);
    for (size_t i = 0; i < tangled_count; i++)
        TRY(add(self, &tangled[i],
                (check_case){next++, i == 0 ? place_of(self, CYCLE) : (int)self->count - 1, 0}));
    for (size_t i = 0; wl_judge_describe(judge)->keeps_state && i < COUNT_OF(series); i++)
        TRY(add(self, &probe_designs[series[i]], (check_case){next++, (int)self->count - 1, i}));
    return add_probes(self, true);
}

void check_list_free(check_list *self) {
    results_free(&self->probes);
    for (size_t i = 0; i < OTHER_CASES; i++)
        probe_result_free(&self->others[i]);
}

checksum checksum_of(span text) {
    uint32_t sum = 0;
    for (size_t i = 0; i < text.size; i++)
        sum = sum * 31 + (unsigned char)text.data[i];
    checksum made;
    snprintf(made.text, sizeof made.text, "%08" PRIx32, sum);
    return made;
}
