#include "options/values.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"
#include "console/escape.h"
#include "system/platform.h"
#include "text/number.h"

const char *option_text(const invocation *call, option_id id) {
    return has_option(call, id) ? call->values[id].items[0] : NULL;
}

uint64_t option_number(const invocation *call, option_id id, uint64_t otherwise) {
    return has_option(call, id) ? strtoull(option_text(call, id), NULL, 10) : otherwise;
}

bool option_is(const invocation *call, option_id id, const char *choice) {
    return has_option(call, id) && strcmp(option_text(call, id), choice) == 0;
}

void allow_one_of(const invocation *call, option_set set) {
    const char *first = NULL;
    for (option_id id = 0; id < NUMBER_OF_OPTIONS; id++) {
        if (!(set & OPTION(id)) || !has_option(call, id)) continue;
        if (first) fail("--%s and --%s exclude one another; keep one", first, options[id].name);
        first = options[id].name;
    }
}

size_t require_word(const char *text) {
    size_t length;
    const wl_status status = wl_word_normalize(text, NULL, &length);
    if (status != WL_OK) fail("'%s' is %s", excerpt_of(span_of(text)).text, wl_status_text(status));
    return length;
}

bool range_parse(span text, uint64_t most, number_range *range) {
    text = span_trim(text);
    const char *const dash = memchr(text.data, '-', text.size);
    const span parts[] = {dash ? span_trim(span_between(text.data, dash)) : text,
                          dash ? span_trim(span_between(dash + 1, span_end(text))) : text};
    double ends[2];
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!span_is_digits(parts[i]) || !number_parse(parts[i], &ends[i]) || ends[i] < 1 ||
            ends[i] > (double)most)
            return false;
    *range = (number_range){(size_t)ends[0], (size_t)ends[1]};
    return range->least <= range->most;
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

unsigned chosen_moves(const invocation *call) {
    if (!has_option(call, OPT_MOVES)) return WL_MOVE_CHANGE;
    unsigned moves = 0;
    span rest = span_of(option_text(call, OPT_MOVES));
    span name = span_take_token(&rest, ",");
    do {
        if (span_is_named(name, "change"))
            moves |= WL_MOVE_CHANGE;
        else if (span_is_named(name, "resize"))
            moves |= WL_MOVE_RESIZE;
        else if (span_is_named(name, "swap"))
            moves |= WL_MOVE_SWAP;
        else if (span_is_named(name, "anagram"))
            moves |= WL_MOVE_ANAGRAM;
        else
            fail("--moves does not know '%.*s'; it takes any of change,resize,swap,anagram", (int)name.size,
                 name.data);
    } while ((name = span_take_token(&rest, ",")).size > 0);
    return moves;
}
