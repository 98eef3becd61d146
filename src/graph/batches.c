#include "graph/batches.h"

size_t batch_take(batch_reader *reader, id_batch batch) {
    batch_reader rest = *reader;
    size_t size = 0;
    for (; size < BATCH; rest.at += IDS_PER_COPY) {
        if (rest.at >= rest.end) {
            if (rest.owners.first == rest.owners.end) break;
            const size_t owner = *rest.owners.first++;
            rest.at = rest.first_id[owner];
            rest.end = rest.first_id[owner + 1];
        }
        memcpy(batch + size, rest.ids + rest.at, IDS_PER_COPY * sizeof *batch);
        size += smaller(IDS_PER_COPY, rest.end - rest.at);
    }
    *reader = rest;
    return size;
}
