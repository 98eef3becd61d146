#include "graph/batches.h"

static inline void copy_ids(uint32_t *to, const uint32_t *from) {
    memcpy(to, from, IDS_PER_COPY * sizeof *to);
}

size_t batch_take(batch_reader *reader, id_batch batch) {
    batch_reader rest = *reader;
    uint32_t *out = batch;
    do {
        /* The rest of a long list. A copy may run past the list's end; `out` moves on only by what counts. */
        for (; rest.at < rest.end && out < batch + BATCH; rest.at += IDS_PER_COPY) {
            copy_ids(out, rest.ids + rest.at);
            out += smaller(IDS_PER_COPY, rest.end - rest.at);
        }
        /* Most lists take one copy. */
        while (out < batch + BATCH && rest.owners.first < rest.owners.end) {
            const size_t owner = *rest.owners.first++;
            const size_t at = rest.first_id[owner], count = rest.first_id[owner + 1] - at;
            if (count > IDS_PER_COPY) {
                rest.at = at;
                rest.end = at + count;
                break;
            }
            copy_ids(out, rest.ids + at);
            out += count;
        }
    } while (rest.at < rest.end && out < batch + BATCH);
    *reader = rest;
    return (size_t)(out - batch);
}
