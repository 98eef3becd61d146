#include "options/arguments.h"

#include <inttypes.h>

#include "options/spelling.h"
#include "text/number.h"

#define EVERY_OPTION OPTION_RANGE(0, OWN_OPTIONS - 1)

static bool looks_like_option(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0';
}

/* Splits "--name=value" and "-xvalue". Returns the value, or NULL. */
static const char *split_option(const char *argument, span *name) {
    const bool is_long = argument[1] == '-';
    *name = (span){argument, is_long ? strcspn(argument, "=") : 2};
    return argument[name->size] ? span_end(*name) + is_long : NULL;
}

static option_id find_option(span name, option_set among) {
    for (option_id id = 0; id < option_count(); id++) {
        const bool matches = name.data[1] == '-'
                                 ? span_equal(span_after(name, 2), span_of(option_at(id)->name))
                                 : name.data[1] == option_at(id)->letter;
        if (matches && set_has_option(among, id)) return id;
    }
    return MOST_OPTIONS;
}

static _Noreturn void refuse_option(const char *argument, span name, const command *chosen) {
    const char *const where = chosen ? chosen->name : "COMMAND";
    if (find_option(name, EVERY_OPTION) != MOST_OPTIONS)
        fail("%s does not take %.*s; see 'wordladder %s --help'", where, (int)name.size, name.data, where);
    suggestion nearest = suggestion_for(span_after(span_of(argument), strspn(argument, "-")));
    for (option_id id = 0; id < option_count(); id++)
        if (!chosen || set_has_option(chosen->options, id))
            suggestion_consider(&nearest, option_at(id)->name);
    if (nearest.best) fail("unknown option '%s'; did you mean --%s?", argument, nearest.best);
    fail("unknown option '%s'; see 'wordladder %s --help'", argument, where);
}

static _Noreturn void refuse_command(const command *const *commands, const char *name, const char *next) {
    suggestion nearest = suggestion_for(span_of(name));
    for (const command *const *known = commands; *known; known++)
        suggestion_consider(&nearest, (*known)->name);
    size_t length, next_length;
    const bool two_words = next && wl_word_normalize(name, NULL, &length) == WL_OK &&
                           wl_word_normalize(next, NULL, &next_length) == WL_OK;
    if (nearest.best && two_words && length == next_length)
        fail("unknown command '%s'; did you mean '%s', or 'wordladder solve %s %s'?", name, nearest.best,
             name, next);
    if (nearest.best) fail("unknown command '%s'; did you mean '%s'?", name, nearest.best);
    if (two_words) fail("unknown command '%s'; for a ladder, run 'wordladder solve %s %s'", name, name, next);
    fail("unknown command '%s'; 'wordladder --help' lists solve and the others", name);
}

static const command *find_command(const command *const *commands, const char *name, const char *next) {
    for (const command *const *known = commands; *known; known++)
        if (strcmp((*known)->name, name) == 0) return *known;
    refuse_command(commands, name, next);
}

/* The index of the first argument that is neither an option nor its value, or `count`. */
static int command_index(int count, char **arguments) {
    int index = 1;
    for (; index < count && looks_like_option(arguments[index]); index++) {
        span name;
        const char *const value = split_option(arguments[index], &name);
        const option_id id = find_option(name, EVERY_OPTION);
        if (id == MOST_OPTIONS) refuse_option(arguments[index], name, NULL);
        const bool number_follows = index + 1 < count && span_is_digits(span_of(arguments[index + 1]));
        const bool takes_value = option_at(id)->value || (id == OPT_STEPS_ONLY && number_follows);
        if (takes_value && !value) index++;
    }
    return index < count ? index : count;
}

static void check_number(const option *spec, const char *value) {
    uint64_t number;
    if (whole_number_parse(span_of(value), spec->least, spec->most, &number)) return;
    fail("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", spec->name, spec->least,
         spec->most, value);
}

static void check_choice(const option *spec, const char *value) {
    span rest = span_of(spec->choices);
    for (span choice; (choice = span_take_token(&rest, "")).size > 0;)
        if (span_equal(choice, span_of(value))) return;
    fail("--%s does not know '%s'; it takes one of: %s", spec->name, value, spec->choices);
}

/* Returns how many arguments it used. */
static int take_option(invocation *call, const char *argument, const char *next) {
    span name;
    const char *const attached = split_option(argument, &name);
    const option_id id = find_option(name, call->command ? call->command->options : EVERY_OPTION);
    if (id == MOST_OPTIONS) refuse_option(argument, name, call->command);
    const option *const spec = option_at(id);
    const char *value = attached ? attached : next;
    if (!spec->value) value = "";
    if (attached && !spec->value) fail("--%s takes no value, but got '%s'", spec->name, argument);
    if (!value) fail("--%s needs a value: --%s %s", spec->name, spec->name, spec->value);
    if (spec->value && !spec->repeats && has_option(call, id) && strcmp(option_text(call, id), value) != 0)
        fail("--%s is given twice; keep one", spec->name);
    if (spec->most) check_number(spec, value);
    if (spec->choices && !spec->shared) check_choice(spec, value);
    must(ARRAY_PUSH(call->values[id], value));
    return spec->value && !attached ? 2 : 1;
}

static void check_operands(const invocation *call) {
    const command *const chosen = call->command;
    if (has_option(call, OPT_HELP) || has_option(call, OPT_VERSION)) return;
    if (!chosen) fail("name a command, as in 'wordladder solve cold warm'; 'wordladder --help' lists them");
    if (call->operands.count < chosen->least_operands)
        fail("something is missing: wordladder %s %s", chosen->name, chosen->operands);
    if (call->operands.count > chosen->most_operands)
        fail("'%s' is one argument too many for: wordladder %s %s",
             call->operands.items[chosen->most_operands], chosen->name, chosen->operands);
}

void arguments_parse(const command *const *commands, int count, char **arguments, invocation *call) {
    *call = (invocation){.before_dashes = SIZE_MAX};
    const int named = command_index(count, arguments);
    if (named < count && strcmp(arguments[named], "help") == 0) {
        must(ARRAY_PUSH(call->values[OPT_HELP], ""));
        if (named + 1 < count) call->command = find_command(commands, arguments[named + 1], NULL);
        return;
    }
    if (named < count) call->command = find_command(commands, arguments[named], arguments[named + 1]);
    for (int index = 1, used; index < count; index += used) {
        const bool options_ended = call->before_dashes != SIZE_MAX;
        used = 1;
        if (index == named) continue;
        if (options_ended || !looks_like_option(arguments[index]))
            must(ARRAY_PUSH(call->operands, arguments[index]));
        else if (strcmp(arguments[index], "--") == 0)
            call->before_dashes = call->operands.count;
        else
            used = take_option(call, arguments[index], arguments[index + 1]);
    }
    check_operands(call);
}

void arguments_free(invocation *call) {
    wl_options_free(call->shared);
    free(call->operands.items);
    for (option_id id = 0; id < option_count(); id++)
        free(call->values[id].items);
}
