/* What the command line said. A value that makes no sense ends the program. */
#ifndef CLI_OPTIONS_VALUES_H
#define CLI_OPTIONS_VALUES_H

#include "console/messages.h"
#include "options/options.h"

struct invocation {
    const command *command; /* NULL only with --help or --version */
    text_list operands;
    size_t before_dashes; /* the operands that came before "--"; SIZE_MAX without one */
    text_list values[NUMBER_OF_OPTIONS];
};

static inline bool has_option(const invocation *call, option_id id) {
    return call->values[id].count > 0;
}

/* NULL if it was not given. */
const char *option_text(const invocation *call, option_id id);

uint64_t option_number(const invocation *call, option_id id, uint64_t otherwise);
bool option_is(const invocation *call, option_id id, const char *choice);

/* Fails if two of the set were given. */
void allow_one_of(const invocation *call, option_set set);

/* Fails unless the text is a word, and returns its length. */
size_t require_word(const char *text);

typedef struct {
    size_t least, most;
} number_range;

/* Reads "4" or "4-7", from 1 to `most`. */
bool range_parse(span text, uint64_t most, number_range *range);

unsigned thread_count(const invocation *call);

/* --seed, or a fresh one that is named on standard error. */
uint64_t choose_seed(const invocation *call);

/* The WL_MOVE_ bits of --moves. */
unsigned chosen_moves(const invocation *call);

#endif
