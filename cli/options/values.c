#include "options/values.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/names.h"
#include "console/escape.h"
#include "system/platform.h"

const char *option_text(const invocation *call, option_id id) {
    return has_option(call, id) ? call->values[id].items[0] : NULL;
}

uint64_t option_number(const invocation *call, option_id id, uint64_t otherwise) {
    return has_option(call, id) ? strtoull(option_text(call, id), NULL, 10) : otherwise;
}

bool option_is(const invocation *call, option_id id, const char *choice) {
    return has_option(call, id) && strcmp(option_text(call, id), choice) == 0;
}

unsigned option_constant(const invocation *call, option_id id, const char *enumeration) {
    unsigned value;
    const char *const name = option_text(call, id);
    return name && name_value(enumeration, span_of(name), &value) ? value : 0;
}

void allow_one_of(const invocation *call, option_set set) {
    const char *first = NULL;
    for (option_id id = 0; id < option_count(); id++) {
        if (!set_has_option(set, id) || !has_option(call, id)) continue;
        if (first) fail("--%s and --%s exclude one another; keep one", first, option_at(id)->name);
        first = option_at(id)->name;
    }
}

size_t require_word(const char *text) {
    size_t length;
    const wl_status status = wl_word_normalize(text, NULL, &length);
    if (status != WL_OK) fail("'%s' is %s", excerpt_of(span_of(text)).text, wl_status_text(status));
    return length;
}

unsigned thread_count(const invocation *call) {
    return (unsigned)smaller(
        has_option(call, OPT_THREADS) ? option_number(call, OPT_THREADS, 0) : processor_count(), MAX_WORKERS);
}

uint64_t choose_seed(const invocation *call) {
    if (has_option(call, OPT_SEED)) return option_number(call, OPT_SEED, 0);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    /* Short enough to type. */
    const uint64_t seed =
        mix(mix((uint64_t)now.tv_sec) ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 32) % 1000000000;
    say("drawn with --seed %" PRIu64, seed);
    return seed;
}
