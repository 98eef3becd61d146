#include "explain/trace.h"

#include <jansson.h>

static void follow_parents(trace *self, size_t index) {
    self->ladder.count = self->queue.items[index].level + 1;
    must(ARRAY_RESERVE(self->ladder, self->ladder.count));
    for (size_t level = self->ladder.count; level-- > 0; index = self->queue.items[index].parent)
        self->ladder.items[level] = self->queue.items[index].word;
}

trace trace_search(const method *way, const char *from, const char *to) {
    trace self = {0};
    text_list neighbors = {0};
    json_t *const seen = json_pack("{s:n}", from); /* an object serves as a set of strings */
    must(ARRAY_PUSH(self.queue, (visit){.word = from}));
    if (strcmp(from, to) == 0) follow_parents(&self, 0);
    for (; self.ladder.count == 0 && self.expanded < self.queue.count; self.expanded++) {
        visit current = self.queue.items[self.expanded];
        current.tried = method_expand(way, current.word, &neighbors);
        current.first_found = self.queue.count;
        for (size_t i = 0; i < neighbors.count; i++) {
            const char *const word = neighbors.items[i];
            if (json_object_get(seen, word)) continue;
            json_object_set_new(seen, word, json_null());
            must(ARRAY_PUSH(self.queue,
                            (visit){.word = word, .level = current.level + 1, .parent = self.expanded}));
            if (strcmp(word, to) == 0) follow_parents(&self, self.queue.count - 1);
        }
        current.found_count = self.queue.count - current.first_found;
        self.queue.items[self.expanded] = current;
    }
    json_decref(seen);
    free(neighbors.items);
    return self;
}

void trace_free(trace *self) {
    free(self->queue.items);
    free(self->ladder.items);
}
