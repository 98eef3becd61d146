/* Holding what a front end sets. */
#include "options/given.h"

wl_status wl_options_new(wl_options **options) {
    if (!options) return WL_ERROR_ARGUMENT;
    *options = NULL;
    wl_options *const made = allocate_zeroed(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    made->given = allocate_zeroed(option_row_count, sizeof *made->given);
    if (!made->given) {
        free(made);
        return WL_ERROR_MEMORY;
    }
    *options = made;
    return WL_OK;
}

void wl_options_free(wl_options *options) {
    if (!options) return;
    for (size_t i = 0; i < option_row_count; i++) {
        free(options->given[i].label.items);
        owned_texts_free(&options->given[i].values);
    }
    free(options->given);
    free(options->pars.items);
    free(options->kept_letters.items);
    free(options);
}

wl_status wl_options_set(wl_options *options, const char *name, const char *label, const char *value) {
    if (!options || !name || option_index(name) == option_row_count) return WL_ERROR_ARGUMENT;
    option_value *const given = &options->given[option_index(name)];
    options->is_checked = false;
    if (label) TRY(bytes_set(&given->label, span_of(label)));
    return value ? owned_texts_push(&given->values, span_of(value)) : WL_OK;
}
