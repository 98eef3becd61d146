#include "options/shared.h"

#include <stdio.h>

static void pass_on(const invocation *call, option_id id) {
    const char *const name = option_at(id)->name;
    char label[64];
    snprintf(label, sizeof label, "--%s", name);
    must(wl_options_set(call->shared, name, label, NULL));
    for (size_t i = 0; i < call->values[id].count; i++)
        must(wl_options_set(call->shared, name, NULL, call->values[id].items[i]));
}

static void check(invocation *call) {
    const wl_status status = wl_options_check(call->shared, &call->summary);
    if (status == WL_ERROR_MEMORY) fail_with(status);
    if (status != WL_OK) fail("%s", call->summary->refusal->text);
}

void shared_options_check(invocation *call) {
    must(wl_options_new(&call->shared));
    for (option_id id = 0; id < option_count(); id++)
        if (option_at(id)->shared) pass_on(call, id);
    check(call);
    if (!call->command->plays || !call->summary->builtin || has_option(call, list_option("builtin"))) return;
    must(wl_options_set(call->shared, "builtin", NULL, "game"));
    check(call);
}
