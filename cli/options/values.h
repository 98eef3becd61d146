/* What the command line said. A value that makes no sense ends the program. */
#ifndef CLI_OPTIONS_VALUES_H
#define CLI_OPTIONS_VALUES_H

#include "console/messages.h"
#include "options/options.h"

struct invocation {
    const command *command; /* NULL only with --help or --version */
    text_list operands;
    size_t before_dashes; /* the operands that came before "--"; SIZE_MAX without one */
    text_list values[MOST_OPTIONS];
    /* For a command that takes a list: the options that the library knows, and what it made of them. */
    wl_options *shared;
    const wl_options_summary *summary;
};

static inline bool has_option(const invocation *call, option_id id) {
    return call->values[id].count > 0;
}

/* NULL if it was not given. */
const char *option_text(const invocation *call, option_id id);

uint64_t option_number(const invocation *call, option_id id, uint64_t otherwise);
bool option_is(const invocation *call, option_id id, const char *choice);

/* The constant that a choice names, for an enumeration of wl_name(); 0 if it was not given. */
unsigned option_constant(const invocation *call, option_id id, const char *enumeration);

/* Fails if two of the set were given. */
void allow_one_of(const invocation *call, option_set set);

/* Fails unless the text is a word, and returns its length. */
size_t require_word(const char *text);

unsigned thread_count(const invocation *call);

/* --seed, or a fresh one that is named on standard error. */
uint64_t choose_seed(const invocation *call);

#endif
